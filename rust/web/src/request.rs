//! What the page may ask.

use serde::Deserialize;
use wordsieve_coach::{Ask, Dated, Logged, Played};

/// A method, and what it is given. `Returned` in `web/engine/types.d.ts` has what each returns.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each is described where the core answers it")]
pub enum Request {
    About(()),
    Read(String),
    Glance(Vec<Played>),
    FirstLook { turns: Vec<Played>, ask: Ask },
    Hints { turns: Vec<Played>, ask: Ask },
    Answers(Vec<Played>),
    Splits { turns: Vec<Played>, words: Vec<String> },
    Contrast { turns: Vec<Played>, ask: Ask },
    Review { guesses: Vec<String>, secret: Option<String>, familiar: bool, day: String },
    Log(String),
    Lines(Vec<Logged>),
    Rows(Vec<Logged>),
    Overview(Vec<Dated>),
    Traps(Vec<Dated>),
    OpenerCost(String),
    Draw { guesses: Vec<String>, earlier: String, seed: u32 },
    Practise { guesses: Vec<String>, secret: String, familiar: bool },
}
