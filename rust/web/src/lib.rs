//! The engine for the browser. It only converts values: JSON in, JSON out.

mod recipe;
mod request;

use std::sync::Arc;

use serde::Serialize;
use wasm_bindgen::prelude::*;
use wordsieve_coach::{
    Adviser, Error, Ladder, Log, Logged, Overview, Picture, Practice, Referee, Reviewer, Seen,
    Session, Setting, Trap, Vocabulary, contrast, draw_secret, splits,
};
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
    setting: Arc<Setting>,
    adviser: Adviser,
    referee: Referee,
    about: About,
}

#[wasm_bindgen]
#[allow(clippy::missing_errors_doc, reason = "each throws a message for the player")]
impl Engine {
    /// Builds the game of a `Recipe`.
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &str) -> Result<Self, JsError> {
        let (setting, about) = serde_json::from_str::<Recipe>(recipe)?.build()?;
        let setting = Arc::new(setting);
        let adviser = Adviser::new(setting.clone());
        let referee = Referee::new(setting.clone());
        Ok(Self { setting, adviser, referee, about })
    }

    /// What is `Seen` in a picture, whose pixels are four bytes each.
    pub fn look(&self, pixels: &[u8], width: usize) -> Result<String, JsError> {
        json(&Seen::read(&self.setting, &Picture::new(pixels, width)?)?)
    }

    /// The answer to a `Request`.
    pub fn answer(&self, request: &str) -> Result<String, JsError> {
        let Self { setting, adviser, referee, .. } = self;
        let ladder = Ladder::new(adviser);
        let watch = &Watch::default();
        let spell = &str::to_lowercase;
        match serde_json::from_str(request)? {
            Request::About(()) => json(&self.about),
            Request::Read(text) => json(&Session::of(setting.clone(), &text, spell)?.entered()?),
            Request::Glance(turns) => json(&ladder.glance(&turns)?),
            Request::FirstLook { turns, ask } => json(&ladder.first_look(&turns, &ask, watch)?),
            Request::Hints { turns, ask } => json(&ladder.hints(&turns, &ask, watch)?),
            Request::Answers(turns) => json(&ladder.answers(&turns)?),
            Request::Splits { turns, words } => json(&splits(adviser, &turns, &words)?),
            Request::Contrast { turns, ask } => json(&contrast(adviser, &turns, &ask, watch)?),
            Request::Review { guesses, secret, familiar, day } => {
                let reviewer = Reviewer::new(adviser, Vocabulary::familiar_if(familiar));
                json(&reviewer.review(&guesses, secret.as_deref(), watch)?.numbered(&day))
            }
            Request::Log(text) => json(&Log::read(setting, &text, spell)?),
            Request::Lines(games) => json(&games.iter().map(Logged::line).collect::<Vec<_>>()),
            Request::Rows(games) => {
                let rows = games.iter().map(|logged| rows_of(logged, setting.game()));
                json(&rows.collect::<Result<Vec<_>, _>>()?)
            }
            Request::Overview(games) => json(&Overview::of(&games, self.about.limit)),
            Request::Traps(games) => json(&Trap::all_in(&games)),
            Request::OpenerCost(word) => json(&referee.opener_cost(&word, watch)?),
            Request::Draw { guesses, earlier, seed } => {
                json(&draw_secret(setting, &guesses, &earlier, seed)?)
            }
            Request::Practise { guesses, secret, familiar } => {
                let reviewer = Reviewer::new(adviser, Vocabulary::familiar_if(familiar));
                json(&Practice::play(reviewer, &guesses, &secret, watch)?)
            }
        }
    }
}
