//! Feedback as a number, and the colours of tiles.

use super::{counted, positional};
use crate::error::Error;
use crate::limits::MAX_LENGTH;
use crate::rules::word::Word;

/// When a letter that is not green is yellow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Colouring {
    /// Wordle: the secret has a copy not yet used by a green, or by a yellow further left.
    #[default]
    Counted,
    /// The puzzle on codingame.com: it is anywhere in the secret, however often it was guessed.
    Positional,
}

/// The colour of one tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    /// The secret lacks the letter, or has no further copy of it.
    Grey,
    /// The secret has the letter in another place.
    Yellow,
    /// The secret has the letter in this place.
    Green,
}

/// What each tile's colour is multiplied by in a [`Feedback`].
pub(crate) const PLACE: [u32; MAX_LENGTH + 1] =
    [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19_683, 59_049, 177_147, 531_441];

/// What a guess draws, as a number that only its [game](crate::Game::spell_feedback) can read.
///
/// The methods here are for tiles. Their colours are the digits of a number in base three, the
/// first tile least significant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback(pub(crate) u32);

impl Feedback {
    /// All green, for a word of that `length`.
    pub fn win(length: usize) -> Self {
        Self(PLACE[length] - 1)
    }

    /// The feedback for `guess` when the secret is `secret`.
    pub(crate) fn of(rule: Colouring, guess: &Word, secret: &Word, length: usize) -> Self {
        let is_yellow = match rule {
            Colouring::Counted => counted::is_yellow,
            Colouring::Positional => positional::is_yellow,
        };
        let mut code = 0;
        for at in 0..length {
            let colour = if guess[at] == secret[at] {
                Colour::Green
            } else if is_yellow(guess, secret, at, length) {
                Colour::Yellow
            } else {
                Colour::Grey
            };
            code += colour as u32 * PLACE[at];
        }
        Self(code)
    }

    /// The feedback that has these `colours`, from the first tile on.
    pub fn showing(colours: &[Colour]) -> Self {
        Self(colours.iter().zip(PLACE).map(|(&colour, place)| colour as u32 * place).sum())
    }

    /// Reads `length` of the letters `g`, `y` and `b`.
    ///
    /// # Errors
    /// On any other text.
    pub fn parse(text: &str, length: usize) -> Result<Self, Error> {
        let digits: Option<Vec<usize>> = text.chars().map(|tile| "byg".find(tile)).collect();
        match digits {
            Some(digits) if digits.len() == length && length <= MAX_LENGTH => {
                let code = digits.iter().rev().fold(0, |code, digit| code * 3 + digit);
                Ok(Self(code as u32))
            }
            _ => Err(Error::BadFeedback { text: text.to_owned(), length }),
        }
    }

    /// The inverse of [`parse`](Self::parse).
    pub fn spell(self, length: usize) -> String {
        let tiles = (0..length.min(MAX_LENGTH)).map(|at| self.colour(at) as usize);
        tiles.map(|colour| ['b', 'y', 'g'][colour]).collect()
    }

    /// The colour of one tile, counted from 0.
    pub fn colour(self, at: usize) -> Colour {
        [Colour::Grey, Colour::Yellow, Colour::Green][(self.0 / PLACE[at] % 3) as usize]
    }

    /// How many copies of `letter` this feedback to `guess` shows the secret to have, at least.
    pub(crate) fn shown(self, rule: Colouring, guess: &Word, letter: u8, length: usize) -> usize {
        let mut green = 0;
        let mut yellow = 0;
        for at in (0..length).filter(|&at| guess[at] == letter) {
            green += usize::from(self.colour(at) == Colour::Green);
            yellow += usize::from(self.colour(at) == Colour::Yellow);
        }
        match rule {
            Colouring::Counted => counted::copies_shown(green, yellow),
            Colouring::Positional => positional::copies_shown(green, yellow),
        }
    }
}
