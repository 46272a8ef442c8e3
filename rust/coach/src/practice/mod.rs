//! A game against a hidden secret, and the turns of earlier games that are worth another try.

use wordsieve_core::Watch;
use xxhash_rust::xxh3::xxh3_64;

use crate::error::Error;
use crate::records::{Dated, Practice, Trap};
use crate::setting::Coach;
use crate::wording::{self, upper};

/// A turn is a trap if it cost so many guesses. So many are offered.
const COSTLY: f64 = 0.1;
const TRAPS: usize = 5;

impl Trap {
    /// The costliest turns of `games`, one for a game at most. An opener is no trap.
    pub fn all_in(games: &[Dated]) -> Vec<Self> {
        let mut found = Vec::new();
        for (game, dated) in games.iter().enumerate() {
            let Some(review) = &dated.review else { continue };
            let later = review.turns.iter().enumerate().skip(1);
            let worst = later.max_by(|one, other| one.1.cost.total_cmp(&other.1.cost));
            if let Some((played, turn)) = worst.filter(|(_, turn)| turn.cost >= COSTLY) {
                let before: Vec<_> =
                    review.turns[..played].iter().map(|t| upper(&t.guess)).collect();
                let (before, guess) = (before.join(", "), upper(&turn.guess));
                let about = format!("After {before}, your {guess} cost {:.2} guesses.", turn.cost);
                found.push((turn.cost, Self { game, played, about }));
            }
        }
        found.sort_by(|one, other| other.0.total_cmp(&one.0));
        found.into_iter().take(TRAPS).map(|(_, trap)| trap).collect()
    }
}

impl Coach {
    /// A secret in scope, drawn by weight with that `seed`. It gives the `guesses` the colours that
    /// the secret of an `earlier` game did.
    ///
    /// # Errors
    /// If a word cannot be read, or no secret is like that.
    pub fn draw(&self, guesses: &[String], earlier: &str, seed: u32) -> Result<String, Error> {
        let mut position = self.start.clone();
        for guess in guesses {
            let guess = self.word(guess)?;
            position = position.after(&guess, self.game().feedback(&guess, &self.word(earlier)?));
        }
        let secrets = self.chances(&self.beliefs.scope(&position, 1), usize::MAX);
        let total: f64 = secrets.iter().map(|(_, chance)| chance).sum();
        let mut point = total * xxh3_64(&seed.to_le_bytes()) as f64 / u64::MAX as f64;
        let drawn = secrets.iter().find(|(_, chance)| {
            point -= chance;
            point < 0.0
        });
        let drawn = drawn.or(secrets.first()).map(|(word, _)| word.clone());
        drawn.ok_or(Error::Refused("no word of this game fits that one; choose another".into()))
    }

    /// Plays `guesses` against `secret`, one that was [drawn](Self::draw), and judges them.
    ///
    /// # Errors
    /// If the last is not a legal guess, or if stopped.
    pub fn practise(
        &self,
        guesses: &[String],
        secret: &str,
        only_familiar: bool,
        watch: &Watch,
    ) -> Result<Practice, Error> {
        let answer = self.word(secret)?;
        if self.start.weight_of(&answer).is_none() {
            return Err(Error::Refused("the words have changed; start a new game".into()));
        }
        let mut position = self.start.clone();
        for (at, text) in guesses.iter().enumerate() {
            if let Some(objection) = self.objection(&position, text)?
                && at + 1 == guesses.len()
            {
                return Err(Error::Refused(objection.message));
            }
            let guess = self.word(text)?;
            position = position.after(&guess, self.game().feedback(&guess, &answer));
        }
        let turns = self.judge_discreetly(guesses, secret, only_familiar, watch)?;
        let is_won = turns.last().is_some_and(|turn| turn.feedback.chars().all(|one| one == 'g'));
        let reveal = |ending: String| {
            if is_won { ending } else { format!("{ending} The answer was {}.", upper(secret)) }
        };
        Ok(Practice {
            left: self.count(&position).left() + ".",
            ending: wording::ending(is_won, turns.len(), self.setup.limit).map(reveal),
            turns,
        })
    }
}
