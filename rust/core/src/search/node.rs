//! A position inside a search.

use crate::rules::{Feedback, Game, Hints, Word};

/// How far a game has come, and how far it may go. Both count from the search's root.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Turns {
    pub played: u32,
    pub limit: u32,
}

impl Turns {
    pub fn left(self) -> usize {
        self.limit.saturating_sub(self.played) as usize
    }

    /// After one more guess.
    pub fn next(self) -> Self {
        Self { played: self.played + 1, ..self }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Node<'a> {
    /// Indices into the candidates at the root, ascending.
    pub candidates: &'a [u32],
    pub turns: Turns,
    pub hints: Hints,
}

impl Node<'_> {
    pub fn size(&self) -> usize {
        self.candidates.len()
    }

    /// The node after `guess`, whose `feedback` leaves `candidates`.
    pub fn child<'a>(
        &self,
        game: &Game,
        guess: &Word,
        feedback: Feedback,
        candidates: &'a [u32],
    ) -> Node<'a> {
        let hints = game.hints_after(&self.hints, guess, feedback);
        Node { candidates, turns: self.turns.next(), hints }
    }
}
