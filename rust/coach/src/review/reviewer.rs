//! A whole game, judged.

use std::sync::Arc;

use wordsieve_core::{LONGEST_GAME, Watch, Word};

use super::playthrough::Playthrough;
use super::secret::secret_of;
use super::turn::{Stage, judge};
use crate::advice::Adviser;
use crate::advice::planning::{Shortlist, Strategist};
use crate::beliefs::Vocabulary;
use crate::calendar::puzzle_on;
use crate::error::Error;
use crate::game::{check, with_secret};
use crate::records::{Played, Review, Turn};
use crate::wording::review::{self as say, Ending};

/// Judges games against the advice of an [`Adviser`].
#[derive(Debug, Clone, Copy)]
pub struct Reviewer<'a> {
    pub(crate) adviser: &'a Adviser,
    vocabulary: Vocabulary,
}

impl<'a> Reviewer<'a> {
    /// One who measures a player against the best play with that `vocabulary`.
    pub fn new(adviser: &'a Adviser, vocabulary: Vocabulary) -> Self {
        Self { adviser, vocabulary }
    }

    /// Judges `guesses`. Unless a `secret` is given, the last of them won.
    ///
    /// # Errors
    /// If they are no game, if familiar words are wanted but not known, or if stopped.
    pub fn review(
        self,
        guesses: &[String],
        secret: Option<&str>,
        watch: &Watch,
    ) -> Result<Review, Error> {
        let setting = self.adviser.setting();
        setting.require(self.vocabulary)?;
        let secret = secret_of(setting, guesses, secret)?;
        if setting.start.is_candidate(&setting.word(secret)?) {
            return review(&self.play(&self.adviser.strategist, secret, watch)?, guesses);
        }
        let wider = Strategist::new(Arc::new(with_secret(setting, secret)?));
        let mut review = review(&self.play(&wider, secret, watch)?, guesses)?;
        review.notices.insert(0, say::secret_added(secret));
        Ok(review)
    }

    /// The turns of a game that goes on. Their comments name no word that may still be the `secret`.
    pub(crate) fn turns_so_far(
        self,
        guesses: &[String],
        secret: &str,
        watch: &Watch,
    ) -> Result<Vec<Turn>, Error> {
        let play = self.play(&self.adviser.strategist, secret, watch)?;
        let words = play.setting().words(guesses)?;
        let mut turns = Vec::new();
        for (at, text) in guesses.iter().enumerate() {
            let before = &words[..at];
            let shortlist = play.shortlist(before, &[words[at]])?;
            turns.push(judge(&play, before, text, &shortlist, Stage::GoingOn)?);
        }
        Ok(turns)
    }

    fn play<'p>(
        self,
        strategist: &'p Strategist,
        secret: &str,
        watch: &'p Watch,
    ) -> Result<Playthrough<'p>, Error> {
        let secret = strategist.setting.word(secret)?;
        Ok(Playthrough { strategist, secret, vocabulary: self.vocabulary, watch })
    }
}

impl Review {
    /// With the number of the daily puzzle of that `day`, written as YYYY-MM-DD, in its summary.
    #[must_use]
    pub fn numbered(mut self, day: &str) -> Self {
        if let Some(puzzle) = puzzle_on(day) {
            self.summary = say::numbered(puzzle, &self.summary);
        }
        self
    }
}

fn review(play: &Playthrough, guesses: &[String]) -> Result<Review, Error> {
    let setting = play.setting();
    let words = setting.words(guesses)?;
    let mut played = Vec::new();
    for (text, word) in guesses.iter().zip(&words) {
        played.push(Played { guess: text.clone(), feedback: play.row(word) });
    }
    let notices = check(setting, &played)?;

    let mut turns = Vec::new();
    let mut ours = Vec::new();
    for (at, text) in guesses.iter().enumerate() {
        let before = &words[..at];
        let shortlist = play.shortlist(before, &[words[at]])?;
        if ours == before {
            ours.push(unprompted(play, before, &shortlist)?);
        }
        turns.push(judge(play, before, text, &shortlist, Stage::Over)?);
    }
    while ours.last() != Some(&play.secret) && ours.len() < LONGEST_GAME {
        ours.push(play.our_guess(&ours)?);
    }

    let secret = setting.game().spell(&play.secret);
    let ending = ending(play, &words);
    let cost = turns.iter().map(|turn| turn.cost).sum();
    let gain = turns.iter().map(|turn| turn.gain).sum();
    let skills: Vec<f64> = turns.iter().filter_map(|turn| turn.skill).collect();
    let lucks: Vec<f64> = turns.iter().filter(|turn| !turn.forced).map(|turn| turn.luck).collect();
    let mut review = Review {
        won: ending == Ending::Won,
        headline: say::headline(ending, turns.len(), ours.len()),
        result: say::result(ending, &secret, turns.len()),
        skill: mean_percent(&skills).unwrap_or(100),
        luck: mean_percent(&lucks).unwrap_or(50),
        about_skill: say::about_skill(cost),
        about_luck: say::about_luck(gain),
        ours: setting.game().spell_all(&ours),
        our_feedback: ours.iter().map(|word| play.row(word)).collect(),
        summary: String::new(),
        secret,
        turns,
        cost,
        gain,
        notices,
    };
    review.summary = say::summary(&review, !setting.game().has_names());
    Ok(review)
}

/// What we would have played: the player's guess may have beaten our estimates, and so come first.
fn unprompted(play: &Playthrough, before: &[Word], shortlist: &Shortlist) -> Result<Word, Error> {
    let first = shortlist.best().word;
    if first != shortlist.tried[0].word || shortlist.is_proven() {
        return Ok(first);
    }
    play.our_guess(before)
}

fn ending(play: &Playthrough, guesses: &[Word]) -> Ending {
    if guesses.last() != Some(&play.secret) {
        Ending::NotFound
    } else if play.setting().setup.limit.is_some_and(|limit| guesses.len() > limit as usize) {
        Ending::TooLate
    } else {
        Ending::Won
    }
}

/// The mean of some shares, out of 100, if there are any.
#[allow(clippy::cast_sign_loss, reason = "shares are not negative")]
fn mean_percent(shares: &[f64]) -> Option<u8> {
    if shares.is_empty() {
        return None;
    }
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    Some((100.0 * mean).round() as u8)
}
