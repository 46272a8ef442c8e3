//! What can be said of the boards with no search.

use wordsieve_core::{Boards, Position, Word};

use crate::game::Setting;
use crate::records::{Advice, Board};

/// The candidates that are listed with their chances.
const LISTED: usize = 24;

/// Advice that has only its `boards`, its `likely` words, and the boards that are `stuck`.
pub(super) fn words_left(setting: &Setting, boards: &Boards) -> Advice {
    let mut each = Vec::new();
    for (number, position) in boards.all().enumerate() {
        let is_open = boards.open().any(|(open, _)| open == number);
        each.push(Board { won: !is_open, ..board(setting, position) });
    }
    let likely = match &each[..] {
        [only] => only.likely.clone(),
        _ => likeliest_on_any(setting, boards),
    };
    Advice { boards: each, likely, stuck: boards.stuck(), ..Advice::default() }
}

/// About the chance that `word` is the secret of some open board.
pub(super) fn chance(boards: &Boards, word: &Word) -> f64 {
    let mut chance = 0.0;
    for (_, board) in boards.open() {
        if let Some(weight) = board.weight_of(word) {
            chance += weight as f64 / board.weight() as f64;
        }
    }
    f64::min(chance, 1.0)
}

fn board(setting: &Setting, position: &Position) -> Board {
    let count = setting.count(position);
    Board {
        won: false,
        count: count.all,
        in_scope: count.in_scope(),
        likely: setting.chances(position, LISTED),
        brief: count.brief(),
        left: count.left(),
    }
}

fn likeliest_on_any(setting: &Setting, boards: &Boards) -> Vec<(String, f64)> {
    let likeliest = setting.beliefs.likeliest(&boards.together(), LISTED);
    likeliest.iter().map(|(word, _)| (setting.game().spell(word), chance(boards, word))).collect()
}
