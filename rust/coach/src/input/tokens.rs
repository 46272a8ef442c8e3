//! A line cut into tokens: runs of tiles, and the text around them.

use super::tiles::{is_square, is_tile};

/// Fewer circles or red squares than this are taken for decoration, unless they fill a row.
const FEWEST_TILES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// Squares or circles, with nothing between them.
    Tiles(&'a str),
    /// Anything else, up to a space or a tile.
    Text(&'a str),
}

pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for mut rest in line.split_whitespace() {
        while !rest.is_empty() {
            let are_tiles = rest.starts_with(is_tile);
            let end = rest.find(|mark| is_tile(mark) != are_tiles).unwrap_or(rest.len());
            let run = &rest[..end];
            tokens.push(if are_tiles { Token::Tiles(run) } else { Token::Text(run) });
            rest = &rest[end..];
        }
    }
    tokens
}

/// The tiles of `line`, if they are meant for rows of that `length`.
pub(super) fn tiles_in(line: &str, length: usize) -> Option<String> {
    let mut runs = Vec::new();
    for token in tokens(line) {
        if let Token::Tiles(run) = token {
            runs.push(run);
        }
    }
    // Beside whole rows, a circle that stands alone is decoration.
    let is_whole = |run: &&str| run.chars().count().is_multiple_of(length);
    let is_lone_circle = |run: &&str| run.chars().count() == 1 && !run.contains(is_square);
    if runs.iter().any(is_whole) {
        runs.retain(|run| !is_lone_circle(run));
    }
    let tiles = runs.concat();
    let are_enough = tiles.chars().count() >= FEWEST_TILES.min(length);
    (are_enough || tiles.contains(is_square)).then_some(tiles)
}

/// The pieces of text in `line`.
pub(super) fn texts_in(line: &str) -> Vec<&str> {
    let text = |token| if let Token::Text(text) = token { Some(text) } else { None };
    tokens(line).into_iter().filter_map(text).collect()
}
