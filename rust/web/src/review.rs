//! A review, for the page.

use serde_json::{Value, json};
use wasm_bindgen::JsError;
use wordsieve_core::{LONGEST_GAME, Watch, review};

use crate::table::{Recipe, Table};

const WORDS_LEFT: usize = 5;

pub fn of(
    recipe: &Recipe,
    table: &Table,
    guesses: &[String],
    secret: Option<&String>,
) -> Result<Value, JsError> {
    let Some((last, earlier)) = guesses.split_last().filter(|_| guesses.len() <= LONGEST_GAME)
    else {
        return Err(JsError::new(&format!("give 1 to {LONGEST_GAME} guesses, in order")));
    };
    let text = secret.unwrap_or(last);
    let (word, shown) = (table.start.game().word(text)?, text.to_uppercase());
    if earlier.contains(text) {
        return Err(JsError::new(&format!(
            "the game was won with {shown}; leave out the later guesses"
        )));
    } else if secret.is_none() && !table.is_listed(text) {
        return Err(JsError::new(&format!(
            "{shown} is not a word of this game; check its spelling, or give it as the answer too"
        )));
    }
    let is_secret = table.start.candidates().any(|secret| *secret == word);
    let wider = (!is_secret).then(|| recipe.table(std::slice::from_ref(text))).transpose()?;
    let table = wider.as_ref().unwrap_or(table);
    let (game, words) = (table.start.game(), table.words(guesses)?);
    let (secret, mut position, mut after) = (game.word(text)?, table.start.clone(), Vec::new());
    for (guess, word) in guesses.iter().zip(&words) {
        if let Some(breach) = Table::breach(&position, guess)? {
            return Err(JsError::new(&format!("{breach}; check the guesses, or the mode")));
        }
        position = position.after(word, game.feedback(word, &secret));
        after.push(table.left(&position, WORDS_LEFT));
    }
    let review = review(&table.coach, &table.start, &words, &secret, &Watch::default())?;
    let row = |word| game.feedback(word, &secret).spell(game.length());
    let turns = review.turns.iter().enumerate().map(|(at, turn)| {
        json!({
            "guess": guesses[at],
            "row": row(&words[at]),
            "skill": turn.skill,
            "luck": turn.luck,
            "comment": turn.comment,
            "left": after[at],
        })
    });
    Ok(json!({
        "secret": text,
        "won": last == text,
        "turns": turns.collect::<Vec<_>>(),
        "skill": review.skill,
        "luck": review.luck,
        "ours": review.ours.iter().map(|word| (table.spell(word), row(word))).collect::<Vec<_>>(),
        "summary": review.summary,
    }))
}
