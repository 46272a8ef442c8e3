//! Games against a hidden secret.

use super::text::upper;
use crate::error::Error;
use crate::records::Turn;

/// What went wrong at a `turn`, without the better word.
pub(crate) fn trap(before: &[Turn], turn: &Turn) -> String {
    let before: Vec<String> = before.iter().map(|earlier| upper(&earlier.guess)).collect();
    let guess = upper(&turn.guess);
    let harm = if turn.risk > 0.0 {
        "risked losing".to_owned()
    } else {
        format!("added {:.2} guesses", turn.regret)
    };
    format!("After {}, your {guess} {harm}.", before.join(", "))
}

pub(crate) fn reveal(loss: &str, secret: &str) -> String {
    let secret = upper(secret);
    format!("{loss} The answer was {secret}.")
}

pub(crate) fn no_secret_fits() -> Error {
    Error::Refused("no word of this game fits that one; choose another".into())
}

pub(crate) fn words_changed() -> Error {
    Error::Refused("the words have changed; start a new game".into())
}
