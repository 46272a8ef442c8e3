//! Ways to count groups. The plain ones here ask the rule about one guess and one secret at a time.

use std::sync::Arc;

use super::guess::Guess;
use super::rule::Rule;
use crate::error::Stopped;
use crate::kernels::Layout;
use crate::kernels::any::{Row, Survey, Tally};
use crate::rules::LANES;
use crate::watch::Watch;

/// Is told a guess and how many groups it makes, and returns how many the next must make.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(Guess, usize) -> usize;

/// Each method must give just what [`Rule::feedback`] would.
pub(crate) trait Kernels: Send + Sync {
    /// Lays out some `secrets`, for grading one guess after another.
    fn grader<'a>(&'a self, secrets: &'a [u32]) -> Box<dyn Grader + 'a>;

    /// Lays out some `guesses`, for surveying one set of secrets after another.
    fn lineup(self: Arc<Self>, guesses: &[Guess]) -> Arc<dyn Lineup>;

    /// Surveys some `guesses` that are needed only once.
    fn survey(
        &self,
        guesses: &[Guess],
        secrets: &[u32],
        survey: &mut Survey,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        let grader = self.grader(secrets);
        survey.one_by_one(|at| watch.check().map(|()| grader.count_groups(guesses[at])))
    }

    /// Whether counting the groups of every guess is quick for so many secrets.
    fn can_survey(&self, _secrets: usize) -> bool {
        true
    }
}

/// Some secrets, ready to be sorted into groups.
pub(crate) trait Grader: Sync {
    /// Has `tally` take the feedback of each secret.
    fn grade(&self, guess: Guess, tally: &mut Tally);

    fn count_groups(&self, guess: Guess) -> usize {
        Tally::with(|tally| {
            self.grade(guess, tally);
            tally.last_sizes().len()
        })
    }
}

impl Grader for Layout {
    fn grade(&self, guess: Guess, tally: &mut Tally) {
        Layout::grade(self, &guess.into(), tally);
    }

    fn count_groups(&self, guess: Guess) -> usize {
        Tally::with(|tally| Layout::count_groups(self, &guess.into(), tally))
    }
}

/// Some guesses, ready to be surveyed.
pub(crate) trait Lineup: Send + Sync {
    fn survey(&self, secrets: &[u32], survey: &mut Survey, watch: &Watch) -> Result<(), Stopped>;

    /// Fills a row for each of `secrets` with a code for each guess from `first` on. Two secrets
    /// get the same code if they give the same feedback. It is asked only where that fits a byte.
    fn write_codes(&self, first: usize, secrets: &[u32], rows: &mut [Row]);
}

/// The kernels of a rule that offers none.
pub(super) struct Plain(pub Arc<dyn Rule>);

impl Kernels for Plain {
    fn grader<'a>(&'a self, secrets: &'a [u32]) -> Box<dyn Grader + 'a> {
        Box::new(PlainGrader { rule: &*self.0, secrets })
    }

    fn lineup(self: Arc<Self>, guesses: &[Guess]) -> Arc<dyn Lineup> {
        Arc::new(PlainLineup { kernels: self, guesses: guesses.to_vec() })
    }
}

struct PlainGrader<'a> {
    rule: &'a dyn Rule,
    secrets: &'a [u32],
}

impl Grader for PlainGrader<'_> {
    fn grade(&self, guess: Guess, tally: &mut Tally) {
        let codes = self.secrets.iter().map(|&secret| self.rule.feedback(guess, secret).0);
        tally.take(codes, self.rule.kinds_of_feedback());
    }
}

struct PlainLineup {
    kernels: Arc<Plain>,
    guesses: Vec<Guess>,
}

impl Lineup for PlainLineup {
    fn survey(&self, secrets: &[u32], survey: &mut Survey, watch: &Watch) -> Result<(), Stopped> {
        self.kernels.survey(&self.guesses, secrets, survey, watch)
    }

    fn write_codes(&self, first: usize, secrets: &[u32], rows: &mut [Row]) {
        let rule = &self.kernels.0;
        for (row, &secret) in rows.iter_mut().zip(secrets) {
            for (at, &guess) in self.guesses[first..].iter().take(size_of::<Row>()).enumerate() {
                row[at / LANES].0[at % LANES] = rule.feedback(guess, secret).0 as u8;
            }
        }
    }
}
