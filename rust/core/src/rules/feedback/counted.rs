//! Wordle's colouring: each copy of a letter in the secret colours one tile at most.

use crate::rules::word::Word;

/// Whether the tile `at` that place, which is not green, is yellow. Greens have first claim on the
/// secret's copies of its letter, and then the tiles to its left.
pub(super) fn is_yellow(guess: &Word, secret: &Word, at: usize, length: usize) -> bool {
    let letter = guess[at];
    let is_open = |place: &usize| guess[*place] != secret[*place];
    let spare = (0..length).filter(is_open).filter(|&place| secret[place] == letter).count();
    let claimed = (0..at).filter(is_open).filter(|&place| guess[place] == letter).count();
    spare > claimed
}

/// The fewest copies that the secret has of a letter with so many green and yellow tiles.
pub(super) fn copies_shown(green: usize, yellow: usize) -> usize {
    green + yellow
}
