//! Mastermind's feedback: how many tiles would be green and how many yellow, but not which.

use super::colours::Feedback;
use crate::rules::word::Word;

/// The number for so many pegs of each colour. The win has the highest.
fn numbered(green: usize, yellow: usize, length: usize) -> Feedback {
    Feedback((green * (length + 1) + yellow) as u32)
}

pub(crate) fn win(length: usize) -> Feedback {
    numbered(length, 0, length)
}

/// Every feedback that some guess can draw. One letter cannot be out of place by itself.
pub(crate) fn all(length: usize) -> impl Iterator<Item = Feedback> {
    (0..=length).flat_map(move |green| {
        let most_yellow = if green + 1 == length { 0 } else { length - green };
        (0..=most_yellow).map(move |yellow| numbered(green, yellow, length))
    })
}

pub(crate) fn of(guess: &Word, secret: &Word, length: usize) -> Feedback {
    let green = (0..length).filter(|&at| guess[at] == secret[at]).count();
    let is_matched = |&at: &usize| guess.count(guess[at], at) < secret.count(guess[at], length);
    let matched = (0..length).filter(is_matched).count();
    numbered(green, matched - green, length)
}

/// As colours, sorted: two in place and one misplaced is `ggyb`.
pub(crate) fn spell(feedback: Feedback, length: usize) -> String {
    let green = feedback.0 as usize / (length + 1);
    let yellow = feedback.0 as usize % (length + 1);
    ["g".repeat(green), "y".repeat(yellow), "b".repeat(length - green - yellow)].concat()
}

/// Reads colours in any order, or two counts as in `2+1` and `2A1B`.
pub(crate) fn read(text: &str, length: usize) -> Option<Feedback> {
    let text = text.to_lowercase();
    let counts = text.split_once('+').or_else(|| text.strip_suffix('b')?.split_once('a'));
    let (green, yellow) = match counts {
        Some((green, yellow)) => {
            (green.parse::<u8>().ok()?.into(), yellow.parse::<u8>().ok()?.into())
        }
        None if text.len() == length && text.chars().all(|colour| "gyb".contains(colour)) => {
            (text.matches('g').count(), text.matches('y').count())
        }
        None => return None,
    };
    (green + yellow <= length).then(|| numbered(green, yellow, length))
}
