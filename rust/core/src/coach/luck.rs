//! What the colours of a turn gave, against what they might have.

use super::memo::Answer;
use super::question::Question;
use super::review::Reviewer;
use super::skill::value;
use crate::error::Stopped;
use crate::rules::{Position, Word};
use crate::search::{Appraiser, Outcome};

/// Values that are closer than this are the same but for rounding.
const NOISE: f64 = 1e-9;

/// What the colours gave.
pub(super) struct Fortune {
    pub gain: f64,
    pub luck: f64,
    /// Whether no sure win was left.
    pub is_trapped: bool,
    /// Whether every secret in scope gives them.
    pub is_certain: bool,
}

impl Reviewer<'_> {
    /// How the colours that the tried guess drew compare with those that it might have.
    pub(super) fn fortune(
        &self,
        before: &[Word],
        position: &Position,
        answer: &Answer,
        is_last: bool,
    ) -> Result<Fortune, Stopped> {
        let guess = answer.tried[0].word;
        let mut groups = answer.tried[0].groups.clone();
        if groups.is_empty() {
            // A stored opener comes without its groups.
            let rate = || {
                let ground =
                    Question::new(self.coach, position, 0, self.only_familiar).ground(false);
                Appraiser::new(&ground, self.watch).rate(guess, Some(1), true)
            };
            groups = self.coach.memos.openers.get_or((guess, self.only_familiar), rate)?.groups;
        }
        let feedback = self.coach.game().feedback(&guess, &self.secret);
        let (outcome, weight) = match groups.iter().find(|group| group.feedback == feedback) {
            Some(group) => (group.outcome, group.weight),
            None => self.beyond_scope(&[before, &[guess]].concat())?,
        };
        let drawn = value(outcome, weight, is_last);
        let mut fortune = Fortune {
            gain: 0.0,
            luck: 0.0,
            is_trapped: outcome.lost > 0,
            is_certain: groups.len() == 1 && groups[0].feedback == feedback,
        };
        for group in &groups {
            let chance = group.weight as f64 / answer.weight as f64;
            let worse_by = value(group.outcome, group.weight, is_last) - drawn;
            fortune.gain += chance * worse_by;
            fortune.luck +=
                chance * if worse_by.abs() < NOISE { 0.5 } else { f64::from(worse_by > 0.0) };
        }
        Ok(fortune)
    }

    /// The outcome, the last of `guesses` included, where that left no secret that was in scope.
    fn beyond_scope(&self, guesses: &[Word]) -> Result<(Outcome, u64), Stopped> {
        if guesses.last() == Some(&self.secret) {
            return Ok((Outcome { lost: 0, guesses: 1 }, 1));
        }
        let Answer { ranked, weight, .. } = self.answer(guesses, &[])?;
        let is_over = self.coach.setup.limit == Some(guesses.len() as u32);
        let lost = if is_over { weight } else { ranked[0].outcome.lost };
        Ok((Outcome { lost, guesses: ranked[0].outcome.guesses + weight }, weight))
    }
}
