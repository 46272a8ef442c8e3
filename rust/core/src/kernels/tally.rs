//! Sorting candidates into groups by their feedback to one guess.

use std::cell::RefCell;
use std::ops::Range;

use fearless_simd::dispatch;

use super::grading::{PLANE_TILES, grade, planes};
use crate::limits::{MAX_LENGTH, MAX_WORDS};
use crate::rules::{Columns, Feedback, LANES, Lanes, PLACE, Position, Rule, Word};
use crate::tuning::level;

/// Codes are counted in full histograms if there are at least this many candidates for every four
/// codes. With fewer, clearing and reading the counters costs more than remembering which were
/// touched.
const DENSE_FROM: usize = 3;
/// Neighbours often share a code. With a histogram each they need not wait for one another.
const WAYS: usize = 4;
const _: () = assert!(MAX_WORDS / WAYS + LANES <= u16::MAX as usize);

/// Every position that `guess` can lead to, with its feedback.
pub fn split(position: &Position, guess: &Word) -> Vec<(Feedback, Position)> {
    let (game, mut members) = (position.game(), Vec::new());
    let columns = Columns::new(position.candidates(), game.length);
    let groups = groups_of(game.rule, guess, &columns, &position.candidates, 1, &mut members);
    let child = |(feedback, range): (Feedback, Range<usize>)| {
        (feedback, position.child(guess, feedback, members[range].to_vec()))
    };
    groups.into_iter().map(child).collect()
}

/// The [groups](Tally::groups) that `guess` makes of `items`, whose words are `columns`.
pub(crate) fn groups_of(
    rule: Rule,
    guess: &Word,
    columns: &Columns,
    items: &[u32],
    least: u32,
    members: &mut Vec<u32>,
) -> Vec<(Feedback, Range<usize>)> {
    Tally::with(|tally| {
        tally.grade(rule, guess, columns);
        tally.groups(items, least, members)
    })
}

/// Working memory for grouping, reused from guess to guess.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    planes: Vec<Lanes>,
    /// The feedback of each candidate.
    codes: Vec<u32>,
    /// Indexed by feedback; all zero between calls.
    counts: Vec<u32>,
    /// The feedback and the size of each group, in order of first member.
    found: Vec<u32>,
    sizes: Vec<u32>,
    loads: Vec<[f64; 2]>,
}

impl Tally {
    /// Lends this thread's tally. `work` must neither borrow it again nor wait for other threads.
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static TALLY: RefCell<Tally> = RefCell::default());
        TALLY.with_borrow_mut(work)
    }

    /// The sizes of the groups that `guess` makes of `secrets`, in no particular order.
    pub fn sizes(&mut self, rule: Rule, guess: &Word, secrets: &Columns) -> &[u32] {
        if 4 * secrets.count < DENSE_FROM * PLACE[secrets.length.max(PLANE_TILES)] as usize {
            self.grade(rule, guess, secrets);
            return &self.sizes;
        }
        self.fill_planes(rule, guess, secrets);
        match secrets.length {
            ..=PLANE_TILES => dispatch!(level(), _ => self.count_densely::<1, 256>(secrets)),
            6 => dispatch!(level(), _ => self.count_densely::<2, 1024>(secrets)),
            7 | 8 => dispatch!(level(), _ => self.count_densely::<2, 8192>(secrets)),
            _ => self.grade(rule, guess, secrets),
        }
        &self.sizes
    }

    /// Grades `guess`, ready for [`found`](Self::found) and [`groups`](Self::groups).
    pub fn grade(&mut self, rule: Rule, guess: &Word, secrets: &Columns) {
        self.fill_planes(rule, guess, secrets);
        self.codes.clear();
        for block in self.planes.chunks_exact(planes(secrets.length)) {
            let start = self.codes.len();
            let lanes = LANES.min(secrets.count - start);
            self.codes.extend(block[0].0[..lanes].iter().map(|&byte| u32::from(byte)));
            for (index, plane) in block.iter().enumerate().skip(1) {
                for (code, &byte) in self.codes[start..].iter_mut().zip(&plane.0) {
                    *code += u32::from(byte) * PLACE[index * PLANE_TILES];
                }
            }
        }
        self.count_codes(secrets.length);
    }

    /// As [`grade`](Self::grade), for feedback that is already known.
    pub fn take(&mut self, codes: &[u32], length: usize) {
        codes.clone_into(&mut self.codes);
        self.count_codes(length);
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

    fn fill_planes(&mut self, rule: Rule, guess: &Word, secrets: &Columns) {
        self.planes.resize(secrets.blocks() * planes(secrets.length), Lanes::ZERO);
        let (letters, out) = (&secrets.letters[..], &mut self.planes[..]);
        // A constant length unrolls the kernel, which the common lengths are worth.
        match secrets.length {
            5 => dispatch!(level(), simd => grade::<_, 5>(simd, rule, guess, 5, letters, out)),
            6 => dispatch!(level(), simd => grade::<_, 6>(simd, rule, guess, 6, letters, out)),
            8 => dispatch!(level(), simd => grade::<_, 8>(simd, rule, guess, 8, letters, out)),
            n => {
                dispatch!(level(), simd => grade::<_, MAX_LENGTH>(simd, rule, guess, n, letters, out));
            }
        }
    }

    fn count_codes(&mut self, length: usize) {
        if self.counts.len() < PLACE[length] as usize {
            self.counts.resize(PLACE[length] as usize, 0);
        }
        self.found.resize(self.codes.len(), 0);
        let (found, counts) = (&mut self.found[..], &mut self.counts[..]);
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

    /// Counts the graded planes, which hold fewer than `CODES` different codes.
    #[inline(always)]
    fn count_densely<const PLANES: usize, const CODES: usize>(&mut self, secrets: &Columns) {
        let mut counts = [[0_u16; CODES]; WAYS];
        let codes = |block: &[Lanes; PLANES]| -> [u16; LANES] {
            let high =
                |lane: usize| if PLANES > 1 { u16::from(block[PLANES - 1].0[lane]) } else { 0 };
            std::array::from_fn(|lane| {
                (u16::from(block[0].0[lane]) + high(lane) * PLACE[PLANE_TILES] as u16)
                    % CODES as u16
            })
        };
        let blocks = self.planes.as_chunks::<PLANES>().0;
        for block in &blocks[..secrets.count / LANES] {
            for codes in codes(block).as_chunks::<WAYS>().0 {
                for way in 0..WAYS {
                    counts[way][usize::from(codes[way]) % CODES] += 1;
                }
            }
        }
        for &code in &codes(&blocks[blocks.len() - 1])[..secrets.count % LANES] {
            counts[0][usize::from(code)] += 1;
        }
        let used = PLACE[secrets.length] as usize;
        self.sizes.resize(used, 0);
        let (sizes, mut groups) = (&mut self.sizes[..used.min(CODES)], 0);
        for (code, size) in sizes.iter_mut().enumerate() {
            *size = counts.iter().map(|way| u32::from(way[code])).sum();
        }
        for code in 0..sizes.len() {
            let size = sizes[code];
            sizes[groups] = size;
            groups += usize::from(size > 0);
        }
        self.sizes.truncate(groups);
    }
}
