//! Building a game from the lists that the page has fetched.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::JsError;
use wordsieve_core::{
    self as engine, Coach, Error, Game, Guesses, Lore, Mode, Position, Rules, Word,
};

#[derive(Deserialize)]
pub struct Recipe {
    /// The name of a generated list, which stands in place of `secrets`.
    generated: Option<String>,
    secrets: Vec<String>,
    pub guesses: Vec<String>,
    /// For the daily game's weights: its original answers, and the wider list that is expected.
    answers: Option<[Vec<String>; 2]>,
    aliases: Vec<(char, char)>,
    mode: String,
    limit: Option<u32>,
    pub boards: usize,
    openers: Vec<(String, f64)>,
}

/// A game at its start, and its coach.
pub struct Table {
    pub start: Position,
    pub coach: Coach,
}

fn texts(words: &[String]) -> Vec<&str> {
    words.iter().map(String::as_str).collect()
}

impl Recipe {
    pub fn read(json: &str) -> Result<Self, JsError> {
        let mut recipe: Self = serde_json::from_str(json)?;
        match recipe.generated.as_deref() {
            Some("primes") => recipe.secrets = engine::primes(),
            Some("equations") => recipe.secrets = engine::equations(),
            _ => {}
        }
        Ok(recipe)
    }

    /// The game; with `added` secrets, that are not expected and are as unlikely as any.
    pub fn table(&self, added: &[String]) -> Result<Table, Error> {
        let secrets = [texts(&self.secrets), texts(added)].concat();
        let (mut weights, mut expected) = (Vec::new(), &[][..]);
        if let Some([original, answers]) = &self.answers {
            (weights, expected) =
                (engine::daily_weights(&secrets, &texts(original), &texts(answers)), answers);
        } else if !added.is_empty() && self.boards > 1 {
            expected = &self.secrets;
        }
        let mode = match self.mode.as_str() {
            "strict" => Mode::Strict,
            "hard" => Mode::Hard,
            _ => Mode::Normal,
        };
        let rules = Rules { mode, aliases: &self.aliases, weights: &weights, ..Rules::default() };
        let game = Game::new(&secrets, Guesses::Listed(&texts(&self.guesses)), rules)?;
        let expected =
            expected.iter().map(|word| game.word(word)).collect::<Result<Vec<_>, _>>()?;
        let openers = self.openers.iter().map(|(word, mean)| Ok((game.word(word)?, *mean)));
        let lore = Lore::of(&game, &expected, openers.collect::<Result<_, Error>>()?);
        let start = Position::start(Arc::new(game));
        engine::Boards::start(&start, self.boards)?;
        Ok(Table { start, coach: Coach { lore, limit: self.limit } })
    }
}

impl Table {
    pub fn words(&self, texts: &[String]) -> Result<Vec<Word>, Error> {
        texts.iter().map(|text| self.start.game().word(text)).collect()
    }

    pub fn spell(&self, word: &Word) -> String {
        self.start.game().spell(word)
    }

    pub fn is_listed(&self, text: &str) -> bool {
        self.start.game().word(text).is_ok_and(|word| self.start.game().allows(&word))
    }

    /// Why `text` may not be played at `position`, if it breaks hard or strict mode.
    pub fn breach(position: &Position, text: &str) -> Result<Option<String>, Error> {
        let breach = position.breach(&position.game().word(text)?);
        Ok(breach.map(|breach| {
            format!("{} breaks the rules of this mode: {breach}", text.to_uppercase())
        }))
    }

    /// What is left on a board: how many words, how many of them are expected, and the likeliest.
    pub fn left(&self, board: &Position, count: usize) -> Value {
        let likely = self.coach.lore.likeliest(board, count);
        json!({
            "count": board.candidates().len(),
            "expected": self.coach.lore.answers_left(board),
            "likely": likely.iter().map(|(word, chance)| (self.spell(word), chance)).collect::<Vec<_>>(),
        })
    }
}
