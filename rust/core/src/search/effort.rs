//! How widely to search.

use xxhash_rust::xxh3::xxh3_128;

use super::cache::Key;
use crate::Game;

/// How many times as long shortlists are in hard mode.
const HARD_SCALE: usize = 12;

/// How hard to look for a tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// The most promising guess at each position.
    Greedy,
    /// A handful of guesses at each position.
    Low,
    /// Dozens of second guesses.
    Normal,
    /// Hundreds of second guesses.
    High,
    /// Every listed guess at every position: a proof.
    Exact,
}

/// How many guesses one pass tries at each position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Breadth {
    /// The length of the shortlist right after the opener.
    second: usize,
    /// Its length at every later turn.
    later: usize,
    /// The free guesses scored for each place on a shortlist.
    care: usize,
    /// Whether all other guesses are tried after the shortlist.
    pub exhaustive: bool,
}

impl Breadth {
    /// One look ahead, near enough: a first tree in a moment.
    pub const GREEDY: Self = Self::plan(1, 1, 1000);
    pub const EXACT: Self = Self { exhaustive: true, ..Self::plan(4, 2, 0) };

    const fn plan(second: usize, later: usize, care: usize) -> Self {
        Self { second, later, care, exhaustive: false }
    }

    pub fn width(self, depth: u32) -> usize {
        if depth <= 1 { self.second } else { self.later }
    }

    pub fn evaluations(self, depth: u32) -> usize {
        self.care * self.width(depth)
    }

    /// A hash of all that a cost at `depth` depends on besides the position. The depth stands
    /// for the turns left, as a planner has one limit.
    pub fn key(self, depth: u32) -> Key {
        let parts = [
            depth,
            self.width(depth) as u32,
            self.later as u32,
            self.care as u32,
            self.exhaustive.into(),
        ];
        xxh3_128(parts.map(u32::to_le_bytes).as_flattened())
    }
}

/// Some openers, the best of the round before, all planned at one breadth.
#[derive(Debug, Clone, Copy)]
pub(super) struct Round {
    pub openers: usize,
    pub breadth: Breadth,
}

impl Effort {
    /// Many openers planned cheaply, then fewer and fewer more deeply.
    ///
    /// The figures reach the best known totals of the named games with room to spare: at normal
    /// effort with listed guesses, and at high effort with free ones.
    pub(super) fn rounds(self, game: &Game) -> Vec<Round> {
        // In hard mode the few guesses that avoid a trap are seldom among the most promising.
        let scale = if game.hard && !game.free { HARD_SCALE } else { 1 };
        let round = |openers, second, later, care| Round {
            openers,
            breadth: Breadth::plan(second * scale, later * scale, care),
        };
        match (self, game.free) {
            (Self::Exact, _) => vec![Round { openers: usize::MAX, breadth: Breadth::EXACT }],
            (Self::Greedy, _) => vec![Round { openers: 1, breadth: Breadth::GREEDY }],
            (Self::Low, false) => vec![round(10, 4, 2, 0)],
            (Self::Normal, false) => vec![round(60, 8, 3, 0), round(10, 40, 12, 0)],
            (Self::High, false) => vec![round(400, 8, 4, 0), round(30, 200, 40, 0)],
            (Self::Low, true) => vec![round(3, 3, 2, 1000)],
            (Self::Normal, true) => vec![round(12, 3, 2, 2000), round(2, 40, 5, 1000)],
            (Self::High, true) => {
                vec![round(100, 3, 2, 2000), round(6, 40, 5, 1000), round(1, 400, 12, 1500)]
            }
        }
    }

    /// The breadth of the last round.
    pub(super) fn breadth(self, game: &Game) -> Breadth {
        self.rounds(game).last().map_or(Breadth::GREEDY, |round| round.breadth)
    }
}
