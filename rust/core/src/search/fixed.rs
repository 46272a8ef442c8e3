//! Openings of several guesses, which are played whatever their colours. Not for hard mode.
//!
//! Nearly all are ruled out by the number of groups that their guesses make together, which is
//! counted for every last guess at once.

use std::cmp::Reverse;
use std::ops::Range;

use super::bounds::{fewest, pair_bound};
use super::catalog::Catalog;
use super::cost::Cost;
use super::node::{Node, Turns};
use super::openers::Race;
use crate::error::Stopped;
use crate::kernels::{Table, groups_of};
use crate::rules::{Columns, Feedback, Word};
use crate::top::Top;
use crate::watch::Watch;

/// The openings that are carried from one length to the next, in search of promising ones.
pub(crate) const BEAM: usize = 300;

/// The openings to compare.
#[derive(Debug, Clone)]
pub enum Openings<'a> {
    /// These.
    These(&'a [Vec<Word>]),
    /// The pairs with these numbers, counting all pairs of guesses in alphabetical order. Of a pair
    /// and its reverse, only the first counts, and it is tried in the better order.
    Pairs(Range<usize>),
}

/// The guesses that an opening may have.
pub(crate) struct Partners {
    /// In alphabetical order.
    pub words: Vec<Word>,
    columns: Columns,
    table: Option<Table>,
}

impl Partners {
    /// With a table only if that fits in `bytes`.
    pub fn new(catalog: &Catalog, bytes: usize) -> Self {
        let words = catalog.guesses();
        let columns = Columns::new(words.iter(), catalog.game.length);
        let table = Table::new(&columns, catalog.game.rule, &catalog.secrets);
        Self { table: table.filter(|table| table.bytes() <= bytes), words, columns }
    }

    /// For each guess `from` that place on, the groups that it makes together with `opening`, or a
    /// few more.
    fn ceilings(
        &self,
        catalog: &Catalog,
        root: &Node,
        opening: &[Word],
        from: usize,
        watch: &Watch,
    ) -> Result<Vec<u32>, Stopped> {
        watch.check()?;
        let Ends { groups, won } = Ends::of(catalog, root, opening);
        let alone = won.len() + groups.iter().filter(|group| group.len() == 1).count();
        let mut sums = vec![alone as u32; self.words.len() - from];
        for candidates in groups.iter().filter(|group| group.len() > 1) {
            if let Some(table) = &self.table {
                let blocks = table.ceilings(&self.columns, candidates, from);
                let counts: Vec<_> = blocks.iter().map(|block| block.0).collect();
                for (sum, &count) in sums.iter_mut().zip(&counts.as_flattened()[from..]) {
                    *sum += u32::from(count);
                }
                continue;
            }
            let (group, mut at) = (Node { candidates, ..root.clone() }, 0);
            catalog.survey(&group, &self.words[from..], watch, 1, &mut |_, count| {
                sums[at] += count as u32;
                at += 1;
                1
            })?;
        }
        Ok(sums)
    }

    /// The `count` openings of that `length` with the most groups, of those that a few rounds of
    /// adding a guess find from some promising `firsts`.
    pub fn promising(
        &self,
        catalog: &Catalog,
        root: &Node,
        firsts: &[Word],
        length: usize,
        count: usize,
        watch: &Watch,
    ) -> Result<Vec<Vec<Word>>, Stopped> {
        let firsts = firsts.iter().filter(|word| self.words.binary_search(word).is_ok());
        let mut best: Vec<Vec<Word>> = firsts.map(|&word| vec![word]).collect();
        for _ in 1..length {
            best = self.extend(catalog, root, &best, BEAM, watch)?;
        }
        // Each guess was chosen before the later ones were known, so each is chosen again.
        let without =
            |opening: &Vec<Word>, at: usize| [&opening[..at], &opening[at + 1..]].concat();
        let mut stems: Vec<Vec<Word>> =
            best.iter().flat_map(|one| (0..length).map(move |at| without(one, at))).collect();
        stems.sort();
        stems.dedup();
        self.extend(catalog, root, &stems, count, watch)
    }

    /// The `keep` openings with the most groups that are one of `stems` and one more guess.
    fn extend(
        &self,
        catalog: &Catalog,
        root: &Node,
        stems: &[Vec<Word>],
        keep: usize,
        watch: &Watch,
    ) -> Result<Vec<Vec<Word>>, Stopped> {
        let mut found: Vec<(Reverse<u32>, Vec<Word>)> = Vec::new();
        watch.begin(stems.len(), 1);
        for stem in stems {
            let least = found.get(keep - 1).map_or(0, |last| last.0.0);
            let ceilings = self.ceilings(catalog, root, stem, 0, watch)?;
            for (word, groups) in self.words.iter().zip(ceilings) {
                if groups >= least && !stem.contains(word) {
                    let opening = in_best_order(catalog, root, [stem, &[*word][..]].concat());
                    found.push((Reverse(groups), opening));
                }
            }
            // Ceilings depend a little on which guess came last, so the highest is kept.
            found.sort_by(|one, other| one.1.cmp(&other.1).then(one.0.cmp(&other.0)));
            found.dedup_by(|one, other| one.1 == other.1);
            found.sort();
            found.truncate(keep);
            watch.advance(1);
        }
        Ok(found.into_iter().map(|(_, opening)| opening).collect())
    }
}

/// The order decides only how soon a guess that is the secret wins, so the likeliest come first.
fn in_best_order(catalog: &Catalog, root: &Node, mut opening: Vec<Word>) -> Vec<Word> {
    opening.sort_by_key(|word| (Reverse(catalog.weight_of(root, word)), *word));
    opening
}

/// How an opening leaves the games.
struct Ends {
    groups: Vec<Vec<u32>>,
    /// Each secret that it wins, with the turn.
    won: Vec<(u32, u32)>,
}

impl Ends {
    fn of(catalog: &Catalog, root: &Node, opening: &[Word]) -> Self {
        let (game, mut members) = (&*catalog.game, Vec::new());
        let mut ends = Self { groups: vec![root.candidates.to_vec()], won: Vec::new() };
        for (turn, guess) in (1..).zip(opening) {
            for candidates in &std::mem::take(&mut ends.groups) {
                let columns = catalog.columns(&Node { candidates, ..root.clone() });
                for (shown, range) in
                    groups_of(game.rule, guess, &columns, candidates, 1, &mut members)
                {
                    if shown == Feedback::win(game.length) {
                        ends.won.push((members[range.start], turn));
                    } else {
                        ends.groups.push(members[range].to_vec());
                    }
                }
            }
        }
        ends
    }
}

impl<C: Cost> Race<'_, C> {
    /// The best `keep` of some `openings` that cost less than `bar`.
    pub fn run_openings(
        &self,
        partners: &Partners,
        openings: &Openings,
        keep: usize,
        bar: C,
    ) -> Result<Vec<(C, Vec<Word>)>, Stopped> {
        let mut leaders = Leaders { race: self, top: Top::new(keep), bar };
        match openings {
            Openings::These(openings) => {
                openings.iter().try_for_each(|opening| leaders.enter(opening.clone()))?;
            }
            Openings::Pairs(span) => leaders.enter_pairs(partners, span)?,
        }
        Ok(leaders.top.into_vec())
    }
}

/// The best openings so far.
struct Leaders<'a, C> {
    race: &'a Race<'a, C>,
    top: Top<(C, Vec<Word>)>,
    /// What another must cost less than, to have a chance.
    bar: C,
}

impl<C: Cost> Leaders<'_, C> {
    fn enter_pairs(&mut self, partners: &Partners, span: &Range<usize>) -> Result<(), Stopped> {
        let (picker, root, words) = (self.race.search.picker, &self.race.root, &partners.words);
        for first in span.start / words.len()..span.end.div_ceil(words.len()).min(words.len()) {
            let has_a_chance =
                |groups| pair_bound::<C>(root.secrets(), root.turns, groups) < self.bar;
            let need = fewest(1..root.size() + 1, has_a_chance);
            let ceilings = partners.ceilings(
                picker.catalog,
                root,
                &[words[first]],
                first + 1,
                picker.watch,
            )?;
            for (second, groups) in (first + 1..).zip(ceilings) {
                if groups as usize >= need && span.contains(&(first * words.len() + second)) {
                    let pair = vec![words[first], words[second]];
                    self.enter(in_best_order(picker.catalog, root, pair))?;
                }
            }
        }
        Ok(())
    }

    fn enter(&mut self, opening: Vec<Word>) -> Result<(), Stopped> {
        let Race { search, root, most_groups } = self.race;
        search.picker.watch.check()?;
        let Ends { groups, won } = Ends::of(search.picker.catalog, root, &opening);
        let of_win = |&(secret, turn): &(u32, u32)| {
            let weight = root.secrets().weight::<C>(secret as usize..secret as usize + 1);
            if turn > root.turns.limit { C::IMPOSSIBLE } else { C::games(weight, turn) }
        };
        let of_wins = won.iter().map(of_win).fold(C::ZERO, |sum, more| sum + more);
        let turns = Turns { played: opening.len() as u32, ..root.turns };
        let nodes = groups.iter().map(|candidates| Node { candidates, turns, ..root.clone() });
        let cost = search.cost_of_all(of_wins, nodes, *most_groups, self.bar)?;
        if cost < self.bar {
            self.top.offer((cost, opening));
            self.bar = self.top.bar().map_or(self.bar, |last| last.0.next().min(self.bar));
        }
        Ok(())
    }
}
