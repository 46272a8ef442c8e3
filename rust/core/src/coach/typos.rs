//! What may have been mistyped, when no word fits.

use std::cmp::Reverse;

use super::records::{Correction, Played};
use super::setting::{Coach, Replay};
use crate::kernels::split;
use crate::rules::{Feedback, Position, Word};

const OFFERED: usize = 3;

impl Coach {
    /// For each board that no word fits, the single tiles whose recolouring leaves the most words.
    pub(super) fn corrections(&self, turns: &[Played], replay: &Replay) -> Vec<Correction> {
        let (length, mut found) = (self.game().length, Vec::new());
        for board in replay.boards.stuck() {
            for (turn, row, left) in self.recolourings(&replay.histories[board]) {
                let row_of = |(number, history): (usize, &Vec<(Word, Feedback)>)| {
                    history
                        .get(turn)
                        .map(|&(_, typed)| if number == board { row } else { typed }.spell(length))
                };
                let rows: Vec<String> =
                    replay.histories.iter().enumerate().filter_map(row_of).collect();
                found.push(Correction {
                    board,
                    turn,
                    guess: turns[turn].guess.clone(),
                    feedback: rows.join("/"),
                    row: row.spell(length),
                    candidates: self.likeliest(&left, usize::MAX),
                    brief: self.count(&left).brief(),
                });
            }
        }
        found
    }

    /// Each is a turn, its new feedback, and what that leaves. Among equals, the latest comes first.
    fn recolourings(&self, history: &[(Word, Feedback)]) -> Vec<(usize, Feedback, Position)> {
        let (length, mut found) = (self.game().length, Vec::new());
        for (turn, (guess, typed)) in history.iter().enumerate() {
            let others = self.after(&[&history[..turn], &history[turn + 1..]].concat());
            for (feedback, left) in split(&others, guess) {
                let changed = (0..length).filter(|&at| feedback.colour(at) != typed.colour(at));
                if changed.count() == 1 && feedback != Feedback::win(length) {
                    found.push((turn, feedback, left));
                }
            }
        }
        found.sort_by_cached_key(|(turn, row, left)| {
            (Reverse((left.candidates.len(), *turn)), row.spell(length))
        });
        found.truncate(OFFERED);
        found
    }
}
