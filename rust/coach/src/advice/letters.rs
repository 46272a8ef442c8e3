//! Revealing a likely answer, one letter at a time.

use std::cmp::Reverse;

use crate::game::{Replay, Setting};
use crate::records::Letter;
use crate::wording::hints as say;

/// The letters of the likeliest answer that are not green yet, the surest first. Among several
/// boards, it is the answer of the one with the fewest words left.
pub(super) fn letters(setting: &Setting, replay: &Replay) -> Vec<Letter> {
    let game = setting.game();
    let fewest = replay.boards.open().min_by_key(|(_, board)| setting.count(board).in_scope());
    let Some((number, board)) = fewest else { return Vec::new() };
    let Some(&(word, _)) = setting.beliefs.likeliest(board, 1).first() else { return Vec::new() };
    let spelling: Vec<char> = game.spell(&word).chars().collect();

    let was_green = |&place: &usize| {
        let mut turns = replay.histories[number].iter();
        turns.any(|(_, feedback)| game.spell_feedback(*feedback).as_bytes()[place] == b'g')
    };
    let sharing = |place: usize| board.keeping(|other, _| other[place] == word[place]);
    let (greens, mut hidden): (Vec<usize>, Vec<usize>) = (0..game.length()).partition(was_green);
    hidden.sort_by_cached_key(|&place| Reverse(sharing(place).weight()));

    let mut tiles = vec![String::new(); game.length()];
    for place in greens {
        tiles[place] = spelling[place].into();
    }
    let named_board = (setting.setup.boards > 1).then_some(number);
    let mut letters = Vec::new();
    for place in hidden {
        tiles[place] = spelling[place].into();
        let chance = sharing(place).weight() as f64 / board.weight() as f64;
        let about = say::letter(spelling[place], place, chance, named_board);
        letters.push(Letter { tiles: tiles.clone(), about });
    }
    letters
}
