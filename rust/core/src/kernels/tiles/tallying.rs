//! Tallying the groups that one guess makes of some words.

use fearless_simd::dispatch;

use super::grading::{PLANE_TILES, grade, planes};
use crate::kernels::any::Tally;
use crate::limits::{MAX_LENGTH, MAX_WORDS};
use crate::rules::{Colouring, Columns, LANES, Lanes, PLACE, Word};
use crate::tuning::level;

/// Codes are counted in full histograms if there are at least this many candidates for every four
/// codes. With fewer, clearing and reading the counters costs more than remembering which were
/// touched.
const DENSE_FROM: usize = 3;
/// Neighbours often share a code. With a histogram each they need not wait for one another.
const WAYS: usize = 4;
const _: () = assert!(MAX_WORDS / WAYS + LANES <= u16::MAX as usize);

impl Tally {
    /// The sizes of the groups that `guess` makes of `secrets`, in no particular order.
    pub fn sizes(&mut self, rule: Colouring, guess: &Word, secrets: &Columns) -> &[u32] {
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

    /// How many groups `guess` makes of `secrets`.
    pub fn count_groups(&mut self, rule: Colouring, guess: &Word, secrets: &Columns) -> usize {
        if planes(secrets.length) > 1 {
            return self.sizes(rule, guess, secrets).len();
        }
        self.fill_planes(rule, guess, secrets);
        let mut seen = [0_u8; 256];
        for (at, block) in self.planes.iter().enumerate() {
            for &code in &block.0[..LANES.min(secrets.count - at * LANES)] {
                seen[usize::from(code)] = 1;
            }
        }
        seen.iter().sum::<u8>().into()
    }

    /// Grades `guess`, ready for [`found`](Self::found) and [`groups`](Self::groups).
    pub fn grade(&mut self, rule: Colouring, guess: &Word, secrets: &Columns) {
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
        self.count_codes(PLACE[secrets.length] as usize);
    }

    fn fill_planes(&mut self, rule: Colouring, guess: &Word, secrets: &Columns) {
        self.planes.resize(secrets.blocks() * planes(secrets.length), Lanes::ZERO);
        let letters = &secrets.letters[..];
        let out = &mut self.planes[..];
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
        let sizes = &mut self.sizes[..used.min(CODES)];
        let mut groups = 0;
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
