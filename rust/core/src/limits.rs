//! The largest game that the engine takes.

/// The fewest letters in a word.
pub const MIN_LENGTH: usize = 2;
/// The most letters in a word.
pub const MAX_LENGTH: usize = 12;
/// The most different letters in a game.
pub const MAX_LETTERS: usize = 255;
/// The most words in a game, secrets and other guesses together.
pub const MAX_WORDS: usize = 200_000;
