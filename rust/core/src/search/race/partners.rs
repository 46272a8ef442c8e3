//! The groups that several fixed guesses make together, counted for every last guess at once.
//! Nearly all openings are ruled out by that count. None of this is for hard mode.

use std::cmp::Reverse;

use crate::error::Stopped;
use crate::kernels::any::Table;
use crate::offers::Guess;
use crate::search::basics::catalog::Catalog;
use crate::search::basics::node::Node;
use crate::search::guesses::table_of;
use crate::watch::Watch;

/// The openings that are carried from one length to the next, in search of promising ones.
pub(crate) const BEAM: usize = 300;

/// The guesses that an opening may have.
pub(crate) struct Partners {
    /// In ascending order.
    pub guesses: Vec<Guess>,
    table: Option<Table>,
}

impl Partners {
    /// With a table only if that fits in `bytes`.
    pub fn new(catalog: &Catalog, bytes: usize) -> Self {
        let guesses = catalog.offer.rule.guesses();
        let lineup = catalog.offer.kernels.clone().lineup(&guesses);
        let table = table_of(catalog, lineup, guesses.len(), catalog.root(0).candidates, bytes);
        Self { guesses, table }
    }

    /// For each guess `from` that place on, the groups that it makes together with `opening`, or a
    /// few more.
    pub(super) fn ceilings(
        &self,
        catalog: &Catalog,
        opening: &[Guess],
        from: usize,
        watch: &Watch,
    ) -> Result<Vec<u32>, Stopped> {
        watch.check()?;
        let root = catalog.root(0);
        let Ends { groups, won } = Ends::of(catalog, &root, opening);
        let alone = won.len() + groups.iter().filter(|group| group.len() == 1).count();
        let mut sums = vec![alone as u32; self.guesses.len() - from];
        for candidates in groups.iter().filter(|group| group.len() > 1) {
            if let Some(table) = &self.table {
                let blocks = table.ceilings(candidates, from);
                let counts: Vec<_> = blocks.iter().map(|block| block.0).collect();
                for (sum, &count) in sums.iter_mut().zip(&counts.as_flattened()[from..]) {
                    *sum += u32::from(count);
                }
                continue;
            }
            let mut at = 0;
            catalog.survey(
                &root.with(candidates),
                &self.guesses[from..],
                watch,
                1,
                &mut |_, count| {
                    sums[at] += count as u32;
                    at += 1;
                    1
                },
            )?;
        }
        Ok(sums)
    }

    /// The `count` openings of that `length` with the most groups, of those that a few rounds of
    /// adding a guess find from some promising `firsts`.
    pub fn promising(
        &self,
        catalog: &Catalog,
        firsts: &[Guess],
        length: usize,
        count: usize,
        watch: &Watch,
    ) -> Result<Vec<Vec<Guess>>, Stopped> {
        let listed = firsts.iter().filter(|guess| self.guesses.binary_search(guess).is_ok());
        let mut best: Vec<Vec<Guess>> = listed.map(|&guess| vec![guess]).collect();
        for _ in 1..length {
            best = self.extend(catalog, &best, BEAM, watch)?;
        }
        // Each guess was chosen before the later ones were known, so each is chosen again.
        let mut stems = Vec::new();
        for opening in &best {
            stems.extend((0..length).map(|at| [&opening[..at], &opening[at + 1..]].concat()));
        }
        stems.sort();
        stems.dedup();
        self.extend(catalog, &stems, count, watch)
    }

    /// The `keep` openings with the most groups that are one of `stems` and one more guess.
    fn extend(
        &self,
        catalog: &Catalog,
        stems: &[Vec<Guess>],
        keep: usize,
        watch: &Watch,
    ) -> Result<Vec<Vec<Guess>>, Stopped> {
        let mut found: Vec<(Reverse<u32>, Vec<Guess>)> = Vec::new();
        watch.begin(stems.len(), 1);
        for stem in stems {
            let least = found.get(keep - 1).map_or(0, |(Reverse(groups), _)| *groups);
            let ceilings = self.ceilings(catalog, stem, 0, watch)?;
            for (guess, groups) in self.guesses.iter().zip(ceilings) {
                if groups >= least && !stem.contains(guess) {
                    let opening = in_best_order(catalog, [stem, &[*guess][..]].concat());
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
pub(super) fn in_best_order(catalog: &Catalog, mut opening: Vec<Guess>) -> Vec<Guess> {
    let root = catalog.root(0);
    opening.sort_by_key(|&guess| (Reverse(catalog.weight_of(&root, guess)), guess));
    opening
}

/// How an opening leaves the games.
pub(super) struct Ends {
    /// The largest first.
    pub groups: Vec<Vec<u32>>,
    /// Each secret that it wins, with the turn.
    pub won: Vec<(u32, u32)>,
}

impl Ends {
    pub fn of(catalog: &Catalog, root: &Node, opening: &[Guess]) -> Self {
        let mut ends = Self { groups: vec![root.candidates.to_vec()], won: Vec::new() };
        let mut members = Vec::new();
        for (turn, &guess) in (1..).zip(opening) {
            for candidates in &std::mem::take(&mut ends.groups) {
                let node = root.with(candidates);
                let grader = catalog.grader(&node);
                for (feedback, child) in catalog.children(&node, &*grader, guess, &mut members) {
                    if feedback == catalog.win {
                        ends.won.push((child.candidates[0], turn));
                    } else {
                        ends.groups.push(child.candidates.to_vec());
                    }
                }
            }
        }
        ends.groups.sort_by_key(|group| Reverse(group.len()));
        ends
    }
}
