//! What may have been mistyped, when no word fits.

use std::cmp::Reverse;

use wordsieve_core::{Feedback, Game, Position, Word, split};

use crate::game::{History, Replay, Setting};
use crate::records::{Correction, Played};

/// The corrections that are offered for one board.
const OFFERED: usize = 3;

/// Other colours for one turn, which let some secrets fit.
struct Recolouring {
    turn: usize,
    row: Feedback,
    /// Whether it only moves a yellow to another copy of its letter.
    is_swap: bool,
    left: Position,
}

/// For each board that no word fits, the likeliest slips: a colour on the wrong copy of a
/// repeated letter, and then the single tiles whose recolouring leaves the most words.
pub(super) fn corrections(setting: &Setting, turns: &[Played], replay: &Replay) -> Vec<Correction> {
    let game = setting.game();
    let mut found = Vec::new();
    for board in replay.boards.stuck() {
        for Recolouring { turn, row, left, .. } in recolourings(setting, &replay.histories[board]) {
            let mut rows = Vec::new();
            for (number, history) in replay.histories.iter().enumerate() {
                let Some(&(_, typed)) = history.get(turn) else { continue };
                let shown = if number == board { row } else { typed };
                rows.push(game.spell_feedback(shown));
            }
            found.push(Correction {
                board,
                turn,
                guess: turns[turn].guess.clone(),
                feedback: rows.join("/"),
                row: game.spell_feedback(row),
                candidates: setting.likeliest(&left, usize::MAX),
                brief: setting.count(&left).brief(),
            });
        }
    }
    found
}

/// The likeliest first. Among equals, that is the latest.
fn recolourings(setting: &Setting, history: &History) -> Vec<Recolouring> {
    let game = setting.game();
    let mut found = Vec::new();
    for (turn, &(guess, typed)) in history.iter().enumerate() {
        let other_turns = [&history[..turn], &history[turn + 1..]].concat();
        for (row, left) in split(&setting.after(&other_turns), &guess) {
            let is_swap = game.has_tiles()
                && row != typed
                && clues(game, &guess, row) == clues(game, &guess, typed);
            if (is_swap || differ_in_one_mark(game, row, typed)) && row != game.win() {
                found.push(Recolouring { turn, row, is_swap, left });
            }
        }
    }
    found.sort_by_cached_key(|one| {
        let likelihood = (one.is_swap, one.left.size(), one.turn);
        (Reverse(likelihood), game.spell_feedback(one.row))
    });
    found.truncate(OFFERED);
    found
}

fn differ_in_one_mark(game: &Game, one: Feedback, other: Feedback) -> bool {
    let [one, other] = [one, other].map(|feedback| game.spell_feedback(feedback));
    let changed = one.chars().zip(other.chars()).filter(|(one, other)| one != other).count();
    changed == 1 && one.chars().count() == other.chars().count()
}

/// What one tile shows.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Clue {
    letter: char,
    colour: char,
    /// Only that of a green tile counts.
    place: Option<usize>,
}

/// They are equal for rows that differ only in which copies of a letter are yellow.
fn clues(game: &Game, guess: &Word, row: Feedback) -> Vec<Clue> {
    let letters = game.spell(guess);
    let colours = row.spell(game.length());
    let mut clues = Vec::new();
    for (at, (letter, colour)) in letters.chars().zip(colours.chars()).enumerate() {
        clues.push(Clue { letter, colour, place: (colour == 'g').then_some(at) });
    }
    clues.sort_unstable();
    clues
}
