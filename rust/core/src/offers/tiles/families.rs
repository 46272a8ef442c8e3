//! One-letter families such as ?IGHT: words that differ in a single place.

use rustc_hash::FxHashMap;

use crate::limits::MAX_LENGTH;
use crate::rules::{FOREIGN, Word};

/// Smaller families are no trouble to tell apart.
const LEAST: usize = 4;

pub(super) fn differ_in_one_place(mut words: impl Iterator<Item = Word>) -> bool {
    let Some(first) = words.next() else { return true };
    // A bit for each place in which some word differs from the first.
    let mut places = 0_u16;
    words.all(|word| {
        places |= (0..MAX_LENGTH).map(|at| u16::from(word[at] != first[at]) << at).sum::<u16>();
        places.count_ones() <= 1
    })
}

/// The families among some secrets, numbered.
#[derive(Debug)]
pub(super) struct Families {
    of_secret: Vec<Vec<u32>>,
}

impl Families {
    pub fn new(secrets: &[Word], length: usize) -> Self {
        let mut by_pattern: FxHashMap<Word, Vec<usize>> = FxHashMap::default();
        for (index, word) in secrets.iter().enumerate() {
            for at in 0..length {
                let mut pattern = *word;
                pattern[at] = FOREIGN;
                by_pattern.entry(pattern).or_default().push(index);
            }
        }
        let mut of_secret = vec![Vec::new(); secrets.len()];
        let families = by_pattern.into_values().filter(|members| members.len() >= LEAST);
        for (number, members) in (0..).zip(families) {
            for index in members {
                of_secret[index].push(number);
            }
        }
        Self { of_secret }
    }

    /// The most of `candidates` that are of one family, if they are more than `most`.
    pub fn largest(&self, candidates: &[u32], most: usize) -> Option<Vec<u32>> {
        let families = |&index: &u32| &self.of_secret[index as usize];
        let mut numbers: Vec<u32> = candidates.iter().flat_map(families).copied().collect();
        numbers.sort_unstable();
        let run = numbers.chunk_by(u32::eq).max_by_key(|run| run.len())?;
        let members = candidates.iter().filter(|index| families(index).contains(&run[0]));
        (run.len() > most && run.len() >= LEAST).then(|| members.copied().collect())
    }
}
