//! What the games of a crowd show of each word.

use wordsieve_core::Word;

use super::games::{Games, PLAYERS, Wins};
use super::tastes::{Tastes, known_words, openers};
use crate::error::Error;
use crate::game::Setting;
use crate::records::Difficulty;
use crate::wording;

/// A percentile is a place among at most so many likely answers, evenly spaced in the alphabet.
const YARDSTICK: usize = 150;

/// Simulated players. Each opens with a popular word, and then guesses words that fit.
#[derive(Debug, Clone, Copy)]
pub struct Crowd<'a> {
    setting: &'a Setting,
    /// What sways their choices.
    pub tastes: Tastes,
    /// The same seed always gives the same games.
    pub seed: u64,
}

impl<'a> Crowd<'a> {
    /// The crowd that reviews use.
    pub fn of(setting: &'a Setting) -> Self {
        Self { setting, tastes: Tastes::FITTED, seed: 0 }
    }

    /// That of each of `words`; or with none, of every likely answer, the hardest first.
    ///
    /// # Errors
    /// If a word is not one of the game's.
    pub fn difficulty(&self, words: &[String]) -> Result<Vec<Difficulty>, Error> {
        let setting = self.setting;
        let asked: Vec<Word> =
            words.iter().map(|text| self.answer(text)).collect::<Result<_, _>>()?;
        let scope = setting.beliefs.scope(&setting.start);
        let likely: Vec<Word> = scope.candidates().copied().collect();
        let yardstick: Vec<Word> = scope.thinned(YARDSTICK).candidates().copied().collect();
        let listed = if asked.is_empty() { likely } else { asked };
        let wins = self.play(&[&listed[..], &yardstick].concat(), None);

        let mut means: Vec<f64> =
            yardstick.iter().map(|&one| self.summary(one, &wins).mean).collect();
        means.sort_by(|one, other| other.total_cmp(one));
        let of_word = |word: Word| {
            if scope.is_candidate(&word) { self.summary(word, &wins) } else { self.alone(word) }
        };
        let mut found: Vec<Difficulty> = listed.into_iter().map(of_word).collect();
        if words.is_empty() {
            found.sort_by(|one, other| other.mean.total_cmp(&one.mean));
        }
        for one in &mut found {
            let harder = means.partition_point(|&mean| mean > one.mean);
            let not_easier = means.partition_point(|&mean| mean >= one.mean);
            one.percentile = 100.0 - 50.0 * (harder + not_easier) as f64 / means.len() as f64;
        }
        Ok(found)
    }

    /// That of one `answer` but for its percentile, which takes far longer to find.
    pub(crate) fn alone(&self, answer: Word) -> Difficulty {
        self.summary(answer, &self.play(&[answer], Some(answer)))
    }

    fn answer(&self, text: &str) -> Result<Word, Error> {
        let setting = self.setting;
        let word = setting.word(text)?;
        let is_graded = !setting.game().has_names() || setting.start.is_candidate(&word);
        if !setting.is_listed(text) || !is_graded {
            return Err(wording::game::no_answer(text, &setting.setup.name));
        }
        Ok(word)
    }

    /// Plays the `answers`. Each must be a word that the players know, or the `extra` one.
    fn play(&self, answers: &[Word], extra: Option<Word>) -> Wins {
        let Self { setting, tastes, seed } = *self;
        let mut known = known_words(setting, &tastes, extra);
        for answer in answers {
            if let Ok(at) = known.binary_search_by_key(answer, |one| one.word) {
                known[at].is_wanted = true;
            }
        }
        let games = Games {
            game: setting.game(),
            openers: &openers(setting, &known),
            slips: tastes.slips,
            seed,
            limit: setting.setup.limit,
        };
        games.play(&known)
    }

    /// All but the percentile.
    fn summary(&self, word: Word, wins: &Wins) -> Difficulty {
        let mut counts = wins.get(&word).cloned().unwrap_or_default();
        if let Some(limit) = self.setting.setup.limit {
            counts.resize(limit as usize, 0);
        }
        let lost = PLAYERS - counts.iter().sum::<u32>();
        let guesses: u32 =
            counts.iter().chain([&lost]).zip(1..).map(|(count, at)| count * at).sum();
        let share = |count: u32| f64::from(count) / f64::from(PLAYERS);
        Difficulty {
            word: self.setting.game().spell(&word),
            mean: share(guesses),
            histogram: counts.into_iter().map(share).collect(),
            lost: share(lost),
            percentile: 0.0,
        }
    }
}
