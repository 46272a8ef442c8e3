//! The engine for the browser. It only converts values: JSON in, JSON out.

mod advice;
mod review;
mod table;

use serde_json::json;
use wasm_bindgen::prelude::*;
use wordsieve_core::{Feedback, Notation};

use table::{Recipe, Table};

/// One game.
#[wasm_bindgen]
pub struct Engine {
    recipe: Recipe,
    table: Table,
}

#[wasm_bindgen]
#[allow(clippy::missing_errors_doc, reason = "each throws a message for the player")]
impl Engine {
    /// Builds the game of a `Recipe`.
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &str) -> Result<Self, JsError> {
        let recipe = Recipe::read(recipe)?;
        Ok(Self { table: recipe.table(&[])?, recipe })
    }

    /// What a page needs to draw the game.
    pub fn about(&self) -> String {
        let (start, coach) = (&self.table.start, &self.table.coach);
        json!({
            "length": start.game().length(),
            "letters": start.game().letters(),
            "limit": coach.limit,
            "knowsFamiliar": coach.lore.knows_familiar(),
        })
        .to_string()
    }

    /// The guesses and the rows of colours in some typed or pasted text.
    pub fn read(&self, text: &str, has_boards: bool) -> Result<String, JsError> {
        let (game, is_listed) =
            (self.table.start.game(), &|word: &str| self.table.is_listed(&word.to_lowercase()));
        let typed = Notation { game, is_listed, wants_feedback: false, has_boards }.read(text)?;
        let guesses: Vec<String> = typed.guesses.iter().map(|word| word.to_lowercase()).collect();
        self.table.words(&guesses)?;
        let spell = |rows: &Vec<Feedback>| {
            rows.iter().map(|row| row.spell(game.length())).collect::<Vec<_>>()
        };
        Ok(json!({"guesses": guesses, "feedback": typed.feedback.iter().map(spell).collect::<Vec<_>>()}).to_string())
    }

    /// The answer to a `Question`.
    pub fn advise(&self, question: &str) -> Result<String, JsError> {
        Ok(advice::answer(&self.recipe, &self.table, &serde_json::from_str(question)?)?.to_string())
    }

    /// The review of some guesses. Unless a `secret` is given, the last one won.
    #[allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes them by value")]
    pub fn review(&self, guesses: Vec<String>, secret: Option<String>) -> Result<String, JsError> {
        Ok(review::of(&self.recipe, &self.table, &guesses, secret.as_ref())?.to_string())
    }
}
