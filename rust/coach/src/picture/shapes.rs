//! What some ink looks like, and how far that is from each character.
//!
//! Ink is centred and stretched until its spread is the same both ways. Its look is then the way that
//! its edges face in each part, which changes little with the font or its weight.

#![allow(clippy::cast_sign_loss, reason = "places are clamped before they are cast")]

use std::f32::consts::TAU;
use std::sync::LazyLock;

/// Ink is sampled at so many points each way, over so many times its spread.
const POINTS: usize = 24;
const REACH: f32 = 4.8;
/// Its edges are summed in so many zones each way, and for so many directions.
const ZONES: usize = 6;
const DIRECTIONS: usize = 8;
/// What it counts for that one shape is wider than another.
const WIDTH_WEIGHT: f32 = 0.25;

static KNOWN: LazyLock<Vec<(char, Shape)>> = LazyLock::new(|| {
    let lines = include_str!("../../data/shapes.txt").lines();
    let known = |line: &str| {
        let (character, rows) = line.split_once(' ').filter(|&(first, _)| first != "#")?;
        let levels = rows.chars().filter_map(|level| Some(level.to_digit(8)? as f32 / 7.0));
        let ink = Ink { levels: levels.collect(), width: rows.split(' ').next()?.len() };
        Some((character.chars().next()?, Shape::of(&ink)))
    };
    lines.filter_map(known).collect()
});

pub(crate) fn has_shape(character: char) -> bool {
    KNOWN.iter().any(|known| known.0 == character)
}

/// Pixels row by row, each from 0 to 1. Some must have ink.
pub(super) struct Ink {
    pub levels: Vec<f32>,
    pub width: usize,
}

impl Ink {
    /// The centre and the spread of the ink, along the `place` that each pixel has.
    fn moments(&self, place: impl Fn(usize) -> usize) -> (f32, f32) {
        let total: f32 = self.levels.iter().sum();
        let mean = |value: &dyn Fn(f32) -> f32| {
            let weighted = |(at, level): (usize, &f32)| level * value(place(at) as f32);
            self.levels.iter().enumerate().map(weighted).sum::<f32>() / total
        };
        let centre = mean(&|place| place);
        // A pixel has a spread of its own.
        (centre, (mean(&|place| (place - centre).powi(2)) + 1.0 / 12.0).sqrt())
    }

    /// The level between pixels.
    fn level(&self, x: f32, y: f32) -> f32 {
        let height = self.levels.len() / self.width;
        let mut level = 0.0;
        for (row, down) in shares(y, height) {
            for (column, across) in shares(x, self.width) {
                level += down * across * self.levels[row * self.width + column];
            }
        }
        level
    }
}

/// The whole numbers on both sides of `place` that are under `count`, each with its share of it.
fn shares(place: f32, count: usize) -> impl Iterator<Item = (usize, f32)> {
    let sides = [place.floor(), place.floor() + 1.0].into_iter();
    let inside = sides.filter(move |side| (0.0..count as f32).contains(side));
    inside.map(move |side| (side as usize, 1.0 - (place - side).abs()))
}

#[derive(Debug)]
pub(super) struct Shape {
    /// By zone and direction, scaled to a length of one.
    edges: Vec<f32>,
    /// The logarithm of its width over its height.
    width: f32,
}

impl Shape {
    pub fn of(ink: &Ink) -> Self {
        let (centre_x, spread_x) = ink.moments(|at| at % ink.width);
        let (centre_y, spread_y) = ink.moments(|at| at / ink.width);
        let offset = |point: usize| REACH * (point as f32 / POINTS as f32 - 0.5);
        let level =
            |x, y| ink.level(centre_x + spread_x * offset(x), centre_y + spread_y * offset(y));
        let zones = |point: usize| shares((point * ZONES) as f32 / POINTS as f32 - 0.375, ZONES);

        let mut edges = vec![0.0; ZONES * ZONES * DIRECTIONS];
        for (x, y) in (0..POINTS * POINTS).map(|at| (at % POINTS, at / POINTS)) {
            let falling = level(x + 1, y + 1) - level(x, y);
            let rising = level(x + 1, y) - level(x, y + 1);
            let facing = (falling.atan2(rising) / TAU + 1.0) * DIRECTIONS as f32;
            for (direction, share) in shares(facing, 2 * DIRECTIONS) {
                for (row, down) in zones(y) {
                    for (column, across) in zones(x) {
                        let at = (row * ZONES + column) * DIRECTIONS + direction % DIRECTIONS;
                        edges[at] += falling.hypot(rising) * share * down * across;
                    }
                }
            }
        }
        // Square roots let a small stroke, such as the tail of a Q, count beside the long ones.
        let total = edges.iter().sum::<f32>().max(f32::EPSILON);
        let edges = edges.iter().map(|edge| (edge / total).sqrt()).collect();
        Self { edges, width: (spread_x / spread_y).ln() }
    }

    /// How unlike `character` it is: near 0 if alike, and about 1 if not at all.
    pub fn misfit(&self, character: char) -> f32 {
        let distance = |(_, known): &(char, Self)| {
            let pairs = self.edges.iter().zip(&known.edges);
            let of_edges: f32 = pairs.map(|(one, other)| (one - other).powi(2)).sum();
            of_edges + WIDTH_WEIGHT * (self.width - known.width).powi(2)
        };
        KNOWN.iter().filter(|known| known.0 == character).map(distance).fold(2.0, f32::min)
    }
}
