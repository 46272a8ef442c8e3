//! The engine for the browser. It only converts values: JSON in, JSON out.

mod recipe;
mod request;

use std::sync::Arc;

use serde::Serialize;
use wasm_bindgen::prelude::*;
use wordsieve_coach::{Coach, Error, Log, Logged, Overview, Picture, Session, Trap};
use wordsieve_core::{Game, Watch};

pub use recipe::{About, Recipe};
pub use request::Request;

fn json(record: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(record)?)
}

/// The colours of each turn of a game, by which a shared result is matched with its words.
fn rows_of(logged: &Logged, game: &Game) -> Result<Vec<String>, Error> {
    let Some(last) = logged.guesses.last() else {
        return Ok(logged.feedback.clone());
    };
    let secret = game.word(logged.secret.as_ref().unwrap_or(last))?;
    let mut rows = Vec::new();
    for guess in &logged.guesses {
        rows.push(game.feedback(&game.word(guess)?, &secret).spell(game.length()));
    }
    Ok(rows)
}

/// One game. Words must be given in lower case, with their accents composed.
#[wasm_bindgen]
pub struct Engine {
    coach: Arc<Coach>,
    about: About,
}

#[wasm_bindgen]
#[allow(clippy::missing_errors_doc, reason = "each throws a message for the player")]
impl Engine {
    /// Builds the game of a `Recipe`.
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &str) -> Result<Self, JsError> {
        let (coach, about) = serde_json::from_str::<Recipe>(recipe)?.build()?;
        Ok(Self { coach: Arc::new(coach), about })
    }

    /// What is `Seen` in a picture, whose pixels are four bytes each.
    pub fn look(&self, pixels: &[u8], width: usize) -> Result<String, JsError> {
        json(&self.coach.look(&Picture::new(pixels, width)?)?)
    }

    /// The answer to a `Request`.
    pub fn answer(&self, request: &str) -> Result<String, JsError> {
        let coach = &self.coach;
        let watch = &Watch::default();
        let spell = &str::to_lowercase;
        match serde_json::from_str(request)? {
            Request::About(()) => json(&self.about),
            Request::Read(text) => json(&Session::of(coach.clone(), &text, spell)?.entered()?),
            Request::Glance(turns) => json(&coach.glance(&turns)?),
            Request::FirstLook { turns, ask } => json(&coach.first_look(&turns, &ask, watch)?),
            Request::Probe { turns, ask } => json(&coach.probe(&turns, &ask, watch)?),
            Request::Hints { turns, ask } => json(&coach.hints(&turns, &ask, watch)?),
            Request::Answers(turns) => json(&coach.answers(&turns)?),
            Request::Splits { turns, words } => json(&coach.splits(&turns, &words)?),
            Request::Contrast { turns, ask } => json(&coach.contrast(&turns, &ask, watch)?),
            Request::Review { guesses, secret, familiar, day } => {
                json(&coach.review(&guesses, secret.as_deref(), familiar, watch)?.numbered(&day))
            }
            Request::Log(text) => json(&Log::read(coach, &text, spell)?),
            Request::Lines(games) => json(&games.iter().map(Logged::line).collect::<Vec<_>>()),
            Request::Rows(games) => {
                let rows = games.iter().map(|logged| rows_of(logged, coach.game()));
                json(&rows.collect::<Result<Vec<_>, _>>()?)
            }
            Request::Overview(games) => json(&Overview::of(&games, self.about.limit)),
            Request::Traps(games) => json(&Trap::all_in(&games)),
            Request::OpenerCost(word) => json(&coach.opener_cost(&word, watch)?),
            Request::Draw { guesses, earlier, seed } => {
                json(&coach.draw(&guesses, &earlier, seed)?)
            }
            Request::Practise { guesses, secret, familiar } => {
                json(&coach.practise(&guesses, &secret, familiar, watch)?)
            }
        }
    }
}
