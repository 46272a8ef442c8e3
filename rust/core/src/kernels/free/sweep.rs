//! Scoring every letter for one place of a free guess in a single pass.
//!
//! Under positional feedback a tile's colour depends on its own letter alone. The other places
//! sort the candidates into groups, and each letter splits each group three ways: green, yellow
//! and grey. With a letter in each lane, one pass over the group counts all those splits.

use fearless_simd::dispatch;

use crate::kernels::any::{GroupCosts, Tally};
use crate::rules::{Feedback, PLACE, Word};
use crate::tuning::level;

/// The letters scored together.
const WIDTH: usize = 32;

/// Some candidates, laid out for sweeping. Letters are known by their index in `letters`.
pub(crate) struct Sweeper<'a> {
    costs: &'a GroupCosts,
    length: usize,
    /// The letters of the candidates. Any other is always grey, and so never better.
    letters: Vec<u8>,
    index_of: [u8; 256],
    /// For each place, the letter that each candidate has there.
    spelling: Vec<Vec<u8>>,
    /// For each letter, 1 for each candidate that has it.
    having: Vec<Vec<u8>>,
    /// The same turned about: for each [`WIDTH`] letters, a row for each candidate.
    rows: Vec<Vec<[u8; WIDTH]>>,
    numbers: Vec<u32>,
    codes: Vec<u32>,
    members: Vec<u32>,
    sums: Vec<[u64; WIDTH]>,
}

impl<'a> Sweeper<'a> {
    pub fn new(candidates: &[Word], length: usize, costs: &'a GroupCosts) -> Self {
        let mut used = [false; 256];
        for &letter in candidates.iter().flat_map(|word| &word.0[..length]) {
            used[usize::from(letter)] = true;
        }
        let letters: Vec<u8> = (0..=u8::MAX).filter(|&letter| used[usize::from(letter)]).collect();
        let mut index_of = [0; 256];
        for (index, &letter) in letters.iter().enumerate() {
            index_of[usize::from(letter)] = index as u8;
        }
        let column = |at| candidates.iter().map(|word| index_of[usize::from(word[at])]).collect();
        let spelling: Vec<Vec<u8>> = (0..length).map(column).collect();
        let mut having = vec![vec![0; candidates.len()]; letters.len()];
        let mut rows = vec![vec![[0; WIDTH]; candidates.len()]; letters.len().div_ceil(WIDTH)];
        for (candidate, &letter) in spelling.iter().flat_map(|column| column.iter().enumerate()) {
            let letter = usize::from(letter);
            having[letter][candidate] = 1;
            rows[letter / WIDTH][candidate][letter % WIDTH] = 1;
        }
        Self {
            costs,
            length,
            sums: vec![[0; WIDTH]; rows.len()],
            letters,
            index_of,
            spelling,
            having,
            rows,
            numbers: (0..candidates.len() as u32).collect(),
            codes: vec![0; candidates.len()],
            members: Vec::new(),
        }
    }

    pub fn letters(&self) -> &[u8] {
        &self.letters
    }

    /// Each letter, in order, with the score of `word` when it has that letter in place `at`.
    /// The other letters of `word` must be among [`letters`](Self::letters).
    pub fn scores(&mut self, word: &Word, at: usize) -> impl Iterator<Item = (u8, u64)> {
        Tally::with(|tally| dispatch!(level(), _ => self.sweep(tally, word, at)));
        self.letters.iter().copied().zip(self.sums.as_flattened().iter().copied())
    }

    #[inline(always)]
    fn sweep(&mut self, tally: &mut Tally, word: &Word, at: usize) {
        self.codes.fill(0);
        for other in (0..self.length).filter(|&other| other != at) {
            let letter = self.index_of[usize::from(word[other])];
            let tiles = self.having[usize::from(letter)].iter().zip(&self.spelling[other]);
            for (code, (&has, &there)) in self.codes.iter_mut().zip(tiles) {
                *code += u32::from(has + u8::from(there == letter)) * PLACE[other];
            }
        }
        tally.take(self.codes.iter().copied(), PLACE[self.length] as usize);
        let groups = tally.groups(&self.numbers, 2, &mut self.members);
        let loners = (tally.found().len() - groups.len()) as u64;
        self.sums.fill([loners * self.costs.of_size[1]; WIDTH]);
        for (_, range) in groups {
            for chunk in 0..self.sums.len() {
                self.add_group(range.clone(), at, chunk);
            }
        }
        let one_short = Feedback::win(self.length).0 - 2 * PLACE[at];
        if tally.found().any(|(feedback, _)| feedback.0 == one_short) {
            for (_, &letter) in
                self.codes.iter().zip(&self.spelling[at]).filter(|pair| *pair.0 == one_short)
            {
                self.sums.as_flattened_mut()[usize::from(letter)] -= self.costs.win;
            }
        }
    }

    /// Adds the cost of one group, as each letter of `chunk` would split it in place `at`.
    #[inline(always)]
    fn add_group(&mut self, range: std::ops::Range<usize>, at: usize, chunk: usize) {
        let members = &self.members[range];
        let cost = &self.costs.of_size[..];
        let rows = &self.rows[chunk];
        let spelling = &self.spelling[at];
        let sums = &mut self.sums[chunk];
        let lanes: [u8; WIDTH] = std::array::from_fn(|lane| (chunk * WIDTH + lane) as u8);
        if let &[a, b] = members {
            // Most groups are pairs, which need no counting: they part or they do not.
            let a = a as usize;
            let b = b as usize;
            let has_a = rows[a];
            let has_b = rows[b];
            let there_a = spelling[a];
            let there_b = spelling[b];
            let parted = 2 * cost[1];
            let whole = cost[2];
            for lane in 0..WIDTH {
                let colour_a = has_a[lane] + u8::from(there_a == lanes[lane]);
                let colour_b = has_b[lane] + u8::from(there_b == lanes[lane]);
                sums[lane] += if colour_a == colour_b { whole } else { parted };
            }
            return;
        }
        let mut having = [0_u32; WIDTH];
        let mut green = [0_u32; WIDTH];
        for &member in members {
            let has = rows[member as usize];
            let there = spelling[member as usize];
            for lane in 0..WIDTH {
                having[lane] += u32::from(has[lane]);
                green[lane] += u32::from(there == lanes[lane]);
            }
        }
        for lane in 0..WIDTH.min(self.letters.len() - chunk * WIDTH) {
            let having = having[lane] as usize;
            let green = green[lane] as usize;
            sums[lane] += cost[green] + cost[having - green] + cost[members.len() - having];
        }
    }
}
