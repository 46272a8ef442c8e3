//! The engine for the browser. It only converts values: JSON in, JSON out.

mod recipe;

use std::sync::Arc;

use serde::Serialize;
use wasm_bindgen::prelude::*;
use wordsieve_core::{Ask, Coach, Played, Session, Watch};

pub use recipe::{About, Recipe};

fn json(record: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(record)?)
}

/// One game. Words must be given in lower case, with their accents composed.
#[wasm_bindgen]
pub struct Engine {
    coach: Arc<Coach>,
    limit: Option<u32>,
}

#[wasm_bindgen]
#[allow(clippy::missing_errors_doc, reason = "each throws a message for the player")]
#[allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes lists by value")]
impl Engine {
    /// Builds the game of a `Recipe`.
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &str) -> Result<Self, JsError> {
        let recipe: Recipe = serde_json::from_str(recipe)?;
        Ok(Self { limit: recipe.limit, coach: Arc::new(recipe.coach()?) })
    }

    /// An `About`.
    pub fn about(&self) -> Result<String, JsError> {
        json(&About::of(&self.coach, self.limit))
    }

    /// What is `Entered` by some typed or pasted text.
    pub fn read(&self, text: &str) -> Result<String, JsError> {
        json(&Session::of(self.coach.clone(), text, &str::to_lowercase)?.entered()?)
    }

    /// The notices on a list of `Played`, if they make a game.
    pub fn check(&self, turns: &str) -> Result<String, JsError> {
        json(&self.coach.check(&serde_json::from_str::<Vec<Played>>(turns)?)?)
    }

    /// The `Advice` after a list of `Played`, given an `Ask`.
    pub fn advise(&self, turns: &str, ask: &str) -> Result<String, JsError> {
        let (turns, ask): (Vec<Played>, Ask) =
            (serde_json::from_str(turns)?, serde_json::from_str(ask)?);
        json(&self.coach.advise(&turns, &ask, &Watch::default())?)
    }

    /// The `Review` of some guesses. Unless a `secret` is given, the last one won.
    pub fn review(
        &self,
        guesses: Vec<String>,
        secret: Option<String>,
        familiar: bool,
    ) -> Result<String, JsError> {
        json(&self.coach.review(&guesses, secret.as_deref(), familiar, &Watch::default())?)
    }
}
