//! Several boards at once.

use pyo3::prelude::*;
use wordsieve_core as engine;

use crate::errors::refuse;
use crate::game::Position;
use crate::running::{Lane, run};

#[pyclass(frozen, module = "wordsieve._native")]
pub struct Boards {
    inner: engine::Boards,
    start: Position,
}

#[pymethods]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists by value")]
impl Boards {
    #[new]
    fn new(start: &Position, count: usize) -> PyResult<Self> {
        let inner = engine::Boards::start(&start.inner, count).map_err(refuse)?;
        Ok(Self { inner, start: start.clone() })
    }

    fn after(&self, guess: &str, rows: Vec<String>) -> PyResult<Self> {
        let rows =
            rows.iter().map(|row| self.start.feedback(guess, row)).collect::<PyResult<Vec<_>>>()?;
        let inner = self.inner.after(&self.start.word(guess)?, &rows).map_err(refuse)?;
        Ok(Self { inner, start: self.start.clone() })
    }

    fn together(&self) -> Position {
        self.start.with(self.inner.together())
    }

    fn stuck(&self) -> Vec<usize> {
        self.inner.stuck()
    }

    /// The guesses of each game, given as its secrets.
    fn play(
        &self,
        py: Python<'_>,
        games: Vec<Vec<String>>,
        limit: Option<u32>,
        opener: Option<&str>,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<Vec<Vec<String>>> {
        let games =
            games.iter().map(|game| self.start.words(game)).collect::<PyResult<Vec<_>>>()?;
        let opener = opener.map(|word| self.start.word(word)).transpose()?;
        let played = run(py, Lane::slow(self.start.threads), tick.as_ref(), |watch| {
            engine::play(&self.inner, limit, opener, &games, watch)
        })?;
        Ok(played.iter().map(|guesses| self.start.spell_all(guesses)).collect())
    }
}
