//! Facts such as "it has an A" and "it has no E". The words of a group share several.

use std::cmp::Reverse;

use super::order::letter_counts;
use crate::rules::Word;

/// The letters that facts are about: those that divide the secrets best.
const LETTERS: usize = 24;

/// Facts sort by how many secrets they hold for.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fact {
    secrets: usize,
    letter: u8,
    is_present: bool,
}

/// For each of `secrets`, a bit for each fact that holds for it, the rarest lowest.
pub(super) fn facts(secrets: &[Word], length: usize) -> Vec<u64> {
    let having = letter_counts(secrets, length);
    let with = |letter: u8| having[usize::from(letter)];
    let without = |letter: u8| secrets.len() - with(letter);
    let mut letters: Vec<u8> = (0..=u8::MAX).collect();
    letters.sort_by_key(|&letter| Reverse(with(letter) * without(letter)));

    let mut facts = Vec::new();
    for &letter in &letters[..LETTERS] {
        facts.push(Fact { secrets: with(letter), letter, is_present: true });
        facts.push(Fact { secrets: without(letter), letter, is_present: false });
    }
    facts.sort_unstable();

    let bits_of = |word: &Word| {
        let holds = |fact: &Fact| word.0[..length].contains(&fact.letter) == fact.is_present;
        facts.iter().enumerate().map(|(bit, fact)| u64::from(holds(fact)) << bit).sum()
    };
    secrets.iter().map(bits_of).collect()
}
