//! What may have been mistyped, when no word fits.

use std::cmp::Reverse;

use wordsieve_core::{Feedback, Position, Word, split};

use crate::records::{Correction, Played};
use crate::setting::{Coach, Replay};

const OFFERED: usize = 3;

impl Coach {
    /// For each board that no word fits, the likeliest slips: a colour on the wrong copy of a
    /// repeated letter, and then the single tiles whose recolouring leaves the most words.
    pub(crate) fn corrections(&self, turns: &[Played], replay: &Replay) -> Vec<Correction> {
        let (length, mut found) = (self.game().length(), Vec::new());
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
        let length = self.game().length();
        let mut found = Vec::new();
        for (turn, (guess, typed)) in history.iter().enumerate() {
            let others = self.after(&[&history[..turn], &history[turn + 1..]].concat());
            for (feedback, left) in split(&others, guess) {
                let changed = (0..length).filter(|&at| feedback.colour(at) != typed.colour(at));
                let is_slip = changed.count() == 1 || self.is_swap(guess, *typed, feedback);
                if is_slip && feedback != Feedback::win(length) {
                    found.push((turn, feedback, left));
                }
            }
        }
        found.sort_by_cached_key(|(turn, row, left)| {
            let (guess, typed) = &history[*turn];
            let is_swap = self.is_swap(guess, *typed, *row);
            (Reverse((is_swap, left.size(), *turn)), row.spell(length))
        });
        found.truncate(OFFERED);
        found
    }

    /// Whether two rows differ only in which copies of a letter of `guess` are yellow.
    fn is_swap(&self, guess: &Word, typed: Feedback, other: Feedback) -> bool {
        let letters = self.game().spell(guess);
        let clues = |row: Feedback| {
            let mut clues = Vec::new();
            let colours = row.spell(self.game().length());
            for (at, (letter, colour)) in letters.chars().zip(colours.chars()).enumerate() {
                clues.push((letter, colour, (colour == 'g').then_some(at)));
            }
            clues.sort_unstable();
            clues
        };
        typed != other && clues(typed) == clues(other)
    }
}
