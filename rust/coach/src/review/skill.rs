//! What there is to say of a choice: what it cost, why, and what kind of slip it was.

use wordsieve_core::{Position, Word, split};

use super::scale::Scale;
use crate::advice::planning::{Outcome, Rating};
use crate::wording::turn::{Reason, Slip};

/// A cost below this many guesses is not worth a word.
const NEGLIGIBLE: f64 = 0.02;
/// A word with more than this chance of being the answer is one that a player should have tried.
const LIKELY: f64 = 0.4;

/// The player's guess beside ours.
pub(super) struct Choice<'a> {
    /// The secrets that both were rated for.
    pub scope: &'a Position,
    pub theirs: &'a Rating,
    pub ours: &'a Rating,
    pub scale: Scale,
}

impl Choice<'_> {
    /// Its regret and its risk as one number, where a lost game counts ten more guesses.
    pub fn cost(&self) -> f64 {
        self.scale.cost(self.their_outcome(), self.ours.outcome, self.scope.weight())
    }

    /// The mean guesses still to play with the best guess.
    pub fn best_mean(&self) -> f64 {
        self.mean(self.best_outcome().guesses)
    }

    /// The guesses that it adds on average.
    pub fn regret(&self) -> f64 {
        self.mean(self.theirs.outcome.guesses) - self.best_mean()
    }

    /// The chance of losing that it adds.
    pub fn risk(&self) -> f64 {
        self.mean(self.their_outcome().lost - self.best_outcome().lost)
    }

    /// The chance of losing with it.
    pub fn chance_of_losing(&self) -> f64 {
        self.mean(self.their_outcome().lost)
    }

    /// A plan that loses shows no risk, unless it is known that every plan does.
    fn their_outcome(&self) -> Outcome {
        let Self { theirs, ours, .. } = self;
        let lost = if theirs.safe.is_none() { ours.outcome.lost } else { theirs.outcome.lost };
        Outcome { lost, ..theirs.outcome }
    }

    /// The player may beat us with a word that we would not suggest.
    fn best_outcome(&self) -> Outcome {
        self.ours.outcome.min(self.their_outcome())
    }

    fn mean(&self, total: u64) -> f64 {
        total as f64 / self.scope.weight() as f64
    }

    pub fn reason(&self) -> Reason {
        let Self { scope, theirs, ours, .. } = self;
        let can_win = scope.is_candidate(&theirs.word);
        let can_lose = theirs.safe == Some(false);
        if scope.size() == 1 {
            if can_win { Reason::OnlyWord } else { Reason::MissedOnlyWord }
        } else if can_lose && ours.safe == Some(true) {
            Reason::Risked
        } else if self.cost() < NEGLIGIBLE {
            if can_win && self.tests_only_itself() { Reason::CoinFlip } else { Reason::AsGood }
        } else if can_lose && theirs.outcome.lost > ours.outcome.lost {
            Reason::Riskier
        } else if !can_win && self.chance(&ours.word) > LIKELY {
            Reason::NoCandidate
        } else {
            Reason::Slower
        }
    }

    /// What kind of slip it was, if it was one, after the guesses `before` it against `secret`.
    pub fn slip(&self, before: &[Word], secret: &Word) -> Option<Slip> {
        let theirs = &self.theirs.word;
        let ours = &self.ours.word;
        let has_grey = |word| self.has_grey_letter(word, before, secret);
        let can_win = |word| self.scope.is_candidate(word);
        Some(match self.reason() {
            Reason::OnlyWord | Reason::CoinFlip | Reason::AsGood => return None,
            _ if before.is_empty() => Slip::Opener,
            Reason::Risked | Reason::Riskier => Slip::Risk,
            _ if self.scope.game().has_tiles() && has_grey(theirs) && !has_grey(ours) => {
                Slip::GreyLetter
            }
            _ if can_win(ours) && !can_win(theirs) => Slip::NoCandidate,
            _ if can_win(theirs) && !can_win(ours) => Slip::TooSoon,
            _ => Slip::Split,
        })
    }

    /// Whether all that the player's guess can show, in time, is whether it is the answer.
    fn tests_only_itself(&self) -> bool {
        self.scale == Scale::LastTurn || split(self.scope, &self.theirs.word).len() == 2
    }

    fn chance(&self, word: &Word) -> f64 {
        self.scope.weight_of(word).unwrap_or(0) as f64 / self.scope.weight() as f64
    }

    /// Whether `word` has a letter that was played `before`, and is not in the `secret`.
    fn has_grey_letter(&self, word: &Word, before: &[Word], secret: &Word) -> bool {
        let length = self.scope.game().length();
        word.bytes()[..length].iter().any(|&letter| {
            let was_played = before.iter().any(|guess| guess.count(letter, length) > 0);
            was_played && secret.count(letter, length) == 0
        })
    }
}
