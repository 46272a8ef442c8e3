//! Suggestions, and what they promise.

use super::text::{UNSEEN, counted, number, upper};
use crate::error::Error;
use crate::records::Suggestion;

/// What a verdict calls the first suggestion, which may be hidden.
pub(crate) const OUR_BEST: &str = "our best";
pub(crate) const WIDENED: &str =
    "No word on the answer list fits, so we widened the search to every word that may be guessed.";

/// What some advice can promise.
#[derive(Debug, Clone, Copy)]
#[allow(clippy::struct_excessive_bools, reason = "each is a sentence, or part of one")]
pub(crate) struct Promise {
    pub turns: Option<u32>,
    pub safe: Option<bool>,
    pub proven: bool,
    pub is_narrowed: bool,
    pub only_familiar: bool,
    /// Whether familiar words were asked for, but gave no sure win.
    pub needs_obscure: bool,
}

impl Promise {
    pub fn sentences(self) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(turns) = self.turns {
            sentences.push(self.on_winning(turns).to_owned());
        }
        if self.needs_obscure {
            let obscure = "Well-known words gave no sure win, so you may need a rare one.";
            sentences.push(obscure.to_owned());
        }
        if self.proven && self.turns != Some(0) {
            let is_familiar = self.only_familiar && !self.needs_obscure;
            let pool = if is_familiar { " among well-known words" } else { "" };
            let scope = if self.is_narrowed { ", for the likely answers" } else { "" };
            sentences.push(format!("The first guess listed is proven best{pool}{scope}."));
        }
        sentences
    }

    fn on_winning(self, turns: u32) -> &'static str {
        match self.safe {
            _ if turns == 0 => "No turn is left.",
            Some(true) if self.is_narrowed => {
                "Follow these hints and you will win, unless the answer is a very rare word."
            }
            Some(true) => "Follow these hints and you will win.",
            Some(false) => "No guess is sure to win in time, so the best chance comes first.",
            None => "Too many words are left for us to tell whether a win is sure.",
        }
    }
}

/// How `one` compares with the `best`, which goes by that `name`, as it may be the answer.
pub(crate) fn verdict(one: &Suggestion, best: &Suggestion, name: &str) -> String {
    let about = if one.exact && best.exact { "" } else { "about " };
    let more = one.expected - best.expected;
    let speed = match more {
        UNSEEN.. => format!("takes {about}{more:.2} guesses more than {name}"),
        _ if more <= -UNSEEN => format!("is {about}{:.2} guesses quicker than {name}", -more),
        _ => format!("is {about}as quick as {name}"),
    };
    let risk = match (one.safe, best.safe) {
        (Some(false), Some(true)) => ". It could lose",
        (None, Some(true)) => ". We found no sure win after it",
        _ if one.win_chance < best.win_chance => ". It is likelier to lose",
        _ => "",
    };
    format!("{} {speed}{risk}.", upper(&one.word))
}

/// That no word fits the `stuck` ones of so many `boards`, if any is.
pub(crate) fn stuck(stuck: &[usize], boards: usize) -> Option<String> {
    let numbers: Vec<String> = stuck.iter().map(|board| (board + 1).to_string()).collect();
    match &numbers[..] {
        [] => None,
        _ if boards == 1 => Some("No word fits.".into()),
        [only] => Some(format!("No word fits board {only}.")),
        _ => Some(format!("No words fit boards {}.", numbers.join(", "))),
    }
}

/// What a guess does to some words.
pub(super) fn made(groups: usize, largest: usize) -> String {
    match largest {
        1 => "tells them all apart".to_owned(),
        _ if groups == 1 => "tells none of them apart".to_owned(),
        _ => format!(
            "makes {} groups, and the largest has {}",
            number(groups),
            counted(largest, "word")
        ),
    }
}

pub(crate) fn about_groups(guess: &str, groups: usize, largest: usize) -> String {
    format!("{} {}.", upper(guess), made(groups, largest))
}

pub(crate) fn not_two_words() -> Error {
    Error::Refused("give two words, in a game that is still open".into())
}

pub(crate) fn no_proof_on_boards() -> Error {
    let cause =
        "advice on several boards is proven near the end of a game, and cannot be sooner; leave this off"
            .into();
    Error::RefusedOption { cause, option: "exact" }
}

pub(crate) fn no_proof_of_free_guesses() -> Error {
    let cause = "free guesses cannot be proven in hard mode, where a guess that tells less may \
                 allow more; ask without a proof"
        .into();
    Error::RefusedOption { cause, option: "exact" }
}
