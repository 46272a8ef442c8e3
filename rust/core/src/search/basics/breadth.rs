//! How widely to search.

use xxhash_rust::xxh3::xxh3_128;

use super::catalog::Key;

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
    /// Every guess at every position: a proof.
    Exact,
    /// The same where a proof is possible, and otherwise as wide a search as is.
    Utmost,
}

/// How many guesses a search tries at each position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Breadth {
    /// The length of the shortlist right after the opener.
    second: usize,
    /// Its length at every later turn.
    later: usize,
    /// The free guesses scored for each place on a shortlist.
    care: usize,
    /// Whether all other guesses are tried after the shortlist.
    pub exhaustive: bool,
    /// Whether a wider search adds a guess that is sure to win in time.
    pub rescued: bool,
}

impl Breadth {
    /// One look ahead, near enough: a first tree in a moment.
    pub const GREEDY: Self = Self::plan(1, 1, 1000);
    const EXACT: Self = Self::plan(4, 2, 0).exhaustive();
    /// In hard mode the best guess is less often among the first few, and a poor bar is dear.
    const EXACT_HARD: Self = Self::plan(16, 3, 0).exhaustive();

    /// No guesses are tried: an opener is judged by the survey bounds of its groups.
    pub const TWO_LOOKS: Self = Self::plan(0, 0, 0);

    /// The breadth of a proof.
    pub const fn exact(is_hard: bool) -> Self {
        if is_hard { Self::EXACT_HARD } else { Self::EXACT }
    }

    pub const fn rescued(self) -> Self {
        Self { rescued: true, ..self }
    }

    pub const fn exhaustive(self) -> Self {
        Self { exhaustive: true, ..self }
    }

    pub const fn plan(second: usize, later: usize, care: usize) -> Self {
        Self { second, later, care, exhaustive: false, rescued: false }
    }

    pub fn width(self, depth: u32) -> usize {
        if depth <= 1 { self.second } else { self.later }
    }

    pub fn evaluations(self, depth: u32) -> usize {
        self.care * self.width(depth)
    }

    /// A hash of all that a cost at `depth` depends on besides the position. The depth stands
    /// for the turns left, as a solver has one limit.
    pub fn key(self, depth: u32) -> Key {
        let parts = [
            depth,
            self.width(depth) as u32,
            self.later as u32,
            self.care as u32,
            self.exhaustive.into(),
            self.rescued.into(),
        ];
        xxh3_128(parts.map(u32::to_le_bytes).as_flattened())
    }
}

/// Some openers, the best of the round before, all planned at one breadth.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Round {
    pub openers: usize,
    pub breadth: Breadth,
}

impl Round {
    pub const fn new(openers: usize, second: usize, later: usize, care: usize) -> Self {
        Self { openers, breadth: Breadth::plan(second, later, care) }
    }

    pub const fn screening(openers: usize) -> Self {
        Self { openers, breadth: Breadth::TWO_LOOKS }
    }

    pub const GREEDY: Self = Self { openers: 1, breadth: Breadth::GREEDY };

    pub const fn exact(is_hard: bool) -> Self {
        Self { openers: usize::MAX, breadth: Breadth::exact(is_hard) }
    }
}
