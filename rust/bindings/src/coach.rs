//! The coach and a game in progress. Their records cross over as dicts.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use wordsieve_coach::{
    self as engine, Advice, Adviser, Ask, Crowd, Dated, Difficulty, Entered, Heading, Log, Outlook,
    Overview, Played, Referee, Review, Reviewer, Setting, Setup, Tastes, Vocabulary, Widening,
};

use crate::errors::relay;
use crate::game::Position;
use crate::running::{Lane, run};

type History = Vec<(String, String)>;

fn played(history: History) -> Vec<Played> {
    history.into_iter().map(|(guess, feedback)| Played { guess, feedback }).collect()
}

/// Calls a Python function from text to the game's spelling of it.
fn speller<'a>(spell: &'a Bound<'_, PyAny>) -> impl Fn(&str) -> String + 'a {
    |text| spell.call1((text,)).and_then(|word| word.extract()).unwrap_or_default()
}

#[pyclass(frozen, module = "wordsieve._native")]
pub struct Coach {
    pub setting: Arc<Setting>,
    adviser: Adviser,
    referee: Referee,
    threads: usize,
}

#[pymethods]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists by value")]
impl Coach {
    #[new]
    fn new(
        start: &Position,
        name: String,
        limit: Option<u32>,
        boards: usize,
        answers: Vec<String>,
        well_known: Vec<String>,
    ) -> PyResult<Self> {
        let setup = Setup { name, limit, boards, answers, well_known };
        let setting = Arc::new(Setting::new(start.inner.clone(), setup).map_err(relay)?);
        let adviser = Adviser::new(setting.clone());
        let referee = Referee::new(setting.clone());
        Ok(Self { setting, adviser, referee, threads: start.threads })
    }

    fn describe(&self, history: History) -> PyResult<Advice> {
        self.adviser.describe(&played(history)).map_err(relay)
    }

    fn advise(
        &self,
        py: Python<'_>,
        history: History,
        ask: Ask,
        tick: Option<Py<PyAny>>,
    ) -> PyResult<Advice> {
        let turns = played(history);
        run(py, Lane::quick(self.threads), tick.as_ref(), |watch| {
            self.adviser.advise(&turns, &ask, watch)
        })
    }

    /// The `wishes` are for familiar words and for proofs. With `weights`, those
    /// take the place of the game's own.
    fn review(
        &self,
        py: Python<'_>,
        guesses: Vec<String>,
        secret: Option<&str>,
        wishes: (bool, bool),
        illegal: usize,
        weights: Option<Vec<u64>>,
    ) -> PyResult<Review> {
        let (familiar, exact) = wishes;
        run(py, Lane::quick(self.threads), None, |watch| {
            let reweighted =
                weights.map(|weights| self.adviser.reweighted(&weights)).transpose()?;
            let adviser = reweighted.as_ref().unwrap_or(&self.adviser);
            Reviewer::new(adviser, Vocabulary::familiar_if(familiar))
                .exact_if(exact)
                .wasting(illegal)
                .review(&guesses, secret, watch)
        })
    }

    /// Only the script that fits the `tastes` gives any.
    fn difficulty(
        &self,
        py: Python<'_>,
        words: Vec<String>,
        seed: u64,
        tastes: Option<[f64; 5]>,
    ) -> PyResult<Vec<Difficulty>> {
        let mut crowd = Crowd::of(&self.setting);
        crowd.seed = seed;
        if let Some([for_common_words, for_common_letters, for_repeats, for_inflections, slips]) =
            tastes
        {
            crowd.tastes = Tastes {
                for_common_words,
                for_common_letters,
                for_repeats,
                for_inflections,
                slips,
            };
        }
        run(py, Lane::quick(self.threads), None, |_| crowd.difficulty(&words))
    }

    fn read_log(&self, text: &str, spell: &Bound<'_, PyAny>) -> PyResult<Log> {
        Log::read(&self.setting, text, &speller(spell)).map_err(relay)
    }

    fn given_away(&self, py: Python<'_>, history: History, guess: &str) -> PyResult<f64> {
        let turns = played(history);
        run(py, Lane::quick(self.threads), None, |watch| {
            self.referee.given_away(&turns, guess, watch)
        })
    }

    fn outlooks(
        &self,
        py: Python<'_>,
        history: History,
        wasted: usize,
        guess: Option<&str>,
    ) -> PyResult<Vec<Outlook>> {
        let turns = played(history);
        run(py, Lane::quick(self.threads), None, |watch| {
            self.referee.outlooks(&turns, wasted, guess, watch)
        })
    }

    fn ignored(&self, history: History, guess: &str) -> PyResult<Vec<String>> {
        self.referee.ignored(&played(history), guess).map_err(relay)
    }

    fn require_familiar(&self) -> PyResult<()> {
        self.setting.familiar_words().map(drop).map_err(relay)
    }

    fn widening(&self) -> Widening {
        Widening::of(&self.setting)
    }

    fn likely_secrets(&self) -> Vec<String> {
        self.setting.likely_secrets()
    }

    fn optimum(&self, py: Python<'_>) -> PyResult<String> {
        run(py, Lane::quick(self.threads), None, |watch| engine::optimum_line(&self.setting, watch))
    }

    fn opening(
        &self,
        py: Python<'_>,
        familiar: bool,
        kept: usize,
        considered: usize,
    ) -> PyResult<String> {
        run(py, Lane::quick(self.threads), None, |watch| {
            engine::opening_line(
                &self.setting,
                Vocabulary::familiar_if(familiar),
                kept,
                considered,
                watch,
            )
        })
    }
}

#[pyclass(module = "wordsieve._native")]
pub struct Session(engine::Session);

#[pymethods]
impl Session {
    #[new]
    fn new(coach: &Coach, text: &str, spell: &Bound<'_, PyAny>) -> PyResult<Self> {
        engine::Session::of(coach.setting.clone(), text, &speller(spell)).map(Self).map_err(relay)
    }

    fn change_coach(&mut self, coach: &Coach) {
        self.0.change_setting(coach.setting.clone());
    }

    fn enter(
        &mut self,
        text: &str,
        suggested: Option<&str>,
        spell: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        self.0.enter(text, suggested, &speller(spell)).map_err(relay)
    }

    fn finish(&self) -> PyResult<()> {
        self.0.finish().map_err(relay)
    }

    fn undo(&mut self) -> PyResult<()> {
        self.0.undo().map_err(relay)
    }

    fn heading(&self) -> Option<Heading> {
        self.0.heading()
    }

    fn entered(&self) -> PyResult<Entered> {
        self.0.entered().map_err(relay)
    }
}

#[pyfunction]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists by value")]
pub fn overview(games: Vec<Dated>, limit: Option<u32>) -> Overview {
    Overview::of(&games, limit)
}

/// The weight in the daily game of each guess, given the lists of guesses, original answers and
/// all answers, and each past answer with its age in days.
#[pyfunction]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists by value")]
pub fn daily_weights(
    lists: [Vec<PyBackedStr>; 3],
    past: Vec<(PyBackedStr, Option<u32>)>,
) -> Vec<u64> {
    let [guesses, original, answers] =
        lists.each_ref().map(|words| words.iter().map(AsRef::as_ref).collect::<Vec<&str>>());
    let past: Vec<_> = past.iter().map(|(word, age)| (word.as_ref(), *age)).collect();
    engine::daily_weights(&guesses, &original, &answers, &past)
}
