//! Advice, reviews and typed turns.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use wordsieve_core::{self as engine, Ask, Lore, Notation};

use crate::boards::Boards;
use crate::errors::refuse;
use crate::game::Position;
use crate::running::run;

#[derive(IntoPyObject)]
struct Suggestion {
    word: String,
    expected: f64,
    largest: usize,
    chance: f64,
    familiar: Option<bool>,
    safe: Option<bool>,
    win_chance: Option<f64>,
}

#[derive(IntoPyObject)]
struct Advice {
    suggestions: Vec<Suggestion>,
    familiar: Option<Suggestion>,
    tried: Vec<Suggestion>,
    safe: Option<bool>,
    proven: bool,
}

#[derive(FromPyObject)]
enum Asked {
    One(Py<Position>),
    Several(Py<Boards>),
}

/// Our choice, the expected guesses, the cost, the luck and the comment.
type Turn = (String, f64, f64, Option<f64>, String);
type Review = (Vec<Turn>, u8, u8, Vec<String>, String);

#[pyclass(frozen, module = "wordsieve._native")]
pub struct Coach(engine::Coach);

#[pymethods]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists by value")]
impl Coach {
    #[new]
    fn new(
        start: &Position,
        limit: Option<u32>,
        answers: Vec<String>,
        openers: Vec<(String, f64)>,
    ) -> PyResult<Self> {
        let openers = openers.iter().map(|(word, mean)| Ok((start.word(word)?, *mean)));
        let lore = Lore::of(
            start.inner.game(),
            &start.words(&answers)?,
            openers.collect::<PyResult<_>>()?,
        );
        Ok(Self(engine::Coach { lore, limit }))
    }

    fn knows_familiar(&self) -> bool {
        self.0.lore.knows_familiar()
    }

    fn likeliest(&self, position: &Position, count: usize) -> Vec<String> {
        self.0
            .lore
            .likeliest(&position.inner, count)
            .iter()
            .map(|one| position.spell(&one.0))
            .collect()
    }

    /// `how` is the guesses played, the suggestions wanted, and the patience.
    fn advise(
        &self,
        py: Python<'_>,
        asked: Asked,
        how: (u32, usize, usize),
        familiar: bool,
        tried: Vec<String>,
    ) -> PyResult<Advice> {
        let (position, boards) = match &asked {
            Asked::One(position) => (position.get(), None),
            Asked::Several(boards) => (&boards.get().start, Some(&boards.get().inner)),
        };
        let ask = Ask {
            played: how.0,
            top: how.1,
            patience: how.2,
            familiar,
            tried: &position.words(&tried)?,
        };
        let advice = run(py, position.threads, None, |watch| match boards {
            Some(boards) => boards.advise(&self.0, &ask, watch),
            None => self.0.advise(&position.inner, &ask, watch),
        })?;
        let spell = |one: engine::Suggestion| {
            let engine::Suggestion { word, expected, largest, chance, familiar, safe, win_chance } =
                one;
            Suggestion {
                word: position.spell(&word),
                expected,
                largest,
                chance,
                familiar,
                safe,
                win_chance,
            }
        };
        Ok(Advice {
            suggestions: advice.suggestions.into_iter().map(spell).collect(),
            familiar: advice.familiar.map(spell),
            tried: advice.tried.into_iter().map(spell).collect(),
            safe: advice.safe,
            proven: advice.proven,
        })
    }

    /// The turns, the skill, the luck, our own guesses, and the summary.
    fn review(
        &self,
        py: Python<'_>,
        start: &Position,
        guesses: Vec<String>,
        secret: &str,
    ) -> PyResult<Review> {
        let (guesses, secret) = (start.words(&guesses)?, start.word(secret)?);
        let review = run(py, start.threads, None, |watch| {
            engine::review(&self.0, &start.inner, &guesses, &secret, watch)
        })?;
        let spell = |turn: engine::Turn| {
            (start.spell(&turn.best), turn.expected, turn.cost, turn.luck, turn.comment)
        };
        Ok((
            review.turns.into_iter().map(spell).collect(),
            review.skill,
            review.luck,
            start.spell_all(&review.ours),
            review.summary,
        ))
    }
}

/// The guesses as typed, the feedback, and whether there was a header.
#[pyfunction]
pub fn read_typed(
    position: &Position,
    text: &str,
    find: &Bound<'_, PyAny>,
    wants_feedback: bool,
    has_boards: bool,
) -> PyResult<(Vec<String>, Vec<String>, bool)> {
    let (game, is_listed) = (position.inner.game(), &|word: &str| {
        find.call1((word,)).is_ok_and(|found| !found.is_none())
    });
    let typed =
        Notation { game, is_listed, wants_feedback, has_boards }.read(text).map_err(refuse)?;
    let spell = |rows: &Vec<engine::Feedback>| {
        rows.iter().map(|row| row.spell(game.length())).collect::<Vec<_>>().join("/")
    };
    Ok((typed.guesses, typed.feedback.iter().map(spell).collect(), typed.has_header))
}

/// The turn and the corrected feedback of the likeliest mistyped tiles.
#[pyfunction]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists by value")]
pub fn corrections(
    start: &Position,
    history: Vec<(String, String)>,
) -> PyResult<Vec<(usize, String)>> {
    let history = history.iter().map(|turn| start.turn(&turn.0, &turn.1));
    let found = engine::corrections(&start.inner, &history.collect::<PyResult<Vec<_>>>()?);
    Ok(found
        .iter()
        .map(|one| (one.turn, one.feedback.spell(start.inner.game().length())))
        .collect())
}

/// The weight in the daily game of each guess, given the lists of guesses, original answers and
/// all answers.
#[pyfunction]
#[allow(clippy::needless_pass_by_value, reason = "PyO3 extracts lists by value")]
pub fn daily_weights(lists: [Vec<PyBackedStr>; 3]) -> Vec<u64> {
    let [guesses, original, answers] =
        lists.each_ref().map(|words| words.iter().map(AsRef::as_ref).collect::<Vec<&str>>());
    engine::daily_weights(&guesses, &original, &answers)
}
