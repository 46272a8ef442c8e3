//! Planning and proving.

use pyo3::prelude::*;
use wordsieve_core::{self as engine, Effort, Objective, Word};

use crate::errors::refuse;
use crate::game::Position;
use crate::running::run;

fn effort_named(name: &str) -> PyResult<Effort> {
    match name {
        "greedy" => Ok(Effort::Greedy),
        "low" => Ok(Effort::Low),
        "normal" => Ok(Effort::Normal),
        "high" => Ok(Effort::High),
        "exact" => Ok(Effort::Exact),
        _ => Err(refuse(format!("there is no effort '{name}'"))),
    }
}

/// A total, or a histogram.
#[derive(FromPyObject, IntoPyObject)]
enum Price {
    Total(u64),
    Histogram(Vec<u32>),
}

impl From<Price> for engine::Price {
    fn from(price: Price) -> Self {
        match price {
            Price::Total(total) => Self::Total(total),
            Price::Histogram(histogram) => Self::Histogram(histogram),
        }
    }
}

impl From<engine::Price> for Price {
    fn from(price: engine::Price) -> Self {
        match price {
            engine::Price::Total(total) => Self::Total(total),
            engine::Price::Histogram(histogram) => Self::Histogram(histogram),
        }
    }
}

#[pyclass(frozen, module = "wordsieve._native")]
pub struct Planner {
    inner: Box<dyn engine::Planner>,
    root: Position,
}

#[pymethods]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists and objects by value")]
impl Planner {
    #[new]
    fn new(root: &Position, worst: bool, limit: Option<u32>, memory: usize) -> Self {
        let objective = if worst { Objective::Worst } else { Objective::Total };
        let inner = engine::planner(&root.inner, objective, limit, memory);
        Self { inner, root: root.with(root.inner.clone()) }
    }

    fn openers(&self, py: Python<'_>, count: usize) -> PyResult<Vec<String>> {
        let words = run(py, self.root.threads, None, |watch| self.inner.openers(count, watch))?;
        Ok(self.spell(&words))
    }

    fn solve(
        &self,
        py: Python<'_>,
        opener: Option<&str>,
        effort: &str,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<()> {
        let opener = opener.map(|text| self.root.word(text)).transpose()?;
        let effort = effort_named(effort)?;
        run(py, self.root.threads, tick.as_ref(), |watch| self.inner.solve(opener, effort, watch))
    }

    fn compare(
        &self,
        py: Python<'_>,
        openers: Vec<String>,
        keep: usize,
        effort: &str,
        cutoff: Option<Price>,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<Vec<(String, Price)>> {
        let words: Vec<Word> =
            openers.iter().map(|text| self.root.word(text)).collect::<PyResult<_>>()?;
        let effort = effort_named(effort)?;
        let cutoff = cutoff.map(engine::Price::from);
        let ranked = run(py, self.root.threads, tick.as_ref(), |watch| {
            self.inner.compare(&words, keep, effort, cutoff.as_ref(), watch)
        })?;
        Ok(ranked.into_iter().map(|(price, word)| (self.root.spell(&word), price.into())).collect())
    }

    /// The opener, total and longest game of the best tree so far.
    fn leader(&self) -> Option<(String, usize, usize)> {
        let tree = self.inner.best()?;
        let lengths = || tree.iter().map(Vec::len);
        Some((self.root.spell(tree.first()?.first()?), lengths().sum(), lengths().max()?))
    }

    fn tree(&self) -> Option<Vec<Vec<String>>> {
        self.inner.best().map(|tree| tree.iter().map(|path| self.spell(path)).collect())
    }
}

impl Planner {
    fn spell(&self, words: &[Word]) -> Vec<String> {
        words.iter().map(|word| self.root.spell(word)).collect()
    }
}
