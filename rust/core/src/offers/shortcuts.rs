//! What a rule may know without a search. A proof rests on each of these being true.

use super::guess::Guess;

/// A rule that leaves a method out is searched in full there.
pub(crate) trait Shortcuts: Send + Sync {
    /// Drops the `guesses` that can never do better than one that is kept, on `secrets` or on any
    /// part of them. It keeps the secrets themselves, the reserved guesses, and the order.
    fn drop_needless(&self, _guesses: &mut Vec<Guess>, _secrets: &[u32]) {}

    /// The symmetries of a position with those `secrets`, if it has any. They must depend on
    /// nothing else, and keep both the weights and the legal guesses.
    fn symmetries(&self, _secrets: &[u32]) -> Option<Box<dyn Symmetries>> {
        None
    }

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

/// Some ways to change every word alike that leave a position as it was. A guess and its image
/// under one of them cost the same, so they are of one *kind*.
pub(crate) trait Symmetries: Send + Sync {
    /// A guess of the same kind, which is never higher, and which is its own `first_like`.
    fn first_like(&self, guess: Guess) -> Guess;

    /// Whether `guess` is its own `first_like`, which is quicker to tell.
    fn is_first(&self, guess: Guess) -> bool;

    /// Each symmetry as a certificate writes it.
    fn written(&self) -> Vec<String>;

    /// Whether one of those alone turns `guess` into a lower one, so that a checker skips it.
    fn checker_skips(&self, guess: Guess) -> bool;
}

/// Whether `guess` is the one of its kind that a search tries.
pub(crate) fn is_first(symmetries: Option<&dyn Symmetries>, guess: Guess) -> bool {
    symmetries.is_none_or(|symmetries| symmetries.is_first(guess))
}

/// The shortcuts of a rule that offers none.
pub(super) struct NoShortcuts;

impl Shortcuts for NoShortcuts {}
