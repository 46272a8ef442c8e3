//! Whether a word or a turn may be played.

use wordsieve_core::{LONGEST_GAME, Position};

use super::replay::Replay;
use super::setting::Setting;
use crate::error::Error;
use crate::records::{Objection, Played};
use crate::wording::game as say;

/// What the player should know of `turns`, such as that a word is not on the list.
///
/// # Errors
/// If they are too many, go on after the win, break hard mode, or lack a board's colours.
pub fn check(setting: &Setting, turns: &[Played]) -> Result<Vec<String>, Error> {
    if turns.len() > LONGEST_GAME {
        return Err(say::too_many_turns());
    }
    let mut replay = Replay::start(setting)?;
    let mut notices = Vec::new();
    for turn in turns {
        let Some((_, board)) = replay.boards.open().next() else {
            return Err(say::won_before(&turn.guess));
        };
        match objection(setting, board, &turn.guess)? {
            Some(objection) if objection.is_breach => return Err(say::illegal_turn(&objection)),
            Some(objection) => notices.push(say::taken_as_played(&objection)),
            None => {}
        }
        replay.play(setting, turn)?;
    }
    Ok(notices)
}

/// Why `text` may not be played at `position`, if it may not.
pub(crate) fn objection(
    setting: &Setting,
    position: &Position,
    text: &str,
) -> Result<Option<Objection>, Error> {
    let game = setting.game();
    let word = setting.word(text)?;
    let breach = position.breach(&word);
    let message = match &breach {
        Some(demand) => say::breaks_mode(text, game.mode(), demand),
        None if game.allows(&word) => return Ok(None),
        None => say::unlisted(text, &setting.setup.name),
    };
    Ok(Some(Objection { word: text.to_owned(), message, is_breach: breach.is_some() }))
}
