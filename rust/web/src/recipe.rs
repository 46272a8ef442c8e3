//! Building a game from the lists that the page has fetched.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordsieve_core::{self as engine, Coach, Error, Game, Guesses, Mode, Position, Rules, Setup};

/// All that makes a game.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Recipe {
    /// What messages call it.
    name: String,
    /// The name of a generated list, which stands in place of `secrets`.
    generated: Option<String>,
    secrets: Vec<String>,
    guesses: Vec<String>,
    /// For the daily game's weights: its original answers, and the wider list that is expected.
    answers: Option<[Vec<String>; 2]>,
    /// Characters that count as another letter.
    aliases: Vec<(char, char)>,
    /// "normal", "hard" or "strict".
    mode: String,
    pub(crate) limit: Option<u32>,
    boards: usize,
}

/// What a page needs to draw a game.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct About {
    length: usize,
    letters: Vec<char>,
    limit: Option<u32>,
    knows_familiar: bool,
}

fn texts(words: &[String]) -> Vec<&str> {
    words.iter().map(String::as_str).collect()
}

impl Recipe {
    pub(crate) fn coach(self) -> Result<Coach, Error> {
        let secrets = match self.generated.as_deref() {
            Some("primes") => engine::primes(),
            Some("equations") => engine::equations(),
            _ => self.secrets,
        };
        let secrets = texts(&secrets);
        let (weights, answers) = match self.answers {
            Some([original, all]) => {
                (engine::daily_weights(&secrets, &texts(&original), &texts(&all), &[]), all)
            }
            None => Default::default(),
        };
        let mode = match self.mode.as_str() {
            "strict" => Mode::Strict,
            "hard" => Mode::Hard,
            _ => Mode::Normal,
        };
        let rules = Rules { mode, aliases: &self.aliases, weights: &weights, ..Rules::default() };
        let game = Game::new(&secrets, Guesses::Listed(&texts(&self.guesses)), rules)?;
        let setup = Setup {
            name: self.name,
            limit: self.limit,
            boards: self.boards,
            answers,
            well_known: Vec::new(),
        };
        Coach::new(Position::start(Arc::new(game)), setup)
    }
}

impl About {
    pub(crate) fn of(coach: &Coach, limit: Option<u32>) -> Self {
        let game = coach.game();
        Self {
            length: game.length(),
            letters: game.letters(),
            limit,
            knows_familiar: coach.knows_familiar(),
        }
    }
}
