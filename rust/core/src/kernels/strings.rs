//! A survey of all strings of letters, under positional feedback.
//!
//! All places but the last two are fixed in turn, each splitting the classes of the one before. A
//! class of `m` words with `r` places left makes at most `min(m, 3^r)` groups, which ends most
//! branches early. The last two places take one vector pass, with a pair of letters in each lane.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::grading::load;
use super::tiles::Tile;
use crate::error::Stopped;
use crate::rules::{LANES, Lanes, PLACE, Word, ones};
use crate::tuning::level;
use crate::watch::Watch;

/// The candidates that some tiles have not yet told apart.
#[derive(Default, Clone)]
struct Classes {
    members: Vec<u32>,
    /// Where each class of two or more is in `members`.
    ranges: Vec<Range<usize>>,
    /// The classes of one.
    loners: usize,
}

impl Classes {
    /// Becomes `before` split by `tile`, and returns the most groups that `left` more can make.
    #[inline(always)]
    fn split(&mut self, before: &Self, tile: &Tile, left: usize) -> usize {
        self.members.resize(3 * tile.colours.len(), 0);
        self.ranges.clear();
        self.loners = before.loners;
        let (mut start, mut most) = (0, 0);
        for range in &before.ranges {
            let starts = [0, 1, 2].map(|colour| start + colour * range.len());
            // Each member is written to all three, and kept in one: that takes no branch.
            let mut ends = starts;
            for &member in &before.members[range.clone()] {
                let colour = tile.colours[member as usize];
                for (part, end) in (0..).zip(&mut ends) {
                    self.members[*end] = member;
                    *end += usize::from(colour == part);
                }
            }
            for (from, to) in starts.into_iter().zip(ends) {
                self.loners += usize::from(to - from == 1);
                if to - from > 1 {
                    self.ranges.push(from..to);
                    most += (to - from).min(PLACE[left] as usize);
                }
            }
            start += 3 * range.len();
        }
        most + self.loners
    }
}

/// How each pair of tiles for the last two places splits the candidates.
struct Endings {
    /// For each block of pairs and each candidate, a bit for its two colours.
    bits: Vec<Lanes>,
    /// A byte holds eight of the nine ways to colour two tiles. The rarest has no bit, and this
    /// counts its candidates for each pair.
    unmarked: Vec<Lanes>,
}

impl Endings {
    fn new(last: &[Vec<Tile>; 2], size: usize) -> Self {
        let blocks = (last[0].len() * last[1].len()).div_ceil(LANES);
        let (mut bits, mut unmarked) =
            (vec![Lanes::ZERO; blocks * size], vec![Lanes::ZERO; blocks]);
        let pairs = last[0].iter().flat_map(|one| last[1].iter().map(move |other| (one, other)));
        for (pair, (one, other)) in pairs.enumerate() {
            let codes =
                || one.colours.iter().zip(&other.colours).map(|(a, b)| usize::from(3 * a + b));
            let mut counts = [0_u8; 9];
            codes().for_each(|code| counts[code] = counts[code].saturating_add(1));
            let rarest = (0..9).min_by_key(|&code| counts[code]).unwrap_or(0);
            unmarked[pair / LANES].0[pair % LANES] = counts[rarest];
            for (bits, code) in bits[pair / LANES * size..].iter_mut().zip(codes()) {
                bits.0[pair % LANES] =
                    u8::from(code != rarest) << (code - usize::from(code > rarest)).min(7);
            }
        }
        Self { bits, unmarked }
    }
}

/// A search for the strings that make at least `need` groups.
pub(crate) struct Strings<'a> {
    /// The tiles to try in each place. Strings are visited, and numbered, in this order.
    pub places: &'a [Vec<Tile>],
    /// The numbers of the strings to consider.
    pub span: Range<u128>,
    pub need: usize,
    /// Is told each such string and its groups, and returns the new `need`.
    pub visit: &'a mut dyn FnMut(Word, usize) -> usize,
    pub watch: &'a Watch,
}

impl Strings<'_> {
    pub fn survey(mut self) -> Result<(), Stopped> {
        let (places, size) = (self.places, self.places[0][0].colours.len());
        let Some((first, last)) = places.split_last_chunk::<2>() else { return Ok(()) };
        let endings = Endings::new(last, size);
        let mut classes = vec![Classes::default(); first.len() + 1];
        classes[0].members.extend(0..size as u32);
        classes[0].ranges.push(0..size);
        self.descend(&mut classes, &mut Vec::new(), 0, &endings)
    }

    /// Surveys the strings that begin with `chosen`, which make `classes[0]`. The first of those
    /// strings has that `number`.
    fn descend<'t>(
        &mut self,
        classes: &mut [Classes],
        chosen: &mut Vec<&'t Tile>,
        number: u128,
        endings: &Endings,
    ) -> Result<(), Stopped>
    where
        Self: 't,
    {
        let (places, depth) = (self.places, chosen.len());
        let [before, later @ ..] = classes else { return Ok(()) };
        if later.is_empty() {
            before.ranges.sort_unstable_by_key(|range| usize::MAX - range.len());
            dispatch!(level(), simd => self.finish(simd, before, chosen, number, endings));
            return Ok(());
        }
        self.watch.check()?;
        let each: u128 = places[depth + 1..].iter().map(|tiles| tiles.len() as u128).product();
        for (index, tile) in (0..).zip(&places[depth]) {
            let number = number + index * each;
            if number >= self.span.end || self.need > tile.colours.len() {
                break;
            }
            if number + each > self.span.start
                && !chosen.iter().any(|other| tile.should_swap(other))
                && later[0].split(before, tile, places.len() - depth - 1) >= self.need
            {
                chosen.push(tile);
                self.descend(later, chosen, number, endings)?;
                chosen.pop();
            }
        }
        Ok(())
    }

    /// Tries every pair of tiles for the last two places.
    #[inline(always)]
    fn finish<S: Simd>(
        &mut self,
        simd: S,
        classes: &Classes,
        chosen: &[&Tile],
        number: u128,
        endings: &Endings,
    ) {
        let [.., firsts, seconds] = self.places else { return };
        let (size, pairs) = (firsts[0].colours.len(), firsts.len() * seconds.len());
        let most = |range: &Range<usize>| range.len().min(8);
        let all: usize = classes.ranges.iter().map(most).sum();
        'vectors: for start in (0..pairs).step_by(S::u8s::LEN) {
            let (block, lane) = (start / LANES, start % LANES);
            let bits = &endings.bits[block * size..][..size];
            // Counting each unmarked candidate as a group of its own can only overstate.
            let (mut groups, mut to_come) = (load(simd, &endings.unmarked[block], lane), all);
            let mut enough = u64::MAX >> (LANES - S::u8s::LEN.min(pairs - start));
            for ranges in classes.ranges.chunks(3) {
                for range in ranges {
                    let mut seen = S::u8s::splat(simd, 0);
                    for &member in &classes.members[range.clone()] {
                        seen |= load(simd, &bits[member as usize], lane);
                    }
                    groups = groups.saturating_add(seen.count_ones());
                    to_come -= most(range);
                }
                let short = self.need.saturating_sub(classes.loners + to_come);
                enough &= groups.simd_ge(short.min(255) as u8).to_bitmask();
                if enough == 0 {
                    continue 'vectors;
                }
            }
            for at in ones(enough) {
                let (one, other) =
                    (&firsts[(start + at) / seconds.len()], &seconds[(start + at) % seconds.len()]);
                let swaps = |tile: &&Tile| one.should_swap(tile) || other.should_swap(tile);
                if self.span.contains(&(number + (start + at) as u128))
                    && !one.should_swap(other)
                    && !chosen.iter().any(swaps)
                {
                    let is_exact =
                        endings.unmarked[block].0[lane + at] == 0 && groups[at] < u8::MAX;
                    let made =
                        if is_exact { groups[at].into() } else { count(classes, one, other) };
                    self.offer(chosen.iter().copied().chain([one, other]), classes.loners + made);
                }
            }
        }
    }

    fn offer<'t>(&mut self, tiles: impl Iterator<Item = &'t Tile>, groups: usize) {
        if groups >= self.need {
            let mut word = Word::default();
            tiles.for_each(|tile| word[tile.place] = tile.letter);
            self.need = (self.visit)(word, groups);
        }
    }
}

/// The groups that two more tiles make of the classes of two or more.
#[inline(always)]
fn count(classes: &Classes, one: &Tile, other: &Tile) -> usize {
    let bit = |&member: &u32| {
        1_u16 << (3 * one.colours[member as usize] + other.colours[member as usize])
    };
    let seen =
        |range: &Range<usize>| classes.members[range.clone()].iter().map(bit).fold(0, |a, b| a | b);
    classes.ranges.iter().map(|range| seen(range).count_ones() as usize).sum()
}
