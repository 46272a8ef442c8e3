//! Sorting candidates into groups by their feedback to one guess.

use std::cell::RefCell;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::vectors::load;
use crate::rules::{Bits, Feedback, LANES, Lanes};

/// Working memory for grouping, reused from guess to guess.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    /// Room for a vector kernel to write codes in.
    pub(in crate::kernels) planes: Vec<Lanes>,
    /// The feedback of each candidate.
    pub(in crate::kernels) codes: Vec<u32>,
    /// Indexed by feedback; all zero between calls.
    counts: Vec<u32>,
    /// The feedback and the size of each group.
    found: Vec<u32>,
    pub(in crate::kernels) sizes: Vec<u32>,
    loads: Vec<[f64; 2]>,
}

impl Tally {
    /// Lends this thread's tally. `work` must neither borrow it again nor wait for other threads.
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static TALLY: RefCell<Tally> = RefCell::default());
        TALLY.with_borrow_mut(work)
    }

    /// Takes each candidate's code, which is under `kinds`, ready for the methods below.
    pub fn take(&mut self, codes: impl Iterator<Item = u32>, kinds: usize) {
        self.codes.clear();
        self.codes.extend(codes);
        self.count_codes(kinds);
    }

    /// The same for `count` codes that are bytes of its planes, and of just a few `kinds`.
    #[inline(always)]
    pub(in crate::kernels) fn take_bytes<S: Simd>(
        &mut self,
        simd: S,
        count: usize,
        kinds: impl Iterator<Item = Feedback>,
    ) {
        // No code matches the lanes past the end.
        if let Some(last) = self.planes.last_mut() {
            last.0[(count - 1) % LANES + 1..].fill(u8::MAX);
        }
        self.codes.clear();
        for block in &self.planes {
            self.codes.extend_from_slice(&block.0.map(u32::from));
        }
        self.codes.truncate(count);
        self.counts.resize(self.counts.len().max(256), 0);
        self.found.clear();
        self.sizes.clear();
        for Feedback(code) in kinds {
            let mut size = 0;
            for block in &self.planes {
                for lane in (0..LANES).step_by(S::u8s::LEN) {
                    size += load(simd, block, lane).simd_eq(code as u8).to_bitmask().count_ones();
                }
            }
            if size > 0 {
                self.found.push(code);
                self.sizes.push(size);
            }
        }
    }

    /// The size of each group.
    pub fn last_sizes(&self) -> &[u32] {
        &self.sizes
    }

    /// The feedback and size of each group.
    pub fn found(&self) -> impl ExactSizeIterator<Item = (Feedback, u32)> {
        self.found.iter().zip(&self.sizes).map(|(&code, &size)| (Feedback(code), size))
    }

    /// Arranges `items`, one for each candidate, group by group in `members`, and returns where
    /// each group of at least `least` candidates lies. Groups keep the order of `items`.
    pub fn groups(
        &mut self,
        items: &[u32],
        least: u32,
        members: &mut Vec<u32>,
    ) -> Vec<(Feedback, Range<usize>)> {
        let mut groups = Vec::with_capacity(self.found.len().min(items.len() / least as usize));
        let mut start = 0;
        for (&code, &size) in self.found.iter().zip(&self.sizes) {
            self.counts[code as usize] = start;
            if size >= least {
                groups.push((Feedback(code), start as usize..(start + size) as usize));
            }
            start += size;
        }
        members.resize(items.len(), 0);
        for (&code, &item) in self.codes.iter().zip(items) {
            let next = &mut self.counts[code as usize];
            members[*next as usize] = item;
            *next += 1;
        }
        for &code in &self.found {
            self.counts[code as usize] = 0;
        }
        groups
    }

    /// Keeps only those of some `candidates` that gave that `feedback`.
    pub fn keep_those_with(&self, feedback: Feedback, candidates: &mut Bits) {
        for (bits, codes) in candidates.0.iter_mut().zip(self.codes.chunks(64)) {
            *bits &= (0..)
                .zip(codes)
                .map(|(at, &code)| u64::from(code == feedback.0) << at)
                .sum::<u64>();
        }
    }

    /// For each group, the sum of its candidates' `weights` and of their squares.
    pub fn loads(&mut self, weights: &[f64]) -> &[[f64; 2]] {
        self.loads.clear();
        self.loads.resize(self.found.len(), [0.0; 2]);
        for (number, &code) in (0..).zip(&self.found) {
            self.counts[code as usize] = number;
        }
        for (&code, weight) in self.codes.iter().zip(weights) {
            let [sum, squares] = &mut self.loads[self.counts[code as usize] as usize];
            (*sum, *squares) = (*sum + weight, *squares + weight * weight);
        }
        for &code in &self.found {
            self.counts[code as usize] = 0;
        }
        &self.loads
    }

    /// For each candidate, the number of its group: equal for guesses that split alike.
    pub fn pattern(&mut self) -> Vec<u32> {
        let mut groups = 0;
        let mut pattern = Vec::with_capacity(self.codes.len());
        for &code in &self.codes {
            let number = &mut self.counts[code as usize];
            if *number == 0 {
                groups += 1;
                *number = groups;
            }
            pattern.push(*number);
        }
        for &code in &self.found {
            self.counts[code as usize] = 0;
        }
        pattern
    }

    pub(in crate::kernels) fn count_codes(&mut self, kinds: usize) {
        if self.counts.len() < kinds {
            self.counts.resize(kinds, 0);
        }
        self.found.resize(self.codes.len(), 0);
        let found = &mut self.found[..];
        let counts = &mut self.counts[..];
        let mut groups = 0;
        for &code in &self.codes {
            // Written whether new or not, to spare a branch that cannot be predicted.
            found[groups] = code;
            groups += usize::from(counts[code as usize] == 0);
            counts[code as usize] += 1;
        }
        self.sizes.clear();
        self.sizes.extend(found[..groups].iter().map(|&c| std::mem::take(&mut counts[c as usize])));
        self.found.truncate(groups);
    }
}
