//! A survey of all strings of letters, under positional feedback.
//!
//! All places but the last two are fixed in turn, each splitting the classes of the one before,
//! and the last two take one vector pass. Two bounds end most branches early:
//!
//! - a class of `m` words with `r` places left makes at most `min(m, 3^r)` groups;
//! - a tile adds at most one group for each word that it takes out of its class, so with three
//!   places left, what the last two make by themselves rules out the rare letters for the third.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::classes::Classes;
use super::endings::{Endings, TOGETHER};
use super::letters::Tile;
use crate::error::Stopped;
use crate::rules::{Word, ones};
use crate::tuning::level;
use crate::watch::Watch;

/// The tiles for the third place from the end that are judged together.
const WIDTH: usize = 32;

/// What is worked out once for a survey.
struct Prepared {
    endings: Endings,
    /// For each [`WIDTH`] tiles of the third place from the end, each candidate's colours.
    colours: Vec<Vec<[u8; WIDTH]>>,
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
        let places = self.places;
        let size = self.places[0][0].colours.len();
        let Some((first, last)) = places.split_last_chunk::<2>() else { return Ok(()) };
        let across = |tiles: &[Tile]| {
            let row = |member| {
                std::array::from_fn(|at| tiles.get(at).map_or(0, |tile| tile.colours[member]))
            };
            (0..size).map(row).collect()
        };
        let colours =
            first.last().into_iter().flat_map(|tiles| tiles.chunks(WIDTH)).map(across).collect();
        let prepared = Prepared { endings: Endings::new(last, size), colours };
        let mut classes = vec![Classes::default(); first.len() + 1];
        classes[0].members.extend(0..size as u32);
        classes[0].ranges.push(0..size);
        self.descend(&mut classes, &mut Vec::new(), 0, &prepared)
    }

    /// Surveys the strings that begin with `chosen`, which make `classes[0]`. The first of those
    /// strings has that `number`.
    fn descend<'t>(
        &mut self,
        classes: &mut [Classes],
        chosen: &mut Vec<&'t Tile>,
        number: u128,
        prepared: &Prepared,
    ) -> Result<(), Stopped>
    where
        Self: 't,
    {
        let places = self.places;
        let depth = chosen.len();
        let [before, later @ ..] = classes else { return Ok(()) };
        before.ranges.sort_unstable_by_key(|range| usize::MAX - range.len());
        if later.is_empty() {
            dispatch!(level(), simd => self.finish(simd, before, chosen, number, &prepared.endings));
            return Ok(());
        }
        self.watch.spend(4 + before.members.len() / 6)?;
        let each: u128 = places[depth + 1..].iter().map(|tiles| tiles.len() as u128).product();
        let mut ceilings = [usize::MAX; WIDTH];
        for (index, tile) in places[depth].iter().enumerate() {
            let number = number + index as u128 * each;
            if number >= self.span.end || self.need > tile.colours.len() {
                break;
            } else if later.len() == 1 && index % WIDTH == 0 {
                let colours = &prepared.colours[index / WIDTH];
                ceilings = dispatch!(level(), simd => self.ceilings(simd, before, colours, &prepared.endings));
            }
            if ceilings[index % WIDTH] >= self.need
                && number + each > self.span.start
                && !chosen.iter().any(|other| tile.should_swap(other))
                && later[0].split(before, tile, places.len() - depth - 1) >= self.need
            {
                chosen.push(tile);
                self.descend(later, chosen, number, prepared)?;
                chosen.pop();
            }
        }
        Ok(())
    }

    /// The most groups that each of some tiles can make of `classes`, with any two more.
    #[inline(always)]
    fn ceilings<S: Simd>(
        &self,
        simd: S,
        classes: &Classes,
        colours: &[[u8; WIDTH]],
        endings: &Endings,
    ) -> [usize; WIDTH] {
        if u16::try_from(colours.len()).is_err() {
            return [usize::MAX; WIDTH];
        }
        let mut by_size = [classes.loners as u16; WIDTH];
        let mut taken_out = [0_u16; WIDTH];
        for range in &classes.ranges {
            let mut yellow = [0_u16; WIDTH];
            let mut green = [0_u16; WIDTH];
            let size = range.len() as u16;
            for &member in &classes.members[range.clone()] {
                for (at, &colour) in colours[member as usize].iter().enumerate() {
                    yellow[at] += u16::from(colour & 1);
                    green[at] += u16::from(colour) >> 1;
                }
            }
            for at in 0..WIDTH {
                let grey = size - yellow[at] - green[at];
                by_size[at] += grey.min(9) + yellow[at].min(9) + green[at].min(9);
                taken_out[at] += size - grey.max(yellow[at]).max(green[at]);
            }
        }
        let hopeful = by_size.iter().filter(|&&most| usize::from(most) >= self.need).count();
        let without = if hopeful > 2 { endings.most_groups(simd, classes) } else { colours.len() };
        std::array::from_fn(|at| usize::from(by_size[at]).min(without + usize::from(taken_out[at])))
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
        let lanes = S::u8s::LEN;
        for start in (0..endings.pairs).step_by(TOGETHER * lanes) {
            let Some(counts) = endings.count(simd, classes, start, self.need) else { continue };
            for (counts, start) in counts.into_iter().zip((start..endings.pairs).step_by(lanes)) {
                let short = self.need.saturating_sub(classes.loners).min(255) as u8;
                let enough =
                    ones(counts.simd_ge(short).to_bitmask()).map(|at| (start + at, counts[at]));
                for (pair, count) in enough.take_while(|found| found.0 < endings.pairs) {
                    let one = &firsts[pair / seconds.len()];
                    let other = &seconds[pair % seconds.len()];
                    let swaps = |tile: &&Tile| one.should_swap(tile) || other.should_swap(tile);
                    if self.span.contains(&(number + pair as u128))
                        && !one.should_swap(other)
                        && !chosen.iter().any(swaps)
                    {
                        let groups = if endings.is_exact(pair, count) {
                            classes.loners + usize::from(count)
                        } else {
                            classes.groups(one, other)
                        };
                        self.offer(chosen.iter().copied().chain([one, other]), groups);
                    }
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
