//! The candidates that the first tiles of a free guess leave together.

use std::ops::Range;

use super::letters::Tile;
use crate::rules::PLACE;

/// The candidates that some tiles have not yet told apart.
#[derive(Default, Clone)]
pub(crate) struct Classes {
    pub members: Vec<u32>,
    /// Where each class of two or more is in `members`.
    pub ranges: Vec<Range<usize>>,
    /// The classes of one.
    pub loners: usize,
}

impl Classes {
    /// Becomes `before` split by `tile`, and returns the most groups that `left` more can make.
    #[inline(always)]
    pub fn split(&mut self, before: &Self, tile: &Tile, left: usize) -> usize {
        self.members.resize(3 * tile.colours.len(), 0);
        self.ranges.clear();
        self.loners = before.loners;
        let mut start = 0;
        let mut most = 0;
        for range in &before.ranges {
            let starts = [0, 1, 2].map(|colour| start + colour * range.len());
            // Each member is written to all three, and kept in one: that takes no branch.
            let mut ends = starts;
            for &member in &before.members[range.clone()] {
                let colour = tile.colours[member as usize];
                for (part, end) in (0..).zip(&mut ends) {
                    self.members[*end] = member;
                    *end += usize::from(colour == part);
                }
            }
            for (from, to) in starts.into_iter().zip(ends) {
                self.loners += usize::from(to - from == 1);
                if to - from > 1 {
                    self.ranges.push(from..to);
                    most += (to - from).min(PLACE[left] as usize);
                }
            }
            start += 3 * range.len();
        }
        most + self.loners
    }

    /// The groups that two more tiles make.
    #[inline(always)]
    pub fn groups(&self, one: &Tile, other: &Tile) -> usize {
        let bit = |&member: &u32| {
            1_u16 << (3 * one.colours[member as usize] + other.colours[member as usize])
        };
        let seen = |range: &Range<usize>| {
            self.members[range.clone()].iter().map(bit).fold(0, |a, b| a | b)
        };
        self.loners
            + self.ranges.iter().map(|range| seen(range).count_ones() as usize).sum::<usize>()
    }
}
