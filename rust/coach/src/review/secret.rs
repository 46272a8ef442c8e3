//! Which word a game was played against.

use wordsieve_core::{LONGEST_GAME, Word};

use crate::error::Error;
use crate::game::Setting;
use crate::wording::review as say;

/// A game with this many words lists all that its players would guess.
const DICTIONARY: usize = 5000;

/// The secret that is `given`, or else the last of the `guesses`, if they make a game.
pub(super) fn secret_of<'a>(
    setting: &Setting,
    guesses: &'a [String],
    given: Option<&'a str>,
) -> Result<&'a str, Error> {
    if setting.setup.boards > 1 {
        return Err(say::several_boards());
    }
    if !(1..=LONGEST_GAME).contains(&guesses.len()) {
        return Err(say::no_game());
    }
    let (earlier, last) = guesses.split_at(guesses.len() - 1);
    let secret = given.unwrap_or(&last[0]);
    if earlier.iter().any(|guess| guess == secret) {
        return Err(say::won_earlier(secret));
    }
    let game = setting.game();
    if given.is_none()
        && !game.has_names()
        && !setting.is_listed(secret)
        && game.guesses().len() >= DICTIONARY
    {
        let meant = nearest(setting, &setting.word(secret)?).map(|word| game.spell(&word));
        return Err(say::unlisted_secret(secret, &setting.setup.name, meant.as_deref()));
    }
    Ok(secret)
}

/// The likeliest secret that has two letters of `word` swapped, or else one changed.
fn nearest(setting: &Setting, word: &Word) -> Option<Word> {
    let length = setting.game().length();
    let mut changed = None;
    for (secret, _) in setting.beliefs.likeliest(&setting.start, usize::MAX) {
        let wrong: Vec<usize> = (0..length).filter(|&at| secret[at] != word[at]).collect();
        match wrong[..] {
            [one, other] if secret[one] == word[other] && secret[other] == word[one] => {
                return Some(secret);
            }
            [_] => changed = changed.or(Some(secret)),
            _ => {}
        }
    }
    changed
}
