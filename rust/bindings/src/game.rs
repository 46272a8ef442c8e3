//! Games, positions and looking one guess ahead.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use wordsieve_core::{
    self as engine, Colouring, Criterion, Feedback, Grading, Guesses, Lookahead, Mode, Word,
};

use crate::errors::refuse;
use crate::running::{Lane, run};

/// A `wordsieve.game.own_rule.OwnRule`.
#[derive(FromPyObject)]
pub struct Table {
    pub names: Vec<String>,
    pub graded: Vec<String>,
    labels: Vec<String>,
    cells: PyBackedBytes,
}

impl Table {
    pub fn cells(&self) -> Vec<u16> {
        self.cells.as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes)).collect()
    }
}

/// The name of a rule, or the table of a user's own.
#[derive(FromPyObject)]
pub enum Rule {
    Named(String),
    Own(Table),
}

impl Rule {
    fn for_the_engine(self) -> PyResult<(Grading, Colouring)> {
        Ok(match self {
            Self::Named(name) if name == "positional" => (Grading::Tiles, Colouring::Positional),
            Self::Named(name) if name == "pegs" => (Grading::Pegs, Colouring::Counted),
            Self::Named(_) => (Grading::Tiles, Colouring::Counted),
            Self::Own(table) => {
                let cells = table.cells();
                let rule = engine::OwnRule::new(table.names, &table.graded, table.labels, cells);
                (Grading::Own(Arc::new(rule.map_err(refuse)?)), Colouring::Counted)
            }
        })
    }
}

#[pyclass(frozen, module = "wordsieve._native")]
pub struct Game {
    start: Position,
}

#[pymethods]
impl Game {
    #[new]
    #[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists by value")]
    fn new(
        py: Python<'_>,
        secrets: Vec<PyBackedStr>,
        guesses: Option<Vec<PyBackedStr>>,
        rules: (Rule, String),
        aliases: Vec<(char, char)>,
        weights: Vec<u64>,
        threads: usize,
    ) -> PyResult<Self> {
        let secrets: Vec<&str> = secrets.iter().map(AsRef::as_ref).collect();
        let listed: Vec<&str> = guesses.iter().flatten().map(AsRef::as_ref).collect();
        let guesses = if guesses.is_some() { Guesses::Listed(&listed) } else { Guesses::Free };
        let (grading, feedback) = rules.0.for_the_engine()?;
        let mode = match rules.1.as_str() {
            "strict" => Mode::Strict,
            "hard" => Mode::Hard,
            _ => Mode::Normal,
        };
        let rules = engine::Rules { grading, feedback, mode, aliases: &aliases, weights: &weights };
        let game = py.detach(|| engine::Game::new(&secrets, guesses, rules)).map_err(refuse)?;
        Ok(Self { start: Position { inner: engine::Position::start(Arc::new(game)), threads } })
    }

    fn start(&self) -> Position {
        self.start.clone()
    }

    fn feedback(&self, guess: &str, secret: &str) -> PyResult<String> {
        let game = self.start.inner.game();
        Ok(game.spell_feedback(game.feedback(&self.start.word(guess)?, &self.start.word(secret)?)))
    }

    /// The one way in which we write the feedback that `text` gives for `guess`.
    fn spell_feedback(&self, guess: &str, text: &str) -> PyResult<String> {
        Ok(self.start.inner.game().spell_feedback(self.start.feedback(guess, text)?))
    }
}

#[pyclass(frozen, module = "wordsieve._native")]
#[derive(Clone)]
pub struct Position {
    pub inner: engine::Position,
    pub threads: usize,
}

impl Position {
    pub fn with(&self, inner: engine::Position) -> Self {
        Self { inner, threads: self.threads }
    }

    pub fn word(&self, text: &str) -> PyResult<Word> {
        self.inner.game().word(text).map_err(refuse)
    }

    pub fn words(&self, texts: &[String]) -> PyResult<Vec<Word>> {
        texts.iter().map(|text| self.word(text)).collect()
    }

    pub fn feedback(&self, guess: &str, text: &str) -> PyResult<Feedback> {
        self.inner.game().read_feedback(&self.word(guess)?, text).map_err(refuse)
    }

    pub fn spell_all(&self, words: &[Word]) -> Vec<String> {
        words.iter().map(|word| self.spell(word)).collect()
    }

    pub fn spell(&self, word: &Word) -> String {
        self.inner.game().spell(word)
    }
}

#[pymethods]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists by value")]
impl Position {
    fn __len__(&self) -> usize {
        self.inner.candidates().len()
    }

    fn candidates(&self) -> Vec<String> {
        self.inner.candidates().map(|word| self.spell(word)).collect()
    }

    fn after(&self, guess: &str, feedback: &str) -> PyResult<Self> {
        Ok(self.with(self.inner.after(&self.word(guess)?, self.feedback(guess, feedback)?)))
    }

    fn split(&self, guess: &str) -> PyResult<Vec<(String, Self)>> {
        let groups = engine::split(&self.inner, &self.word(guess)?);
        let game = self.inner.game();
        Ok(groups
            .into_iter()
            .map(|(code, child)| (game.spell_feedback(code), self.with(child)))
            .collect())
    }

    fn one_of_each_kind(&self, guesses: Vec<String>) -> PyResult<Vec<String>> {
        Ok(self.spell_all(&engine::one_of_each_kind(&self.inner, self.words(&guesses)?)))
    }

    fn breach(&self, guess: &str) -> PyResult<Option<String>> {
        Ok(self.inner.breach(&self.word(guess)?))
    }

    fn estimate(&self, guess: &str) -> PyResult<u64> {
        Ok(engine::estimate_after(&self.inner, &self.word(guess)?))
    }

    fn rank(&self, py: Python<'_>, how: How, top: usize) -> PyResult<Vec<String>> {
        let how = how.lookahead()?;
        let ranked =
            run(py, Lane::quick(self.threads), None, |watch| how.rank(&self.inner, top, watch))?;
        Ok(ranked.iter().map(|(_, word)| self.spell(word)).collect())
    }
}

/// The names of the criteria, whether to try only candidates, and the free guesses to score.
#[derive(FromPyObject)]
pub struct How(Vec<String>, bool, usize);

impl How {
    fn lookahead(self) -> PyResult<Lookahead> {
        let mut criteria = [None; 3];
        for (slot, name) in criteria.iter_mut().zip(self.0) {
            *slot = Some(match name.as_str() {
                "cost" => Criterion::Cost,
                "groups" => Criterion::Groups,
                "entropy" => Criterion::Entropy,
                "expected" => Criterion::Expected,
                "largest" => Criterion::Largest,
                "candidate" => Criterion::Candidate,
                _ => return Err(refuse(format!("there is no criterion '{name}'"))),
            });
        }
        Ok(Lookahead { criteria, candidates_only: self.1, evaluations: self.2 })
    }
}

/// The best guess at each position, the positions shared between threads.
#[pyfunction]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists by value")]
pub fn choose(
    py: Python<'_>,
    positions: Vec<Py<Position>>,
    how: How,
    tick: Option<Py<PyAny>>,
) -> PyResult<Vec<String>> {
    let Some(first) = positions.first().map(Py::get) else { return Ok(Vec::new()) };
    let how = how.lookahead()?;
    let positions: Vec<_> = positions.iter().map(|one| &one.get().inner).collect();
    let words =
        run(py, Lane::slow(first.threads), tick.as_ref(), |watch| how.choose(&positions, watch))?;
    Ok(first.spell_all(&words))
}

#[pyfunction]
pub fn primes() -> Vec<String> {
    engine::primes()
}

#[pyfunction]
pub fn equations() -> Vec<String> {
    engine::equations()
}
