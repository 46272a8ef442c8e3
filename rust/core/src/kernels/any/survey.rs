//! A *survey* finds the guesses that make many groups of a set, a vector of guesses at a time.
//!
//! With a guess in each lane, the groups are the different codes in that lane. They are counted
//! with no histogram, which is several times as fast as grading the guesses one by one.

use fearless_simd::prelude::*;

use super::vectors::load;
use crate::rules::{Bits, LANES, Lanes};

/// A search of a list for the guesses that make at least `need` groups.
pub(crate) struct Survey<'a> {
    /// The length of the list.
    pub guesses: usize,
    /// The guesses to consider, if not all.
    pub allowed: Option<&'a Bits>,
    /// For each guess, a number of groups that it is known not to exceed.
    pub ceilings: Option<&'a [Lanes]>,
    pub need: usize,
    /// Is told the index and the groups of each such guess, in order, and may raise the `need`.
    pub visit: &'a mut dyn FnMut(usize, usize) -> usize,
}

impl<'a> Survey<'a> {
    /// A survey of a whole list of so many `guesses`.
    pub fn of_all(
        guesses: usize,
        need: usize,
        visit: &'a mut dyn FnMut(usize, usize) -> usize,
    ) -> Self {
        Self { guesses, allowed: None, ceilings: None, need, visit }
    }

    /// Surveys without vectors, asking `groups_of` about each guess that is allowed.
    pub fn one_by_one<E>(
        &mut self,
        groups_of: impl Fn(usize) -> Result<usize, E>,
    ) -> Result<(), E> {
        for guess in 0..self.guesses {
            if self.allowed.is_none_or(|allowed| allowed.contains(guess)) {
                self.offer(guess, groups_of(guess)?);
            }
        }
        Ok(())
    }

    /// The lanes of the vector from `start` on that hold a guess to consider.
    #[inline(always)]
    pub(crate) fn open<S: Simd>(&self, simd: S, start: usize) -> u64 {
        let present = u64::MAX >> (LANES - S::u8s::LEN.min(self.guesses - start));
        let block = start / LANES;
        let lane = start % LANES;
        let allowed = self.allowed.map_or(present, |bits| present & bits.0[block] >> lane);
        match self.ceilings {
            Some(ceilings) => self.reaching::<S>(load(simd, &ceilings[block], lane), allowed),
            None => allowed,
        }
    }

    /// Those of `lanes` in which `groups` reaches the need.
    #[inline(always)]
    pub(crate) fn reaching<S: Simd>(&self, groups: S::u8s, lanes: u64) -> u64 {
        lanes & groups.simd_ge(self.need.min(255) as u8).to_bitmask()
    }

    #[inline(always)]
    pub(crate) fn offer(&mut self, guess: usize, groups: usize) {
        if groups >= self.need {
            self.need = (self.visit)(guess, groups).max(self.need);
        }
    }
}
