//! What a rule may know without a search. A proof rests on each of these being true.

use super::guess::Guess;

/// A rule that leaves a method out is searched in full there.
pub(crate) trait Shortcuts: Send + Sync {
    /// Drops the `guesses` that can never do better than one that is kept, on `secrets` or on any
    /// part of them. It keeps the secrets themselves, the reserved guesses, and the order.
    fn drop_needless(&self, _guesses: &mut Vec<Guess>, _secrets: &[u32]) {}

    /// Whether `secrets` are a *chain*: every guess singles out some of them and leaves all the
    /// others in one group, and each of the secrets, as a guess, singles out only itself.
    fn is_chain(&self, _secrets: &[u32]) -> bool {
        false
    }

    /// For a chain, the guesses that serve its heaviest secrets best.
    fn chain_guesses(&self, _secrets: &[u32]) -> Vec<Guess> {
        Vec::new()
    }
}

/// The shortcuts of a rule that offers none.
pub(super) struct NoShortcuts;

impl Shortcuts for NoShortcuts {}
