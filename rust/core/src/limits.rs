//! The largest game that the engine takes.

/// The fewest letters in a word.
pub const MIN_LENGTH: usize = 2;
/// The most letters in a word.
pub const MAX_LENGTH: usize = 12;
/// The most different letters in a game.
pub const MAX_LETTERS: usize = 255;
/// The most words in a game, secrets and other guesses together.
pub const MAX_WORDS: usize = 200_000;
/// The most boards in a game.
pub const MAX_BOARDS: usize = 32;
/// Whatever the limit, a game this long is going in circles: even guessing candidates at random
/// needs no more guesses than the alphabet has letters, and one for each further board.
pub const LONGEST_GAME: usize = 300;
