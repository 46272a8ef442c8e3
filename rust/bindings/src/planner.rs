//! Planning and proving.

use pyo3::prelude::*;
use wordsieve_core::{
    self as engine, Budget, Comparison, Effort, Entrants, Objective, Opening, Openings, Subject,
};

use crate::checker::Limits;
use crate::coach::Coach;
use crate::errors::{refuse, relay};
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

/// A `wordsieve.solving.search.Task`.
#[derive(FromPyObject)]
struct Task {
    after: Vec<(String, String)>,
    words: Vec<String>,
    span: Option<(u128, u128)>,
    keep: usize,
    cutoff: Option<Price>,
}

#[pyclass(frozen, module = "wordsieve._native")]
pub struct Planner {
    inner: Box<dyn engine::Planner>,
    root: Position,
}

#[pymethods]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists and objects by value")]
impl Planner {
    /// With a `familiar` coach, it guesses only the words that that knows to be, and candidates.
    #[new]
    fn new(
        root: &Position,
        worst: bool,
        turns: Option<u32>,
        bytes: usize,
        familiar: Option<&Coach>,
    ) -> PyResult<Self> {
        let objective = if worst { Objective::Worst } else { Objective::Total };
        let pool = familiar.map(|coach| coach.inner.familiar_words()).transpose().map_err(relay)?;
        let budget = Budget { turns, bytes, guesses: engine::MAX_WORDS };
        let inner = engine::planner(&root.inner, pool, objective, budget);
        Ok(Self { inner, root: root.with(root.inner.clone()) })
    }

    /// Like `openers`, for several fixed guesses, which have commas between them.
    fn openings(
        &self,
        py: Python<'_>,
        length: usize,
        count: usize,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<Vec<String>> {
        let find = |watch: &_| self.inner.openings(length, count, watch);
        let openings = run(py, self.root.threads, tick.as_ref(), find)?;
        Ok(openings.iter().map(|words| self.root.spell_all(words).join(",")).collect())
    }

    fn partners(&self) -> Vec<String> {
        self.root.spell_all(self.inner.partners())
    }

    /// Like `compare`, for such openings. A span is of pairs.
    fn compare_openings(
        &self,
        py: Python<'_>,
        task: Task,
        effort: &str,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<Vec<(String, Price)>> {
        let (root, effort) = (&self.root, effort_named(effort)?);
        let words = |opening: &String| opening.split(',').map(|text| root.word(text)).collect();
        let listed: Vec<Vec<_>> = task.words.iter().map(words).collect::<PyResult<_>>()?;
        let openings = match task.span {
            Some((start, end)) => Openings::Pairs(start as usize..end as usize),
            None => Openings::These(&listed),
        };
        let cutoff = task.cutoff.map(Into::into);
        let ranked = run(py, root.threads, tick.as_ref(), |watch| {
            self.inner.compare_openings(&openings, task.keep, cutoff.as_ref(), effort, watch)
        })?;
        let spell = |(price, words): (engine::Price, Vec<_>)| {
            (root.spell_all(&words).join(","), price.into())
        };
        Ok(ranked.into_iter().map(spell).collect())
    }

    fn openers(
        &self,
        py: Python<'_>,
        count: usize,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<Vec<String>> {
        let words =
            run(py, self.root.threads, tick.as_ref(), |watch| self.inner.openers(count, watch))?;
        Ok(self.root.spell_all(&words))
    }

    fn solve(
        &self,
        py: Python<'_>,
        fixed: Vec<String>,
        then: Vec<(String, String)>,
        effort: &str,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<()> {
        let (root, effort) = (&self.root, effort_named(effort)?);
        let then = then.iter().map(|(secret, guess)| Ok((root.word(secret)?, root.word(guess)?)));
        let opening =
            Opening { fixed: &root.words(&fixed)?, then: &then.collect::<PyResult<Vec<_>>>()? };
        run(py, root.threads, tick.as_ref(), |watch| self.inner.solve(opening, effort, watch))
    }

    fn compare(
        &self,
        py: Python<'_>,
        task: Task,
        effort: &str,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<Vec<(String, Price)>> {
        let (root, effort) = (&self.root, effort_named(effort)?);
        let after = task.after.iter().map(|(guess, feedback)| root.turn(guess, feedback));
        let (after, words) = (&after.collect::<PyResult<Vec<_>>>()?, root.words(&task.words)?);
        let entrants = match task.span {
            Some((start, end)) => Entrants::Strings(start..end),
            None if words.is_empty() => Entrants::All,
            None => Entrants::Words(&words),
        };
        let what =
            Comparison { after, entrants, keep: task.keep, cutoff: task.cutoff.map(Into::into) };
        let ranked =
            run(py, root.threads, tick.as_ref(), |watch| self.inner.compare(&what, effort, watch))?;
        Ok(ranked.into_iter().map(|(price, word)| (root.spell(&word), price.into())).collect())
    }

    /// After a proof with those `fixed` guesses, the text of its certificate.
    fn certificate(
        &self,
        py: Python<'_>,
        played: &str,
        fixed: Vec<String>,
        limits: Limits,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<Vec<u8>> {
        let subject = Subject {
            played,
            fixed: &fixed,
            most_lines: limits.lines,
            most_bytes: limits.size,
            most_steps: wordsieve_checker::MAX_STEPS,
            most_memory: limits.memory,
        };
        let write = |watch: &_| self.inner.certificate(subject, watch);
        run(py, self.root.threads, tick.as_ref(), write).map(String::into_bytes)
    }

    /// The opener, total and longest game of the best tree so far.
    fn leader(&self) -> Option<(String, usize, usize)> {
        let tree = self.inner.best()?;
        let lengths = || tree.iter().map(Vec::len);
        Some((self.root.spell(tree.first()?.first()?), lengths().sum(), lengths().max()?))
    }

    fn tree(&self) -> Option<Vec<Vec<String>>> {
        self.inner.best().map(|tree| tree.iter().map(|path| self.root.spell_all(path)).collect())
    }
}
