//! Sets of small numbers.

/// A subset of a list, with a bit for each item.
#[derive(Debug, Clone)]
pub(crate) struct Bits(pub Vec<u64>);

impl Bits {
    pub fn full(count: usize) -> Self {
        let mut blocks = vec![u64::MAX; count.div_ceil(64)];
        if let Some(last) = blocks.last_mut() {
            *last >>= count.next_multiple_of(64) - count;
        }
        Self(blocks)
    }

    /// The places at which `flags` are true.
    pub fn of(flags: impl ExactSizeIterator<Item = bool>) -> Self {
        let mut blocks = vec![0; flags.len().div_ceil(64)];
        for (at, flag) in flags.enumerate() {
            blocks[at / 64] |= u64::from(flag) << (at % 64);
        }
        Self(blocks)
    }

    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|block| block.count_ones() as usize).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let blocks = self.0.iter().enumerate();
        blocks.flat_map(|(block, &bits)| ones(bits).map(move |bit| block * 64 + bit))
    }
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
