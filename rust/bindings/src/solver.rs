//! Planning and proving.

use pyo3::prelude::*;
use wordsieve_core::{
    self as engine, Budget, Effort, Entrant, Entrants, Guess, Objective, Opening, Question, Subject,
};

use crate::checker::Limits;
use crate::coach::Coach;
use crate::errors::{refuse, relay};
use crate::game::Position;
use crate::running::{Lane, run};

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
            engine::Price::Total(total) | engine::Price::Loss(_, total) => Self::Total(total),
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

/// Openings as Python writes them, how many numbered ones follow, and how many of those share work.
type Field = (Vec<String>, u128, u128);

/// An opening of several guesses is written with commas between them.
#[pyclass(frozen, module = "wordsieve._native")]
pub struct Solver {
    inner: engine::Solver,
    root: Position,
}

impl Solver {
    fn guess(&self, text: &str) -> PyResult<Guess> {
        self.root.word(text).map(Guess::from)
    }

    fn guesses(&self, texts: &[impl AsRef<str>]) -> PyResult<Vec<Guess>> {
        texts.iter().map(|text| self.guess(text.as_ref())).collect()
    }

    fn spell_all(&self, guesses: &[Guess]) -> Vec<String> {
        guesses.iter().map(|&guess| self.root.spell(&guess.into())).collect()
    }
}

#[pymethods]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists and objects by value")]
impl Solver {
    /// With a `familiar` coach, it guesses only the words that that knows to be, and candidates.
    #[new]
    fn new(
        root: &Position,
        worst: bool,
        turns: Option<u32>,
        bytes: usize,
        familiar: Option<&Coach>,
    ) -> PyResult<Self> {
        let total =
            if root.inner.game().is_weighted() { Objective::Weighted } else { Objective::Total };
        let objective = if worst { Objective::Worst } else { total };
        let pool =
            familiar.map(|coach| coach.setting.familiar_words()).transpose().map_err(relay)?;
        let budget = Budget { turns, bytes, guesses: engine::MAX_WORDS };
        let inner = engine::Solver::new(&root.inner, pool, objective, budget);
        Ok(Self { inner, root: root.clone() })
    }

    fn openers(&self, py: Python<'_>, count: usize) -> PyResult<Vec<String>> {
        let openers =
            run(py, Lane::slow(self.root.threads), None, |watch| self.inner.openers(count, watch))?;
        Ok(self.spell_all(&openers))
    }

    fn partners(&self) -> Vec<String> {
        self.spell_all(self.inner.partners())
    }

    fn field(
        &self,
        py: Python<'_>,
        length: usize,
        top: usize,
        effort: &str,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<Field> {
        let effort = effort_named(effort)?;
        let find = |watch: &_| self.inner.field(length, top, effort, watch);
        let field = run(py, Lane::slow(self.root.threads), tick.as_ref(), find)?;
        let listed = field.listed.iter().map(|opening| self.spell_all(opening).join(","));
        Ok((listed.collect(), field.numbered, field.run))
    }

    /// The best of a task's openings, which have so many guesses each.
    fn compare(
        &self,
        py: Python<'_>,
        task: Task,
        length: usize,
        effort: &str,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<Vec<(String, Price)>> {
        let mut place = self.inner.root();
        for (guess, feedback) in &task.after {
            place =
                self.inner.after(&place, self.guess(guess)?, self.root.feedback(guess, feedback)?);
        }
        let read = |opening: &String| self.guesses(&opening.split(',').collect::<Vec<_>>());
        let openings = task.words.iter().map(read).collect::<PyResult<Vec<_>>>()?;
        let openers: Vec<Entrant> = openings.iter().map(|opening| opening[0].into()).collect();
        let entrants = match (length, task.span) {
            (1, Some((start, end))) => Entrants::Strings(start..end),
            (1, None) if openers.is_empty() => Entrants::Best,
            (1, None) => Entrants::These(&openers),
            (_, Some((start, end))) => Entrants::Pairs(start as usize..end as usize),
            (_, None) => Entrants::Openings(&openings),
        };
        let question = Question {
            place: &place,
            entrants,
            keep: task.keep,
            cutoff: task.cutoff.map(Into::into),
            effort: effort_named(effort)?,
        };
        let compare = |watch: &_| self.inner.compare(&question, watch);
        let leaders =
            run(py, Lane::slow(self.root.threads), tick.as_ref(), compare)?.leaders.into_iter();
        Ok(leaders
            .map(|(price, guesses)| (self.spell_all(&guesses).join(","), price.into()))
            .collect())
    }

    fn plan(
        &self,
        py: Python<'_>,
        fixed: Vec<String>,
        then: Vec<(String, String)>,
        effort: &str,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<()> {
        let effort = effort_named(effort)?;
        let then = then.iter().map(|(secret, guess)| Ok((self.guess(secret)?, self.guess(guess)?)));
        let opening =
            Opening { fixed: &self.guesses(&fixed)?, then: &then.collect::<PyResult<Vec<_>>>()? };
        run(py, Lane::slow(self.root.threads), tick.as_ref(), |watch| {
            self.inner.plan(opening, effort, watch)
        })
    }

    fn drop_stragglers(
        &self,
        py: Python<'_>,
        fixed: Vec<String>,
        effort: &str,
        allowance: usize,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<()> {
        let effort = effort_named(effort)?;
        let opening = Opening { fixed: &self.guesses(&fixed)?, then: &[] };
        let shorten = |watch: &_| self.inner.drop_stragglers(opening, effort, allowance, watch);
        run(py, Lane::slow(self.root.threads), tick.as_ref(), shorten)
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
        run(py, Lane::slow(self.root.threads), tick.as_ref(), write).map(String::into_bytes)
    }

    /// The opener, total and longest game of the best tree so far.
    fn leader(&self) -> Option<(String, usize, usize)> {
        let tree = self.inner.best_tree()?;
        let opener = self.root.spell(&(*tree.first()?.first()?).into());
        let lengths = || tree.iter().map(Vec::len);
        Some((opener, lengths().sum(), lengths().max()?))
    }

    /// The best tree so far. Its `fixed` guesses are spelled as they were given, since a free guess
    /// may have letters that the game has no number for.
    fn tree(&self, fixed: Vec<String>) -> Option<Vec<Vec<String>>> {
        let spell = |path: &Vec<Guess>| {
            let given = fixed.len().min(path.len());
            [&fixed[..given], &self.spell_all(&path[given..])].concat()
        };
        Some(self.inner.best_tree()?.iter().map(spell).collect())
    }
}
