//! The turns of earlier games that are worth another try.

use crate::records::{Dated, Trap};
use crate::wording::practice as say;

/// A turn is a trap if it cost so many guesses.
const COSTLY: f64 = 0.1;
/// The traps that are offered.
const OFFERED: usize = 5;

impl Trap {
    /// The costliest turns of `games`, one for a game at most. An opener is no trap.
    pub fn all_in(games: &[Dated]) -> Vec<Self> {
        let mut found = Vec::new();
        for (game, dated) in games.iter().enumerate() {
            let Some(review) = &dated.review else { continue };
            let later = review.turns.iter().enumerate().skip(1);
            let worst = later.max_by(|(_, one), (_, other)| one.cost.total_cmp(&other.cost));
            if let Some((played, turn)) = worst
                && turn.cost >= COSTLY
            {
                let about = say::trap(&review.turns[..played], turn);
                found.push((turn.cost, Self { game, played, about }));
            }
        }
        found.sort_by(|(cost, _), (other_cost, _)| other_cost.total_cmp(cost));
        found.into_iter().take(OFFERED).map(|(_, trap)| trap).collect()
    }
}
