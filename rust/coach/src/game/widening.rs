//! A game with more secrets than its own. Real games have answers that our lists lack.

use std::sync::Arc;

use wordsieve_core::Position;

use super::setting::{Setting, Setup};
use crate::error::Error;
use crate::records::Widening;

impl Widening {
    /// The game that advice is for when no secret fits: every allowed guess is a secret in it.
    pub fn of(setting: &Setting) -> Self {
        let game = setting.game();
        let setup = &setting.setup;
        // The boards that some answer still fits go on expecting one.
        let expects_secrets = setup.answers.is_empty() && setup.boards > 1;
        let answers =
            if expects_secrets { game.spell_all(game.secrets()) } else { setup.answers.clone() };
        Self {
            secrets: game.spell_all(game.guesses()),
            weights: setting.beliefs.weights_of_all_guesses(game),
            answers,
        }
    }
}

/// The setting of the widened game, if that is another game.
pub(crate) fn widened(setting: &Setting) -> Option<Setting> {
    let game = setting.game();
    if game.is_free() || game.guesses().len() == game.secrets().len() {
        return None;
    }
    let Widening { secrets, weights, answers } = Widening::of(setting);
    let wider_game = game.with_secrets(&secrets, &weights).ok()?;
    let setup = Setup { answers, ..setting.setup.clone() };
    let mut wider = Setting::new(Position::start(Arc::new(wider_game)), setup).ok()?;
    wider.beliefs.take_familiarity_of(&setting.beliefs);
    Some(wider)
}

/// The setting with one more `secret`, which is as unlikely as any.
pub(crate) fn with_secret(setting: &Setting, secret: &str) -> Result<Setting, Error> {
    let game = setting.game();
    let mut secrets = game.spell_all(game.secrets());
    secrets.push(secret.to_owned());
    let mut weights = game.weights().to_vec();
    weights.extend(game.weights().iter().min());
    let wider_game = game.with_secrets(&secrets, &weights)?;
    Setting::new(Position::start(Arc::new(wider_game)), setting.setup.clone())
}
