//! Rating one move against the best of all guesses, for judging other players and openers.

use wordsieve_core::Watch;

use crate::advice::appraiser::{Appraiser, Ground, Outcome, Proof};
use crate::error::Error;
use crate::records::Played;
use crate::review::measures::cost;
use crate::setting::Coach;

impl Coach {
    /// What `guess` costs against the best of all guesses after `turns`, as a review counts it.
    ///
    /// # Errors
    /// If the turns cannot be read or leave no word, if nothing can be proven, or if stopped.
    pub fn given_away(&self, turns: &[Played], guess: &str, watch: &Watch) -> Result<f64, Error> {
        let (history, guess) = (&self.replay(turns)?.histories[0], self.word(guess)?);
        let scope = self.beliefs.scope(&self.after(history), 1);
        let left = self.turns_left(history.len()).filter(|&left| left > 0);
        if scope.is_empty() {
            return Err(Error::Refused("no word fits those turns; check their colours".into()));
        }
        // One of two words is always best guessed, so the other guesses need no thought.
        let pool = (scope.size() <= 2).then(Vec::new);
        let ground = Ground::new(&scope, pool, left, usize::MAX);
        let appraiser = Appraiser::new(&ground, watch);
        let best = self.memos.optimum.get_or(history.clone(), || -> Result<Outcome, Error> {
            let (Proof::Safe(best) | Proof::Unsafe(Some(best))) = appraiser.prove(None)? else {
                return Err(wordsieve_core::Error::CannotProveFreeGuesses.into());
            };
            Ok(appraiser.rate(best, None, false)?.outcome)
        })?;
        let theirs = appraiser.rate(guess, None, false)?.outcome;
        Ok(cost(theirs, best, scope.weights().sum(), left == Some(1)))
    }

    /// The mean guesses of a plan that opens with `word`, as the ranks of openers count them.
    /// `None` if it is no legal guess, or no plan was found to win every game in time.
    ///
    /// # Errors
    /// If it has the wrong length, or if stopped.
    pub fn opener_cost(&self, word: &str, watch: &Watch) -> Result<Option<f64>, Error> {
        let word = self.word(word)?;
        if !self.game().allows(&word) {
            return Ok(None);
        }
        let scope = self.beliefs.scope(&self.start, 1);
        let ground = Ground::new(&scope, None, self.setup.limit, usize::MAX);
        let guesses = Appraiser::new(&ground, watch).planned(&word)?;
        Ok(guesses.map(|guesses| guesses as f64 / scope.weights().sum::<u64>() as f64))
    }
}
