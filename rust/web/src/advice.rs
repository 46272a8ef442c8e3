//! Advice, for the page.

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::JsError;
use wordsieve_core::{Advice, Ask, Boards, Feedback, Suggestion, Watch, Word, corrections};

use crate::table::{Recipe, Table};

const SUGGESTED: usize = 5;
const LIKELY: usize = 24;

#[derive(Deserialize)]
pub struct Question {
    /// Each guess with a row for every board. Those of a board that is won are not read.
    turns: Vec<(String, Vec<String>)>,
    familiar: bool,
    /// A word to rate.
    tried: Option<String>,
}

/// The boards after the turns, and each board's own turns.
struct Replayed {
    boards: Boards,
    histories: Vec<Vec<(Word, Feedback)>>,
}

fn replay(table: &Table, count: usize, question: &Question) -> Result<Replayed, JsError> {
    let (game, mut boards) = (table.start.game(), Boards::start(&table.start, count)?);
    let mut histories = vec![Vec::new(); count];
    for (text, typed) in &question.turns {
        let (guess, mut rows) = (game.word(text)?, Vec::new());
        for (number, board) in boards.open() {
            if let Some(breach) = Table::breach(board, text)? {
                return Err(JsError::new(&format!("{breach}; check the colours, or undo")));
            }
            rows.push(Feedback::parse(
                typed.get(number).map_or("", String::as_str),
                game.length(),
            )?);
            histories[number].push((guess, rows[rows.len() - 1]));
        }
        boards = boards.after(&guess, &rows)?;
    }
    Ok(Replayed { boards, histories })
}

pub fn answer(recipe: &Recipe, table: &Table, question: &Question) -> Result<Value, JsError> {
    let Replayed { mut boards, histories } = replay(table, recipe.boards, question)?;
    let mut typos = Vec::new();
    for board in boards.stuck() {
        for one in corrections(&table.start, &histories[board]) {
            let row = one.feedback.spell(table.start.game().length());
            typos.push(json!({"board": board, "turn": one.turn, "row": row, "left": table.left(&one.left, 0)}));
        }
    }
    let mut wider = None;
    if !boards.stuck().is_empty() && !recipe.guesses.is_empty() {
        let table = recipe.table(&recipe.guesses)?;
        let replayed = replay(&table, recipe.boards, question)?.boards;
        if replayed.stuck().is_empty() {
            (boards, wider) = (replayed, Some(table));
        }
    }
    let (table, open) =
        (wider.as_ref().unwrap_or(table), boards.open().map(|board| board.1).next());
    let (mut objection, mut tried) = (None, Vec::new());
    if let (Some(text), Some(board)) = (&question.tried, open) {
        objection = Table::breach(board, text)?;
        if objection.is_none() && table.is_listed(text) {
            tried.push(table.start.game().word(text)?);
        }
    }
    let (played, familiar) = (question.turns.len() as u32, question.familiar);
    let ask = Ask { played, top: SUGGESTED, familiar, tried: &tried, patience: 1 };
    let advice = match open.filter(|_| boards.stuck().is_empty()) {
        None => Advice::default(),
        Some(board) if recipe.boards == 1 => table.coach.advise(board, &ask, &Watch::default())?,
        Some(_) => boards.advise(&table.coach, &ask, &Watch::default())?,
    };
    let spell = |one: &Suggestion| {
        json!({
            "word": table.spell(&one.word),
            "expected": one.expected,
            "largest": one.largest,
            "chance": one.chance,
            "familiar": one.familiar,
            "safe": one.safe,
            "winChance": one.win_chance,
            "boards": boards.winnable(&one.word),
        })
    };
    let unlisted = question.turns.iter().map(|turn| &turn.0).filter(|word| !table.is_listed(word));
    Ok(json!({
        "boards": boards.all().map(|board| table.left(board, LIKELY)).collect::<Vec<_>>(),
        "stuck": boards.stuck(),
        "corrections": typos,
        "widened": wider.is_some(),
        "unlisted": unlisted.collect::<Vec<_>>(),
        "suggestions": advice.suggestions.iter().map(spell).collect::<Vec<_>>(),
        "familiar": advice.familiar.as_ref().map(spell),
        "tried": advice.tried.first().map(spell),
        "objection": objection,
        "safe": advice.safe,
        "proven": advice.proven,
    }))
}
