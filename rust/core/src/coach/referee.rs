//! Rating one move exactly, for judging other players.

use super::records::Played;
use super::review::cost;
use super::setting::Coach;
use crate::error::Error;
use crate::search::{Appraiser, Ground, Outcome, Proof};
use crate::watch::Watch;

impl Coach {
    /// What `guess` costs against the best of all guesses after `turns`, as a review counts it.
    ///
    /// # Errors
    /// If the turns cannot be read or leave no word, if nothing can be proven, or if stopped.
    pub fn given_away(&self, turns: &[Played], guess: &str, watch: &Watch) -> Result<f64, Error> {
        let (history, guess) = (&self.replay(turns)?.histories[0], self.word(guess)?);
        let scope = self.beliefs.scope(&self.after(history), 1);
        let left = self.turns_left(history.len()).filter(|&left| left > 0);
        if scope.candidates.is_empty() {
            return Err(Error::Refused("no word fits those turns; check their colours".into()));
        }
        // One of two words is always best guessed, so the other guesses need no thought.
        let pool = (scope.candidates.len() <= 2).then(Vec::new);
        let ground = Ground::new(&scope, pool, left, usize::MAX);
        let appraiser = Appraiser::new(&ground, watch);
        let best = self.memos.optimum.get_or(history.clone(), || -> Result<Outcome, Error> {
            let (Proof::Safe(best) | Proof::Unsafe(Some(best))) = appraiser.prove(None)? else {
                return Err(Error::CannotProveFreeGuesses);
            };
            Ok(appraiser.rate(best, None, false)?.outcome)
        })?;
        let theirs = appraiser.rate(guess, None, false)?.outcome;
        Ok(cost(theirs, best, scope.weights().sum(), left == Some(1)))
    }
}
