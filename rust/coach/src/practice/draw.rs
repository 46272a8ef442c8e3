//! Choosing the secret of a game of practice.

use xxhash_rust::xxh3::xxh3_64;

use crate::error::Error;
use crate::game::Setting;
use crate::wording::practice as say;

/// A secret in scope, drawn by weight with that `seed`. It gives the `guesses` the colours that the
/// secret of an `earlier` game did.
///
/// # Errors
/// If a word cannot be read, or no secret is like that.
pub fn draw_secret(
    setting: &Setting,
    guesses: &[String],
    earlier: &str,
    seed: u32,
) -> Result<String, Error> {
    let mut position = setting.start.clone();
    for guess in setting.words(guesses)? {
        let feedback = setting.game().feedback(&guess, &setting.word(earlier)?);
        position = position.after(&guess, feedback);
    }
    let secrets = setting.chances(&setting.beliefs.scope(&position), usize::MAX);
    let total: f64 = secrets.iter().map(|(_, chance)| chance).sum();
    let mut point = total * xxh3_64(&seed.to_le_bytes()) as f64 / u64::MAX as f64;
    for (word, chance) in &secrets {
        point -= chance;
        if point < 0.0 {
            return Ok(word.clone());
        }
    }
    // Rounding may leave the point just past the last word.
    secrets.first().map(|(word, _)| word.clone()).ok_or_else(say::no_secret_fits)
}
