//! What may have been mistyped, when no word fits.

use std::cmp::Reverse;

use crate::kernels::split;
use crate::rules::{Feedback, Position, Word};

const OFFERED: usize = 3;

/// One tile that, had it another colour, would let some secrets fit.
#[derive(Debug, Clone)]
pub struct Correction {
    /// The turn that it is in, from zero.
    pub turn: usize,
    /// That turn's feedback, corrected.
    pub feedback: Feedback,
    /// What would be left.
    pub left: Position,
}

/// The corrections of `history` that leave the most words; among equals, the latest turn first.
pub fn corrections(start: &Position, history: &[(Word, Feedback)]) -> Vec<Correction> {
    let (length, mut found) = (start.game.length, Vec::new());
    for (turn, (guess, typed)) in history.iter().enumerate() {
        let others = history[..turn].iter().chain(&history[turn + 1..]);
        let others =
            others.fold(start.clone(), |position, (guess, row)| position.after(guess, *row));
        for (feedback, left) in split(&others, guess) {
            let changed = (0..length).filter(|&at| feedback.colour(at) != typed.colour(at));
            if changed.count() == 1 && feedback != Feedback::win(length) {
                found.push(Correction { turn, feedback, left });
            }
        }
    }
    found.sort_by_cached_key(|one| {
        (Reverse((one.left.candidates.len(), one.turn)), one.feedback.spell(length))
    });
    found.truncate(OFFERED);
    found
}
