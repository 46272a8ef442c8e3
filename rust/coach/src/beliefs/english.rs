//! What we know of English words: how common they are, which are offensive, and how likely each is to
//! be the answer of the New York Times's game.

use rustc_hash::{FxHashMap, FxHashSet};

/// The weight of an original answer, of another in the wider list of July 2023, of an ordinary word,
/// and of any other guess. `scripts/fit_daily.py` fits them to past answers.
const WEIGHTS: [u64; 4] = [ORIGINAL_WEIGHT, 2850, 80, 13];
/// The weight of an original answer that is not known to be used.
pub const ORIGINAL_WEIGHT: u64 = 50_000;
/// The weight of an ordinary word that is on no list of answers.
pub(crate) const COMMON_WEIGHT: u64 = WEIGHTS[2];
/// The four weights once past answers are known, as `scripts/fit_past.py` fits them.
const UNUSED_WEIGHTS: [u64; 4] = [ORIGINAL_WEIGHT, 3350, 80, 13];
/// What is left of a used word's weight, in parts of 10,000: if it was used [`LONG_AGO`], if since,
/// and if we do not know when.
const LEFT_OF_USED: [u64; 3] = [2100, 54, 320];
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
fn is_inflected(word: &str) -> bool {
    let is_plural = word.strip_suffix('s').is_some_and(|stem| !stem.ends_with(['i', 'u', 's']));
    is_plural || word.ends_with("ed")
}

/// The weight of a word that may be the answer, though it is on no list of answers.
pub(crate) fn unlisted_weight(word: &str, is_familiar: bool) -> u64 {
    if is_familiar && !is_inflected(word) { COMMON_WEIGHT } else { WEIGHTS[3] }
}

/// The weight of each of `guesses` in the daily game, given its `original` answers and the wider
/// list of `answers`. Each `past` answer comes with the days since, if those are known.
pub fn daily_weights(
    guesses: &[&str],
    original: &[&str],
    answers: &[&str],
    past: &[(&str, Option<u32>)],
) -> Vec<u64> {
    let [original, answers] =
        [original, answers].map(|words| words.iter().collect::<FxHashSet<_>>());
    let known: FxHashMap<_, _> = rarity(5).collect();
    let kind = |word: &&str| {
        if answers.contains(word) {
            usize::from(!original.contains(word))
        } else if known.contains_key(word) && !is_inflected(word) {
            2
        } else {
            3
        }
    };
    let mut used = FxHashMap::default();
    for &(word, age) in past {
        let left = LEFT_OF_USED[age.map_or(2, |days| usize::from(days < LONG_AGO))];
        used.entry(word).and_modify(|least: &mut u64| *least = left.min(*least)).or_insert(left);
    }
    let weights = if past.is_empty() { WEIGHTS } else { UNUSED_WEIGHTS };
    let weight = |word: &&str| {
        let kind = kind(word);
        // An expected answer never falls below a word that is not expected.
        let least = if kind < 2 { weights[2] } else { 1 };
        used.get(word).map_or(weights[kind], |left| least.max(weights[kind] * left / 10_000))
    };
    guesses.iter().map(weight).collect()
}
