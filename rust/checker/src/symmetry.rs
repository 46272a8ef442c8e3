//! Changes to every word alike, which leave pegs as they were.

use std::collections::HashSet;

use crate::game::{Game, Position, Rule, Word};

/// Puts the places of a word in another order, and renames some of its letters.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symmetry {
    /// For each place of an image, the place that its letter comes from.
    order: Vec<usize>,
    /// Each letter that changes, and what it becomes.
    renaming: Vec<(char, char)>,
}

impl Symmetry {
    /// Reads such as `2134:12:21`. `None` unless it can be undone, as it then keeps all pegs.
    pub fn read(game: &Game, text: &str) -> Option<Self> {
        let (places, letters) = text.split_once(':').filter(|_| game.rule == Rule::Pegs)?;
        let place = |digit: char| (digit.to_digit(13)? as usize).checked_sub(1);
        let order: Vec<usize> = places.chars().map(place).collect::<Option<_>>()?;
        let letters: Vec<char> = letters.chars().collect();
        let (old, rest) = letters.split_at(letters.len() / 2);
        let new = rest.strip_prefix(&[':'])?;

        let length = game.length();
        let has_each_place = order.len() == length && (0..length).all(|at| order.contains(&at));
        let [olds, news] = [old, new].map(HashSet::<_>::from_iter);
        let has_each_letter = olds == news && olds.len() == old.len() && old.len() == new.len();
        let renaming = old.iter().copied().zip(new.iter().copied()).collect();
        (has_each_place && has_each_letter).then_some(Self { order, renaming })
    }

    fn image<'a>(&'a self, word: &'a [char]) -> impl Iterator<Item = char> + 'a {
        let renamed = |letter: char| self.renaming.iter().find(|(old, _)| *old == letter);
        self.order.iter().map(move |&at| renamed(word[at]).map_or(word[at], |&(_, new)| new))
    }

    /// Whether the image of `word` comes before it.
    pub fn lowers(&self, word: &[char]) -> bool {
        self.image(word).lt(word.iter().copied())
    }

    /// Whether it turns each of `words` into one of them.
    pub fn keeps(&self, words: &HashSet<&Word>) -> bool {
        words.iter().all(|word| words.contains(&self.image(word).collect::<Word>()))
    }

    /// Whether it turns each candidate of `position` into one of the same weight.
    pub fn keeps_candidates(&self, game: &Game, position: &Position) -> bool {
        let mut before = Vec::new();
        let mut after = Vec::new();
        for &secret in &position.candidates {
            let weight = game.weight(&[secret]);
            before.push((game.secret(secret).clone(), weight));
            after.push((self.image(game.secret(secret)).collect(), weight));
        }
        before.sort_unstable();
        after.sort_unstable();
        before == after
    }
}
