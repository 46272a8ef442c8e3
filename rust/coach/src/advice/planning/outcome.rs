//! How the games after a guess end.

use std::iter::Sum;

use wordsieve_core::{Feedback, Word};

/// How some games end, each counted by its weight. The least is the best.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outcome {
    /// The games that pass the limit.
    pub lost: u64,
    /// Their guesses from the root of the search, with lost games played to their end.
    pub guesses: u64,
}

impl Sum for Outcome {
    fn sum<I: Iterator<Item = Self>>(outcomes: I) -> Self {
        let mut sum = Self::default();
        for outcome in outcomes {
            sum.lost += outcome.lost;
            sum.guesses += outcome.guesses;
        }
        sum
    }
}

/// What is known of an outcome, besides that some strategy reaches it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Certainty {
    /// No strategy does better.
    Exact,
    /// Some may do better, but none wins every game in time.
    Trap,
    /// Some may do better.
    Estimate,
}

/// The candidates that give one feedback, and how their games end.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Group {
    pub feedback: Feedback,
    pub weight: u64,
    pub outcome: Outcome,
    pub(super) certainty: Certainty,
}

impl Group {
    /// Whether no strategy wins all its games in time.
    fn is_trap(&self) -> bool {
        match self.certainty {
            Certainty::Exact => self.outcome.lost > 0,
            Certainty::Trap => true,
            Certainty::Estimate => false,
        }
    }
}

/// A guess, and the best strategy that was found to follow it.
#[derive(Debug, Clone)]
pub(crate) struct Rating {
    pub word: Word,
    pub outcome: Outcome,
    /// Whether no strategy that begins with it does better.
    pub is_exact: bool,
    /// Whether some strategy that begins with it wins every game in time, if that was settled.
    pub safe: Option<bool>,
    /// Empty for a stored opener.
    pub groups: Vec<Group>,
}

impl Rating {
    pub(super) fn of(word: Word, groups: Vec<Group>) -> Self {
        let outcome: Outcome = groups.iter().map(|group| group.outcome).sum();
        let is_exact = groups.iter().all(|group| group.certainty == Certainty::Exact);
        let safe = if outcome.lost == 0 {
            Some(true)
        } else if groups.iter().any(Group::is_trap) {
            Some(false)
        } else {
            None
        };
        Self { word, outcome, is_exact, safe, groups }
    }
}
