//! Words stored letter by letter, so that one vector instruction can grade many of them.

use std::borrow::Borrow;

use super::word::Word;

/// The words in a block.
pub(crate) const LANES: usize = 64;

/// One byte for each word of a block.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Lanes(pub [u8; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0; LANES]);
}

/// A word list in blocks of [`LANES`] words, each block a column of letters for each place.
#[derive(Debug)]
pub(crate) struct Columns {
    pub length: usize,
    pub count: usize,
    pub letters: Vec<Lanes>,
}

impl Columns {
    pub fn new(words: impl ExactSizeIterator<Item = impl Borrow<Word>>, length: usize) -> Self {
        let count = words.len();
        let mut letters = vec![Lanes::ZERO; count.div_ceil(LANES) * length];
        for (index, word) in words.enumerate() {
            let block = &mut letters[index / LANES * length..][..length];
            for (column, &letter) in block.iter_mut().zip(&word.borrow().0) {
                column.0[index % LANES] = letter;
            }
        }
        Self { length, count, letters }
    }

    pub fn blocks(&self) -> usize {
        self.count.div_ceil(LANES)
    }
}
