//! Building a game from the lists that the page has fetched.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordsieve_coach::{Error, Past, Setting, Setup, daily_weights, day_of_puzzle};
use wordsieve_core::{self as engine, Game, Guesses, Mode, Position, Rules};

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
    /// And the game's day, with the answers that are known, each a word and its day.
    past: Option<(String, Vec<(String, String)>)>,
    /// Characters that count as another letter.
    aliases: Vec<(char, char)>,
    /// "normal", "hard" or "strict".
    mode: String,
    limit: Option<u32>,
    boards: usize,
}

/// What a page needs to draw a game.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct About {
    length: usize,
    letters: Vec<char>,
    pub(crate) limit: Option<u32>,
    knows_familiar: bool,
    /// How much is known of past answers, if they count.
    past: Option<String>,
    /// The day of the first daily game, as YYYY-MM-DD.
    first_day: Option<String>,
}

fn texts(words: &[String]) -> Vec<&str> {
    words.iter().map(String::as_str).collect()
}

impl Recipe {
    pub(crate) fn build(self) -> Result<(Setting, About), Error> {
        let secrets = match self.generated.as_deref() {
            Some("primes") => engine::primes(),
            Some("equations") => engine::equations(),
            _ => self.secrets,
        };
        let secrets = texts(&secrets);
        let past = self.past.as_ref().map(|(day, answers)| {
            Past::before(day, answers.iter().map(|(word, day)| (word.as_str(), day.as_str())))
        });
        let ages = past.as_ref().map_or(&[][..], |past| &past.ages);
        let weights = self.answers.as_ref().map_or_else(Vec::new, |[original, all]| {
            daily_weights(&secrets, &texts(original), &texts(all), ages)
        });
        let mode = match self.mode.as_str() {
            "strict" => Mode::Strict,
            "hard" => Mode::Hard,
            _ => Mode::Normal,
        };
        let rules = Rules { mode, aliases: &self.aliases, weights: &weights, ..Rules::default() };
        let game = Arc::new(Game::new(&secrets, Guesses::Listed(&texts(&self.guesses)), rules)?);

        let [original, answers] = self.answers.unwrap_or_default();
        let well_known = if past.is_some() { original } else { Vec::new() };
        let setup =
            Setup { name: self.name, limit: self.limit, boards: self.boards, answers, well_known };
        let setting = Setting::new(Position::start(game.clone()), setup)?;
        let about = About {
            length: game.length(),
            letters: game.letters(),
            limit: self.limit,
            knows_familiar: setting.knows_familiar(),
            past: past.as_ref().map(Past::describe),
            first_day: day_of_puzzle(0).map(|day| day.to_string()),
        };
        Ok((setting, about))
    }
}
