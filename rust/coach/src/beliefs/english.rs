//! What we know of English words: how common they are, which are offensive, and how likely each is to
//! be the answer of the New York Times's game.

use rustc_hash::{FxHashMap, FxHashSet};

/// The weight of an original answer that is not known to be used.
pub const ORIGINAL_WEIGHT: u64 = 50_000;
/// That of an answer which only the wider list of July 2023 has. `scripts/fit_daily.py` fits this and
/// the next two to past answers.
const ADDED_WEIGHT: u64 = 2850;
/// That of an ordinary word that is on no list of answers.
pub(crate) const COMMON_WEIGHT: u64 = 80;
/// That of any other guess.
const RARE_WEIGHT: u64 = 13;

/// That of an added answer once past answers are known. `scripts/fit_past.py` fits this and the next
/// three, which are what is left of a used word's weight, in parts of 10,000.
const UNUSED_ADDED_WEIGHT: u64 = 3350;
const LEFT_IF_USED_LONG_AGO: u64 = 2100;
const LEFT_IF_USED_SINCE: u64 = 54;
const LEFT_IF_UNDATED: u64 = 320;
/// In days.
const LONG_AGO: u32 = 4 * 365;

/// The SCOWL size of each word of five or six letters: from 10, the commonest, to 70.
pub(crate) fn rarity(length: usize) -> impl Iterator<Item = (&'static str, u8)> {
    let lines = include_str!("../../data/english-sizes.txt").lines();
    lines.filter_map(|line| line.split_once(' ')).flat_map(move |(size, words)| {
        let size = size.parse().unwrap_or(u8::MAX);
        words.split(' ').filter(move |word| word.len() == length).map(move |word| (word, size))
    })
}

pub(crate) fn offensive() -> impl Iterator<Item = String> {
    let lines =
        include_str!("../../data/offensive.txt").lines().filter(|line| !line.starts_with('#'));
    let rot13 = |letter: u8| char::from((letter - b'a' + 13) % 26 + b'a');
    lines.flat_map(str::split_whitespace).map(move |word| word.bytes().map(rot13).collect())
}

/// Whether `word` looks like a plural or a past tense, which games seldom take for an answer.
pub(crate) fn is_inflected(word: &str) -> bool {
    let is_plural = word.strip_suffix('s').is_some_and(|stem| !stem.ends_with(['i', 'u', 's']));
    is_plural || word.ends_with("ed")
}

/// The weight of a word that may be the answer, though it is on no list of answers.
pub(crate) fn unlisted_weight(word: &str, is_familiar: bool) -> u64 {
    if is_familiar && !is_inflected(word) { COMMON_WEIGHT } else { RARE_WEIGHT }
}

/// The weight of each of `guesses` in the daily game, given its `original` answers and the wider
/// list of `answers`. Each `past` answer comes with the days since, if those are known.
pub fn daily_weights(
    guesses: &[&str],
    original: &[&str],
    answers: &[&str],
    past: &[(&str, Option<u32>)],
) -> Vec<u64> {
    let original: FxHashSet<&str> = original.iter().copied().collect();
    let answers: FxHashSet<&str> = answers.iter().copied().collect();
    let ordinary: FxHashSet<&str> = rarity(5).map(|(word, _)| word).collect();
    let added_weight = if past.is_empty() { ADDED_WEIGHT } else { UNUSED_ADDED_WEIGHT };
    let left_of_used = left_of_used(past);

    let mut weights = Vec::new();
    for &word in guesses {
        let is_answer = answers.contains(word);
        let unused = if !is_answer {
            unlisted_weight(word, ordinary.contains(word))
        } else if original.contains(word) {
            ORIGINAL_WEIGHT
        } else {
            added_weight
        };
        // An expected answer never falls below a word that is not expected.
        let least = if is_answer { COMMON_WEIGHT } else { 1 };
        weights.push(match left_of_used.get(word) {
            Some(left) => least.max(unused * left / 10_000),
            None => unused,
        });
    }
    weights
}

/// What is left of the weight of each `past` answer. Of several uses, that which leaves least counts.
fn left_of_used<'a>(past: &[(&'a str, Option<u32>)]) -> FxHashMap<&'a str, u64> {
    let mut used = FxHashMap::default();
    for &(word, age) in past {
        let left = match age {
            None => LEFT_IF_UNDATED,
            Some(..LONG_AGO) => LEFT_IF_USED_SINCE,
            Some(_) => LEFT_IF_USED_LONG_AGO,
        };
        let least = used.entry(word).or_insert(left);
        *least = left.min(*least);
    }
    used
}
