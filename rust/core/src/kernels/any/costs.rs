//! Scoring a split by the sizes of its groups.

/// A way to score a split: each group costs something for its size. Lower is better.
#[derive(Debug, Clone)]
pub(crate) struct GroupCosts {
    pub of_size: Vec<u64>,
    /// Taken off when the guess can win.
    pub win: u64,
}

impl GroupCosts {
    pub fn sum(&self, sizes: &[u32], wins: bool) -> u64 {
        let sum: u64 = sizes.iter().map(|&size| self.of_size[size as usize]).sum();
        sum - if wins { self.win } else { 0 }
    }

    /// The least sum for `count` words in `groups` groups, none winning. It holds because no
    /// word adds less to a group than the second does.
    pub fn floor(&self, count: usize, groups: usize) -> u64 {
        let first = self.of_size[1];
        let second = self.of_size[2] - self.of_size[1];
        groups as u64 * first + (count - groups) as u64 * second
    }
}
