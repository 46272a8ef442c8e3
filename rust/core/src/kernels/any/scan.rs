//! Counting groups in the rows of a [`Table`](super::Table), a vector of guesses at a time.

use fearless_simd::{dispatch, prelude::*};

use super::distinct::{Seen, TILE, count_by_pairs};
use super::survey::Survey;
use super::vectors::load;
use crate::rules::{LANES, Lanes, ones};
use crate::tuning::{level, tuning};

/// The blocks of guesses that are stored together for each secret. Memory is far quicker in runs
/// than a line at a time, and an odd number keeps rows from competing for one part of the cache.
pub(super) const STRIPE: usize = 33;
/// The secrets whose rows are read side by side.
const ROWS: usize = 16;
/// For more guesses of a vector than this, a closer bound on all beats counting each alone.
const FEW_LANES: u32 = 3;
/// The most secrets that are compared in pairs.
const MOST_PAIRED: usize = 16;

/// A byte for each guess of a stripe, about one secret.
pub(crate) type Row = [Lanes; STRIPE];

/// The rows of so many `BLOCKS` of guesses, and the `secrets` to look at there.
pub(super) struct Window<'a, const BLOCKS: usize> {
    pub rows: &'a [[Lanes; BLOCKS]],
    pub secrets: &'a [u32],
    /// The place of its first guess in the whole list.
    pub first: usize,
}

impl<const BLOCKS: usize> Window<'_, BLOCKS> {
    /// How many of a list of so many `guesses` it holds.
    #[inline(always)]
    fn width(&self, guesses: usize) -> usize {
        (BLOCKS * LANES).min(guesses - self.first)
    }

    /// The ranks of one secret, for the vector of guesses that begins `at` that place.
    #[inline(always)]
    fn ranks<S: Simd>(&self, simd: S, secret: u32, at: usize) -> S::u8s {
        load(simd, &self.rows[secret as usize][at / LANES], at % LANES)
    }

    /// Adds the ranks of its secrets to the sets of some vectors. It reads a few rows at a time,
    /// each from end to end, so that the processor can fetch ahead.
    #[inline(always)]
    fn read<S: Simd, const PAGES: usize>(&self, simd: S, vectors: &mut [(usize, Seen<S, PAGES>)]) {
        for secrets in self.secrets.chunks(ROWS) {
            for (at, kept) in &mut *vectors {
                let mut seen = kept.at(0);
                for &secret in secrets {
                    seen.add(simd, self.ranks(simd, secret, *at));
                }
                *kept = seen;
            }
        }
    }

    /// The groups of the guess `at` that place.
    #[inline(always)]
    fn count(&self, at: usize) -> usize {
        let mut seen = [0_u8; 256];
        for &secret in self.secrets {
            seen[usize::from(self.rows[secret as usize][at / LANES].0[at % LANES])] = 1;
        }
        seen.iter().sum::<u8>().into()
    }
}

/// Takes a survey through one window.
pub(super) fn scan<const BLOCKS: usize>(survey: &mut Survey, window: &Window<BLOCKS>) {
    if window.secrets.len() <= tuning().table_pairwise_up_to.min(MOST_PAIRED) {
        dispatch!(level(), simd => by_pairs(simd, survey, window));
    } else if BLOCKS == STRIPE {
        dispatch!(level(), simd => by_rank_from_memory(simd, survey, window));
    } else {
        dispatch!(level(), simd => by_rank_from_cache(simd, survey, window));
    }
}

#[inline(always)]
fn by_pairs<S: Simd, const BLOCKS: usize>(simd: S, survey: &mut Survey, window: &Window<BLOCKS>) {
    let secrets = window.secrets;
    let mut codes = [[S::u8s::splat(simd, 0)]; MOST_PAIRED.next_multiple_of(TILE)];
    for at in (0..window.width(survey.guesses)).step_by(S::u8s::LEN) {
        let start = window.first + at;
        let allowed = survey.open(simd, start);
        if allowed != 0 && survey.need <= secrets.len() {
            let (groups, enough) = count_by_pairs(
                simd,
                &mut codes,
                secrets.len(),
                survey.need,
                allowed,
                #[inline(always)]
                |row| [window.ranks(simd, secrets[row], at)],
            );
            for lane in ones(enough) {
                survey.offer(start + lane, groups[lane].into());
            }
        }
    }
}

#[inline(always)]
fn by_rank_from_memory<S: Simd, const BLOCKS: usize>(
    simd: S,
    survey: &mut Survey,
    window: &Window<BLOCKS>,
) {
    let mut open = Vec::with_capacity(BLOCKS * LANES / S::u8s::LEN);
    for at in (0..window.width(survey.guesses)).step_by(S::u8s::LEN) {
        if survey.open(simd, window.first + at) != 0 {
            open.push((at, Seen::<S, 2>::new(simd, 0)));
        }
    }
    window.read(simd, &mut open);
    for (at, seen) in &open {
        offer_the_best(simd, survey, window, *at, seen);
    }
}

#[inline(always)]
fn by_rank_from_cache<S: Simd, const BLOCKS: usize>(
    simd: S,
    survey: &mut Survey,
    window: &Window<BLOCKS>,
) {
    for at in (0..window.width(survey.guesses)).step_by(S::u8s::LEN) {
        if survey.open(simd, window.first + at) != 0 {
            let mut seen = Seen::<S, 2>::new(simd, 0);
            for &secret in window.secrets {
                seen.add(simd, window.ranks(simd, secret, at));
            }
            offer_the_best(simd, survey, window, at, &seen);
        }
    }
}

/// Counts exactly those guesses of the vector `at` whose first 30 ranks, as `seen`, leave a chance.
#[inline(always)]
fn offer_the_best<S: Simd, const BLOCKS: usize>(
    simd: S,
    survey: &mut Survey,
    window: &Window<BLOCKS>,
    at: usize,
    seen: &Seen<S, 2>,
) {
    let start = window.first + at;
    let allowed = survey.open(simd, start);
    let mut counted = seen.count(simd);
    let mut beyond = seen.beyond;
    if survey.reaching::<S>(counted.saturating_add(beyond), allowed).count_ones() > FEW_LANES {
        let mut later = Seen::<S, 4>::new(simd, 2);
        for &secret in window.secrets {
            later.add(simd, window.ranks(simd, secret, at));
        }
        counted += later.count(simd);
        beyond = later.beyond;
    }
    let most = counted.saturating_add(beyond);
    for lane in ones(survey.reaching::<S>(most, allowed)) {
        if usize::from(most[lane]) >= survey.need {
            let is_exact = beyond[lane] <= 1;
            let groups = if is_exact { most[lane].into() } else { window.count(at + lane) };
            survey.offer(start + lane, groups);
        }
    }
}

/// Writes among all `ceilings`, for each guess of a window, its groups or a little more.
#[inline(always)]
pub(super) fn write_ceilings<S: Simd>(simd: S, window: &Window<STRIPE>, ceilings: &mut [Lanes]) {
    let mut all = Vec::with_capacity(STRIPE * LANES / S::u8s::LEN);
    for at in (0..window.width(ceilings.len() * LANES)).step_by(S::u8s::LEN) {
        all.push((at, Seen::<S, 6>::new(simd, 0)));
    }
    window.read(simd, &mut all);
    for (at, seen) in &all {
        let most = seen.count(simd).saturating_add(seen.beyond);
        let block = &mut ceilings[(window.first + at) / LANES];
        most.store_slice(&mut block.0[at % LANES..][..S::u8s::LEN]);
    }
}
