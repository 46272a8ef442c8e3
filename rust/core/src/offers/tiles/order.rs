//! Keys that put a list of guesses in an order in which it is quick to survey.

use std::cmp::Reverse;

use crate::limits::MAX_LENGTH;
use crate::rules::Word;

/// For each letter, how many of `secrets` have it.
pub(super) fn letter_counts(secrets: &[Word], length: usize) -> [usize; 256] {
    let mut having = [0; 256];
    for word in secrets {
        for at in (0..length).filter(|&at| is_first_copy(word, at)) {
            having[usize::from(word[at])] += 1;
        }
    }
    having
}

fn is_first_copy(word: &Word, at: usize) -> bool {
    word.count(word[at], at) == 0
}

/// A word's letters as a set of bits, the highest for the letter that most `secrets` have.
pub(super) fn by_letters(secrets: &[Word], length: usize) -> impl Fn(Word) -> Reverse<u64> + use<> {
    let having = letter_counts(secrets, length);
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
) -> impl Fn(Word) -> Reverse<usize> + use<> {
    let anywhere = letter_counts(secrets, length);
    let mut in_place = vec![[0; 256]; MAX_LENGTH];
    for word in secrets {
        for at in 0..length {
            in_place[at][usize::from(word[at])] += 1;
        }
    }
    let size = secrets.len();
    let worth = move |having: usize| having * (size - having);
    move |word| {
        let mut sum = 0;
        for at in 0..length {
            let letter = usize::from(word[at]);
            sum += worth(in_place[at][letter]);
            if is_first_copy(&word, at) {
                sum += worth(anywhere[letter]);
            }
        }
        Reverse(sum)
    }
}
