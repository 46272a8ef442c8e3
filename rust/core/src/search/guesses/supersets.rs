//! Ruling most guesses out of a survey before their groups are counted.
//!
//! A guess makes no more groups of a set than of any set that contains it. The groups of an opener
//! lie within sets such as "the secrets that have an A and no E", and all openers share a few
//! hundred of those. Their counts for every guess, taken once, leave about one guess in 25 with a
//! chance of making the most groups.

use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::dispatch;

use crate::kernels::Table;
use crate::rules::{Columns, Lanes, Word, ones};
use crate::tuning::{level, tuning};

/// The letters that sets are made from: those that divide the secrets best.
const LETTERS: usize = 24;
/// A *fact* is that a word has one of those letters, or that it lacks it.
const FACTS: usize = 2 * LETTERS;
/// The rarest facts of a position whose pairs are looked up.
const FACTS_USED: usize = 5;

pub(super) struct Supersets {
    /// For each secret, a bit for each of its facts, the rarest lowest.
    facts: Vec<u64>,
    /// For each pair of facts: how often it was wanted, and each guess's groups of its secrets.
    pairs: Vec<(AtomicUsize, OnceLock<Vec<Lanes>>)>,
}

impl Supersets {
    /// What they may come to.
    pub fn bytes(guesses: &Columns) -> usize {
        FACTS * FACTS / 2 * guesses.blocks() * size_of::<Lanes>()
    }

    pub fn new(secrets: &[Word], length: usize) -> Self {
        let mut having = [0; 256];
        for (word, at) in secrets.iter().flat_map(|word| (0..length).map(move |at| (word, at))) {
            having[usize::from(word[at])] += usize::from(word.count(word[at], at) == 0);
        }
        let mut letters: Vec<(usize, u8)> = having.into_iter().zip(0..=u8::MAX).collect();
        letters.sort_by_key(|&(having, _)| Reverse(having * (secrets.len() - having)));
        let both =
            |&(having, letter)| [(having, letter, true), (secrets.len() - having, letter, false)];
        let mut facts: Vec<_> = letters[..LETTERS].iter().flat_map(both).collect();
        facts.sort_unstable();
        let of = |word: &Word| {
            let holds =
                |&(_, letter, has): &(usize, u8, bool)| word.0[..length].contains(&letter) == has;
            facts.iter().enumerate().map(|(bit, fact)| u64::from(holds(fact)) << bit).sum()
        };
        let pairs = (0..FACTS * FACTS).map(|_| Default::default()).collect();
        Self { facts: secrets.iter().map(of).collect(), pairs }
    }

    /// For each guess, a number of groups that it does not exceed on `candidates`; if any is known.
    pub fn of(&self, table: &Table, guesses: &Columns, candidates: &[u32]) -> Option<Vec<Lanes>> {
        let shared =
            candidates.iter().fold(u64::MAX, |all, &secret| all & self.facts[secret as usize]);
        let rarest: Vec<usize> = ones(shared).take(FACTS_USED).collect();
        let mut least: Option<Vec<Lanes>> = None;
        for (at, &one) in rarest.iter().enumerate() {
            for &other in &rarest[..at] {
                let ((wanted, known), both) =
                    (&self.pairs[one * FACTS + other], 1 << one | 1 << other);
                if known.get().is_none() && wanted.fetch_add(1, Relaxed) < tuning().ceilings_after {
                    continue;
                }
                let known = known.get_or_init(|| {
                    let secrets = (0..).zip(&self.facts).filter(|(_, facts)| *facts & both == both);
                    table.ceilings(
                        guesses,
                        &secrets.map(|(secret, _)| secret).collect::<Vec<_>>(),
                        0,
                    )
                });
                match &mut least {
                    Some(least) => dispatch!(level(), _ => lower(least, known)),
                    None => least = Some(known.clone()),
                }
            }
        }
        least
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
