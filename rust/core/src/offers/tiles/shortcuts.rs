//! The shortcuts of tiles: idle letters, and words that differ in one place.

use rustc_hash::FxHashSet;

use super::families::differ_in_one_place;
use super::pruning::needed;
use super::rule::Tiles;
use crate::offers::guess::Guess;
use crate::offers::rule::Rule;
use crate::offers::shortcuts::Shortcuts;
use crate::rules::Word;

impl Shortcuts for Tiles {
    fn drop_needless(&self, guesses: &mut Vec<Guess>, secrets: &[u32]) {
        let words: Vec<Word> = guesses.iter().map(|&guess| guess.into()).collect();
        let reserved: FxHashSet<Word> = self.reserved().into_iter().map(Word::from).collect();
        let kept =
            needed(self.game(), &words, &self.words(secrets), |word| reserved.contains(word));
        *guesses = kept.into_iter().map(Guess::from).collect();
    }

    /// A guess singles out those of such words whose own letter it has.
    fn is_chain(&self, secrets: &[u32]) -> bool {
        differ_in_one_place(secrets.iter().map(|&secret| self.word(secret)))
    }

    fn chain_guesses(&self, secrets: &[u32]) -> Vec<Guess> {
        let words = self.words(secrets);
        let mut guesses = vec![words[0].into()];
        if self.is_free() && !self.game().is_hard() {
            guesses.extend(probe(&words, self.game().length).map(Guess::from));
        }
        guesses
    }
}

/// The string of the letters in which the first few `words` differ, unless there is only one word.
fn probe(words: &[Word], length: usize) -> Option<Word> {
    let place = (0..length).find(|&at| words[0][at] != words[words.len() - 1][at])?;
    let mut probe = words[0];
    for (at, word) in words.iter().take(length).enumerate() {
        probe[at] = word[place];
    }
    // A letter that all the words have elsewhere tells something only in its own place.
    let is_shared = |at: &usize| words.iter().all(|word| word.count(probe[*at], length) > 0);
    if let Some(at) = (0..length).find(is_shared) {
        probe.0.swap(at, place);
    }
    Some(probe)
}
