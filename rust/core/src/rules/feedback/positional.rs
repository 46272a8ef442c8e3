//! The colouring of the puzzle on codingame.com: a tile's colour depends on no other tile.

use crate::rules::word::Word;

/// Whether the tile `at` that place, which is not green, is yellow.
pub(super) fn is_yellow(guess: &Word, secret: &Word, at: usize, length: usize) -> bool {
    secret.count(guess[at], length) > 0
}

/// The fewest copies that the secret has of a letter with so many green and yellow tiles. Any
/// number of yellows may all point at one copy, even at a green one.
pub(super) fn copies_shown(green: usize, yellow: usize) -> usize {
    green.max(yellow.min(1))
}
