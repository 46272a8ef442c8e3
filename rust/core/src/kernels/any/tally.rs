//! Sorting candidates into groups by their feedback to one guess.

use std::cell::RefCell;
use std::ops::Range;

use crate::rules::{Feedback, Lanes};

/// Working memory for grouping, reused from guess to guess.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    /// Room for a vector kernel to write codes in.
    pub(in crate::kernels) planes: Vec<Lanes>,
    /// The feedback of each candidate.
    pub(in crate::kernels) codes: Vec<u32>,
    /// Indexed by feedback; all zero between calls.
    counts: Vec<u32>,
    /// The feedback and the size of each group, in order of first member.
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
        for (number, &code) in self.found.iter().enumerate() {
            self.counts[code as usize] = number as u32;
        }
        let pattern = self.codes.iter().map(|&code| self.counts[code as usize]).collect();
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
