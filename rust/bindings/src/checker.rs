//! The checker of certificates. It is given plain words, not the engine's game.

use std::collections::HashMap;

use pyo3::prelude::*;
use wordsieve_checker::{self as checker, Certificate, Game, Mode};
use wordsieve_core::{Stopped, Watch};

use crate::errors::refuse;
use crate::game::Rule;
use crate::running::{Lane, run};

/// A `wordsieve.tree.certificate.PlainGame`.
#[derive(FromPyObject)]
pub struct Rules {
    secrets: Vec<String>,
    weights: Vec<u64>,
    guesses: Option<Vec<String>>,
    rule: Rule,
    hard: bool,
    strict: bool,
    limit: Option<usize>,
}

/// A `wordsieve.tree.certificate_file.Limits`.
#[derive(FromPyObject)]
pub struct Limits {
    pub lines: usize,
    pub size: usize,
    pub memory: usize,
}

impl From<Rules> for Game {
    fn from(rules: Rules) -> Self {
        let words = |texts: Vec<String>| texts.iter().map(|text| text.chars().collect()).collect();
        let mode = match rules {
            Rules { strict: true, .. } => Mode::Strict,
            Rules { hard: true, .. } => Mode::Hard,
            _ => Mode::Normal,
        };
        let Rules { secrets, weights, guesses, rule, limit, .. } = rules;
        Self {
            secrets: words(secrets),
            weights,
            guesses: guesses.map(words),
            rule: plain_rule(rule),
            mode,
            limit,
        }
    }
}

fn plain_rule(rule: Rule) -> checker::Rule {
    match rule {
        Rule::Named(name) if name == "positional" => checker::Rule::Positional,
        Rule::Named(name) if name == "pegs" => checker::Rule::Pegs,
        Rule::Named(_) => checker::Rule::Counted,
        Rule::Own(table) => {
            let column_of: HashMap<&String, usize> = table.graded.iter().zip(0..).collect();
            let column = |name| column_of.get(name).copied().unwrap_or(0);
            checker::Rule::Table {
                columns: table.names.iter().map(column).collect(),
                rows: table.cells().chunks(table.graded.len()).map(<[u16]>::to_vec).collect(),
            }
        }
    }
}

/// The number of a line that does not hold and the cause, or `None` if all do.
#[pyfunction]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts objects by value")]
pub fn check(
    py: Python<'_>,
    rules: Rules,
    text: &[u8],
    limits: Limits,
    threads: usize,
    tick: Option<Py<PyAny>>,
) -> PyResult<Option<(usize, String)>> {
    let game = Game::from(rules);
    let text = str::from_utf8(text).map_err(refuse)?;
    let work = |watch: &Watch| {
        let progress = &|done, total| watch.report(done, total);
        Ok::<_, Stopped>(
            Certificate::read(&game, text, limits.memory, progress)
                .and_then(|read| read.check(progress)),
        )
    };
    Ok(run(py, Lane::slow(threads), tick.as_ref(), work)?
        .err()
        .map(|refusal| (refusal.line, refusal.cause)))
}
