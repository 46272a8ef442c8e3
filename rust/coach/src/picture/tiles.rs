//! The rows that were played on the board in a picture.

use std::ops::Range;

use wordsieve_core::Colour;

use super::lattice::{Lattice, lattices};
use super::patches::{ALIKE, patches};
use super::pixels::{Area, Picture, Shade};
use super::shapes::{Ink, Shape};
use crate::error::Error;
use crate::wording::picture as say;

/// A letter is at least so much lighter or darker than its tile.
const LEAST_CONTRAST: i32 = 35;
/// Ink that is fainter than this share of the strongest is noise.
const FAINT: f32 = 0.25;

/// A row of coloured tiles.
#[derive(Debug)]
pub(crate) struct Row {
    pub colours: Vec<Colour>,
    /// For each tile, how unlike each of the game's letters it is.
    pub misfits: Vec<Vec<f32>>,
    /// Whether there is room for another row above it, which could not be made out.
    pub follows_a_gap: bool,
}

struct Tile {
    area: Area,
    shade: Shade,
    shape: Option<Shape>,
}

/// The played rows of `length` tiles, from the top, matched against `letters`.
pub(crate) fn rows(picture: &Picture, length: usize, letters: &[char]) -> Result<Vec<Row>, Error> {
    let board = board(picture, length)?;
    let has_green = board.iter().flatten().any(|tile| tile.shade.is_green());
    let misfits = |tile: &Tile| -> Vec<f32> {
        let misfit = |&letter| tile.shape.as_ref().map_or(1.0, |shape| shape.misfit(letter));
        letters.iter().map(misfit).collect()
    };
    let row = |(at, tiles): (usize, &Vec<Tile>)| {
        let down = &tiles[0].area.down;
        Row {
            colours: tiles.iter().map(|tile| tile.shade.colour(has_green)).collect(),
            misfits: tiles.iter().map(misfits).collect(),
            follows_a_gap: at > 0 && down.start > board[at - 1][0].area.down.end + down.len(),
        }
    };
    Ok(board.iter().enumerate().map(row).collect())
}

/// The played rows of the board with the largest tiles. A smaller one may be a help page's example.
fn board(picture: &Picture, length: usize) -> Result<Vec<Vec<Tile>>, Error> {
    let mut lattices = lattices(patches(picture), length);
    lattices.retain(|lattice| !lattice.rows.is_empty());
    let largest = lattices.iter().map(Lattice::tile_size).max().unwrap_or(0);
    lattices.retain(|lattice| 4 * lattice.tile_size() >= 3 * largest);
    let mut boards: Vec<_> = lattices.iter().map(|lattice| played(picture, lattice)).collect();
    boards.retain(|rows| !rows.is_empty());
    if boards.len() > 1 {
        return Err(say::several_boards());
    }
    boards.pop().ok_or_else(|| say::no_board(length))
}

fn played(picture: &Picture, lattice: &Lattice) -> Vec<Vec<Tile>> {
    let row = |down: &Range<usize>| -> Vec<Tile> {
        let area = |across: &Range<usize>| Area { across: across.clone(), down: down.clone() };
        lattice.columns.iter().map(|across| tile(picture, area(across))).collect()
    };
    let is_played = |tiles: &Vec<Tile>| {
        // A row that is typed but not entered has the shade of the page.
        let page = page_beside(picture, &tiles[0].area, &tiles[1].area);
        let is_coloured = |tile: &&Tile| tile.shade.distance(page) > ALIKE;
        let lettered = tiles.iter().filter(is_coloured).filter(|tile| tile.shape.is_some());
        2 * lettered.count() > tiles.len()
    };
    lattice.rows.iter().map(row).filter(is_played).collect()
}

/// The shade of the page, to the left of a row if there is room and else after its `first` tile.
fn page_beside(picture: &Picture, first: &Area, second: &Area) -> Shade {
    let between = first.across.end.midpoint(second.across.start);
    let x = first.across.start.checked_sub(first.across.len() / 6).unwrap_or(between);
    Shade::usual(&picture.shades(&Area { across: x..x + 1, down: first.down.clone() }))
}

fn tile(picture: &Picture, area: Area) -> Tile {
    // Its edge may have a border, or round corners.
    let inner = |span: &Range<usize>| span.start + span.len() / 10..span.end - span.len() / 10;
    let face = Area { across: inner(&area.across), down: inner(&area.down) };
    let pixels = picture.shades(&face);
    let ground = Shade::usual(&pixels);
    let contrasts: Vec<i32> = pixels.iter().map(|one| one.light() - ground.light()).collect();
    let strongest = contrasts.iter().copied().max_by_key(|one| one.abs()).unwrap_or(0);
    let shape = (strongest.abs() >= LEAST_CONTRAST).then(|| {
        let level = |&contrast: &i32| {
            let part = contrast as f32 / strongest as f32;
            ((part - FAINT) / (1.0 - 2.0 * FAINT)).clamp(0.0, 1.0)
        };
        Shape::of(&Ink { levels: contrasts.iter().map(level).collect(), width: face.across.len() })
    });
    Tile { area, shade: ground, shape }
}
