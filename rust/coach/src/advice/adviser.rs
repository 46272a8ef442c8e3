//! The advice after some turns.

use std::sync::{Arc, OnceLock};

use wordsieve_core::{Position, Watch};

use super::planning::Strategist;
use super::suggestions::advice_on;
use super::typos::corrections;
use super::words_left::words_left;
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::{Replay, Setting, widened};
use crate::records::{Advice, Ask, Played};
use crate::wording::advice as say;

/// Gives advice in one game. It keeps what it works out, so one should serve many games.
#[derive(Debug)]
pub struct Adviser {
    pub(crate) strategist: Strategist,
    /// That of the widened game, once it is needed, if there is such a game.
    wider: OnceLock<Option<Strategist>>,
}

/// Some turns, played in the game that they fit.
pub(super) struct Fit<'a> {
    pub strategist: &'a Strategist,
    pub replay: Replay,
    pub is_widened: bool,
}

impl Adviser {
    /// An adviser that has worked out nothing yet.
    pub fn new(setting: Arc<Setting>) -> Self {
        Self { strategist: Strategist::new(setting), wider: OnceLock::new() }
    }

    /// An adviser for the same game with other `weights`, one for each secret in order. It says
    /// just what a new one would, but shares with this one the work that holds for both.
    ///
    /// # Errors
    /// If they make no game.
    pub fn reweighted(&self, weights: &[u64]) -> Result<Self, Error> {
        let game = self.setting().game();
        let game = game.with_secrets(&game.spell_all(game.secrets()), weights)?;
        let setting = Setting::new(Position::start(Arc::new(game)), self.setting().setup.clone())?;
        Ok(Self {
            strategist: self.strategist.reweighted(Arc::new(setting)),
            wider: OnceLock::new(),
        })
    }

    /// The game that it advises on.
    pub fn setting(&self) -> &Setting {
        &self.strategist.setting
    }

    /// The advice after `turns`. If no secret fits them, it is for all allowed guesses instead.
    ///
    /// # Errors
    /// If a turn cannot be read, if this game cannot grant what is asked, or if stopped.
    pub fn advise(&self, turns: &[Played], ask: &Ask, watch: &Watch) -> Result<Advice, Error> {
        let setting = self.setting();
        self.require_possible(ask)?;
        let corrections = corrections(setting, turns, &Replay::of(setting, turns)?);
        let fit = self.fit(turns)?;
        let advice = advice_on(fit.strategist, &fit.replay, ask, watch)?;
        let trouble = if fit.is_widened {
            Some(say::WIDENED.to_owned())
        } else {
            say::stuck(&advice.stuck, setting.setup.boards)
        };
        Ok(Advice { widened: fit.is_widened, trouble, corrections, ..advice })
    }

    /// What can be said after `turns` without a search: the `boards` and the `likely` words.
    ///
    /// # Errors
    /// If a turn cannot be read.
    pub fn describe(&self, turns: &[Played]) -> Result<Advice, Error> {
        let replay = Replay::of(self.setting(), turns)?;
        Ok(words_left(self.setting(), &replay.boards))
    }

    /// Plays `turns` in this game; or, if no secret fits them and some guess does, in the wider one.
    pub(super) fn fit(&self, turns: &[Played]) -> Result<Fit<'_>, Error> {
        let replay = Replay::of(self.setting(), turns)?;
        if replay.is_stuck()
            && let Some(wider) = self.wider()
        {
            let replay = Replay::of(&wider.setting, turns)?;
            if !replay.is_stuck() {
                return Ok(Fit { strategist: wider, replay, is_widened: true });
            }
        }
        Ok(Fit { strategist: &self.strategist, replay, is_widened: false })
    }

    fn wider(&self) -> Option<&Strategist> {
        let wider = self.wider.get_or_init(|| {
            let setting = widened(self.setting())?;
            Some(Strategist::new(Arc::new(setting)))
        });
        wider.as_ref()
    }

    fn require_possible(&self, ask: &Ask) -> Result<(), Error> {
        let setting = self.setting();
        let game = setting.game();
        setting.require(Vocabulary::familiar_if(ask.familiar))?;
        if ask.exact && setting.setup.boards > 1 {
            return Err(say::no_proof_on_boards());
        }
        if ask.exact && game.is_free() && game.is_hard() && !ask.familiar {
            return Err(say::no_proof_of_free_guesses());
        }
        Ok(())
    }
}
