//! Ratings that are proven, however long that takes. Unlike advice, they allow every word.

use wordsieve_core::{Feedback, Position, Watch, Word};

use super::appraiser::{Patience, Safety, appraise};
use super::memo::Memo;
use super::optima::{optimum, stored_optimum};
use super::outcome::Rating;
use super::problem::Problem;
use super::solvers::Solvers;
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::{History, Setting};

/// The turns so far, and the words that may follow.
type Key = (Vec<(Word, Feedback)>, Vocabulary);

/// What has been proven in one game.
#[derive(Debug, Default)]
pub(crate) struct Proofs {
    best: Memo<Key, Rating>,
    rated: Memo<(Key, Word), Rating>,
}

impl Proofs {
    /// The best of all guesses after `history`, which must leave candidates.
    pub fn best(
        &self,
        setting: &Setting,
        history: &History,
        vocabulary: Vocabulary,
        watch: &Watch,
    ) -> Result<Rating, Error> {
        self.best.get_or((history.to_vec(), vocabulary), || {
            let position = setting.after(history);
            let problem = problem(setting, &position, history, vocabulary);
            stored_optimum(&problem).map_or_else(|| optimum(&problem, watch), Ok)
        })
    }

    /// How the games end with `word` and then the best play.
    pub fn rating(
        &self,
        setting: &Setting,
        history: &History,
        word: Word,
        vocabulary: Vocabulary,
        watch: &Watch,
    ) -> Result<Rating, Error> {
        self.rated.get_or(((history.to_vec(), vocabulary), word), || {
            let position = setting.after(history);
            let ground = problem(setting, &position, history, vocabulary).whole_ground();
            appraise(&Solvers::new(&ground, watch), word, Patience::Endless, Safety::Unknown)
        })
    }
}

fn problem<'a>(
    setting: &'a Setting,
    position: &'a Position,
    history: &History,
    vocabulary: Vocabulary,
) -> Problem<'a> {
    match vocabulary {
        Vocabulary::Any => Problem::with_every_word(setting, position, history.len()),
        Vocabulary::Familiar => Problem::new(setting, position, history.len(), vocabulary),
    }
}
