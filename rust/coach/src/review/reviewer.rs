//! A whole game, judged.

use std::sync::Arc;

use wordsieve_core::{Watch, Word};

use super::luck::luck_of_game;
use super::playthrough::Playthrough;
use super::secret::secret_of;
use super::turn::{Stage, judge_all};
use super::turning_point::turning_point;
use crate::advice::Adviser;
use crate::advice::planning::Strategist;
use crate::beliefs::Vocabulary;
use crate::calendar::puzzle_on;
use crate::error::Error;
use crate::game::{check, with_secret};
use crate::records::{Played, Review, Turn};
use crate::typical::Crowd;
use crate::wording::review::{self as say, Ending};

/// Judges games against the advice of an [`Adviser`].
#[derive(Debug, Clone, Copy)]
pub struct Reviewer<'a> {
    pub(crate) adviser: &'a Adviser,
    vocabulary: Vocabulary,
    is_exact: bool,
    illegal: usize,
}

impl<'a> Reviewer<'a> {
    /// One who measures a player against the best play with that `vocabulary`.
    pub fn new(adviser: &'a Adviser, vocabulary: Vocabulary) -> Self {
        Self { adviser, vocabulary, is_exact: false, illegal: 0 }
    }

    /// If `is_exact`, one who proves every figure, however long that takes.
    #[must_use]
    pub fn exact_if(self, is_exact: bool) -> Self {
        Self { is_exact, ..self }
    }

    /// One for a game that also had so many `illegal` replies, each of which wasted a turn.
    #[must_use]
    pub fn wasting(self, illegal: usize) -> Self {
        Self { illegal, ..self }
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
        let word = setting.word(secret)?;
        let is_added = !setting.start.is_candidate(&word);
        let wider = is_added.then(|| with_secret(setting, secret)).transpose()?;
        let wider = wider.map(|setting| Strategist::new(Arc::new(setting)));
        let strategist = wider.as_ref().unwrap_or(&self.adviser.strategist);
        let mut review = review(&self.play(strategist, secret, watch)?, guesses, self.illegal)?;
        if is_added {
            review.notices.insert(0, say::secret_added(secret));
        }
        let crowd = if setting.is_listed(secret) { setting } else { &strategist.setting };
        review.typical = Crowd::of(crowd).alone(crowd.word(secret)?).mean;
        review.about_typical = say::about_typical(review.typical);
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
        let judged = judge_all(&play, guesses, Stage::GoingOn)?;
        Ok(judged.into_iter().map(|one| one.turn).collect())
    }

    fn play<'p>(
        self,
        strategist: &'p Strategist,
        secret: &str,
        watch: &'p Watch,
    ) -> Result<Playthrough<'p>, Error> {
        let secret = strategist.setting.word(secret)?;
        let Self { vocabulary, is_exact, .. } = self;
        Ok(Playthrough { strategist, secret, vocabulary, is_exact, watch })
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

fn review(play: &Playthrough, guesses: &[String], illegal: usize) -> Result<Review, Error> {
    let setting = play.setting();
    let words = setting.words(guesses)?;
    let mut played = Vec::new();
    for (text, word) in guesses.iter().zip(&words) {
        played.push(Played { guess: text.clone(), feedback: play.row(word) });
    }
    let notices = check(setting, &played)?;

    let judged = judge_all(play, guesses, Stage::Over)?;
    let turns: Vec<Turn> = judged.iter().map(|one| one.turn.clone()).collect();
    let sum = |figure: fn(&Turn) -> f64| turns.iter().map(figure).sum::<f64>();
    let saved = sum(|turn| turn.saved);
    let skills: Vec<f64> = turns.iter().filter_map(|turn| turn.skill).collect();

    let ours = play.our_game()?;
    let secret = setting.game().spell(&play.secret);
    let length = turns.len() + illegal;
    let ending = ending(play, &words, length);
    let mut review = Review {
        won: ending == Ending::Won,
        headline: say::headline(ending, length),
        result: say::result(ending, &secret, length),
        turning_point: turning_point(&judged),
        skill: mean_percent(&skills).unwrap_or(100),
        luck: percent(luck_of_game(saved)),
        our_mean: judged[0].best_mean,
        illegal,
        regret: sum(|turn| turn.regret) + illegal as f64,
        risk: sum(|turn| turn.risk),
        saved,
        cost: sum(|turn| turn.cost),
        gain: sum(|turn| turn.gain),
        ours: setting.game().spell_all(&ours),
        our_feedback: ours.iter().map(|word| play.row(word)).collect(),
        secret,
        turns,
        notices,
        ..Review::default()
    };
    put_in_words(&mut review, !setting.game().has_names());
    Ok(review)
}

fn put_in_words(review: &mut Review, has_colours: bool) {
    review.skill_word = say::skill_in_a_word(review.skill).into();
    review.luck_word = say::luck_in_a_word(review.luck).into();
    review.about_skill = say::about_skill(review);
    review.about_luck = say::about_luck(review);
    review.summary = say::summary(review, has_colours);
    if review.won {
        review.about_length = say::about_length(review);
    }
}

fn ending(play: &Playthrough, guesses: &[Word], length: usize) -> Ending {
    if guesses.last() != Some(&play.secret) {
        Ending::NotFound
    } else if play.setting().setup.limit.is_some_and(|limit| length > limit as usize) {
        Ending::TooLate
    } else {
        Ending::Won
    }
}

/// The mean of some shares, out of 100, if there are any.
fn mean_percent(shares: &[f64]) -> Option<u8> {
    (!shares.is_empty()).then(|| percent(shares.iter().sum::<f64>() / shares.len() as f64))
}

#[allow(clippy::cast_sign_loss, reason = "shares are not negative")]
fn percent(share: f64) -> u8 {
    (100.0 * share).round() as u8
}
