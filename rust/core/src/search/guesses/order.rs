//! Keys that put a list of guesses in an order in which it is quick to survey.

use std::cmp::Reverse;

use crate::limits::MAX_LENGTH;
use crate::rules::Word;

/// A word's letters as a set of bits, the highest for the letter that most `secrets` have.
pub(super) fn by_letters(
    secrets: &[Word],
    length: usize,
) -> impl Fn(&Word) -> Reverse<u64> + use<> {
    let mut having = [0_usize; 256];
    for (word, at) in secrets.iter().flat_map(|word| (0..length).map(move |at| (word, at))) {
        having[usize::from(word[at])] += usize::from(word.count(word[at], at) == 0);
    }
    let mut letters: Vec<usize> = (0..256).filter(|&letter| having[letter] > 0).collect();
    letters.sort_by_key(|&letter| Reverse(having[letter]));
    let mut bits = [0; 256];
    for (place, &letter) in letters.iter().take(64).enumerate() {
        bits[letter] = 1 << (63 - place);
    }
    move |word| Reverse((0..length).fold(0, |set, at| set | bits[usize::from(word[at])]))
}

/// How well a word's letters divide `secrets`. A letter tells most when half of them have it.
pub(super) fn by_promise(
    secrets: &[Word],
    length: usize,
) -> impl Fn(&Word) -> Reverse<usize> + use<> {
    let (mut anywhere, mut there) = ([0; 256], vec![[0; 256]; MAX_LENGTH]);
    for (word, at) in secrets.iter().flat_map(|word| (0..length).map(move |at| (word, at))) {
        anywhere[usize::from(word[at])] += usize::from(word.count(word[at], at) == 0);
        there[at][usize::from(word[at])] += 1;
    }
    let size = secrets.len();
    move |word| {
        let worth = |having: usize| having * (size - having);
        let tile = |at: usize| {
            let (letter, is_new) = (usize::from(word[at]), word.count(word[at], at) == 0);
            worth(there[at][letter]) + usize::from(is_new) * worth(anywhere[letter])
        };
        Reverse((0..length).map(tile).sum())
    }
}
