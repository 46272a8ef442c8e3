//! Ruling most guesses out of a survey before their groups are counted.
//!
//! A guess makes no more groups of a set than of any set that contains it. The groups of an opener
//! lie within the sets for which two of the rule's facts hold, such as "has an A" and "has no E".
//! All openers share a few hundred of those. Their counts for every guess, taken once, leave about one guess in 25 with a
//! chance of making the most groups.

use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::dispatch;

use crate::kernels::any::Table;
use crate::rules::{LANES, Lanes, ones};
use crate::tuning::{level, tuning};

/// The most facts that a rule may offer about a secret.
const FACTS: usize = 48;
/// The rarest facts of a position whose pairs are looked up.
const FACTS_USED: usize = 5;

/// The secrets for which two facts hold.
#[derive(Default)]
struct Superset {
    times_wanted: AtomicUsize,
    /// Each guess's groups of them, or a little more.
    ceilings: OnceLock<Vec<Lanes>>,
}

pub(super) struct Supersets {
    /// For each secret, a bit for each of its facts, the rarest lowest.
    facts: Vec<u64>,
    of_pair: Vec<Superset>,
}

impl Supersets {
    /// What they may come to, with so many guesses.
    pub fn bytes(guesses: usize) -> usize {
        FACTS * FACTS / 2 * guesses.next_multiple_of(LANES)
    }

    pub fn new(facts: Vec<u64>) -> Self {
        Self { facts, of_pair: (0..FACTS * FACTS).map(|_| Superset::default()).collect() }
    }

    /// For each guess, a number of groups that it does not exceed on `candidates`; if any is known.
    pub fn ceilings(&self, table: &Table, candidates: &[u32]) -> Option<Vec<Lanes>> {
        let shared =
            candidates.iter().fold(u64::MAX, |all, &secret| all & self.facts[secret as usize]);
        let rarest: Vec<usize> = ones(shared).take(FACTS_USED).collect();
        let mut least: Option<Vec<Lanes>> = None;
        for (at, &one) in rarest.iter().enumerate() {
            for &other in &rarest[..at] {
                let Some(known) = self.of_facts(table, one, other) else { continue };
                match &mut least {
                    Some(least) => dispatch!(level(), _ => lower(least, known)),
                    None => least = Some(known.to_vec()),
                }
            }
        }
        least
    }

    /// The ceilings of the secrets that have both facts, once they have been wanted often enough.
    fn of_facts(&self, table: &Table, one: usize, other: usize) -> Option<&[Lanes]> {
        let Superset { times_wanted, ceilings } = &self.of_pair[one * FACTS + other];
        if ceilings.get().is_none() && times_wanted.fetch_add(1, Relaxed) < tuning().ceilings_after
        {
            return None;
        }
        Some(ceilings.get_or_init(|| {
            let both = 1 << one | 1 << other;
            let has_both = |&secret: &u32| self.facts[secret as usize] & both == both;
            let secrets: Vec<u32> = (0..self.facts.len() as u32).filter(has_both).collect();
            table.ceilings(&secrets, 0)
        }))
    }
}

#[inline(always)]
fn lower(least: &mut [Lanes], to: &[Lanes]) {
    for (least, to) in least.iter_mut().zip(to) {
        least.0 = std::array::from_fn(|lane| least.0[lane].min(to.0[lane]));
    }
}

/// Some `count` guesses with high ceilings, each the highest of its block.
pub(super) fn highest(ceilings: &[Lanes], count: usize) -> impl Iterator<Item = usize> {
    let peak = |block: &Lanes| block.0.into_iter().fold(0, u8::max);
    let mut blocks: Vec<_> = ceilings.iter().map(peak).map(Reverse).zip(0..).collect();
    blocks.sort_unstable();
    blocks.into_iter().take(count).filter_map(|(Reverse(peak), block): (_, usize)| {
        let lanes = &ceilings[block].0;
        Some(block * lanes.len() + lanes.iter().position(|&ceiling| ceiling == peak)?)
    })
}
