//! An outcome as one number of guesses, so that outcomes can be subtracted.

use crate::advice::planning::Outcome;

/// A lost game counts as this many guesses more than it takes to finish.
const LOSS: f64 = 10.0;

/// How the outcomes of one turn are valued.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    Usual,
    /// After the last turn, it no longer matters how many more guesses a lost game would take.
    LastTurn,
}

impl Scale {
    pub fn with_turns_left(turns: Option<u32>) -> Self {
        if turns == Some(1) { Self::LastTurn } else { Self::Usual }
    }

    /// The mean guesses of some games of that `weight`, with the lost ones counting more.
    pub fn value(self, outcome: Outcome, weight: u64) -> f64 {
        let guesses = match self {
            Self::Usual => outcome.guesses,
            Self::LastTurn => weight + outcome.lost,
        };
        (guesses as f64 + LOSS * outcome.lost as f64) / weight as f64
    }

    /// What a guess costs against ours. Saving guesses never makes up for a risk.
    pub fn cost(self, mut theirs: Outcome, ours: Outcome, weight: u64) -> f64 {
        if theirs.lost < ours.lost {
            return 0.0;
        }
        if theirs.lost > ours.lost {
            theirs.guesses = theirs.guesses.max(ours.guesses);
        }
        let more = self.value(theirs, weight) - self.value(ours, weight);
        more.max(0.0)
    }
}
