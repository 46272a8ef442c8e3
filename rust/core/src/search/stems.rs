//! What free openers that begin alike tell about each other.
//!
//! An opener's *stem* is all but its last two letters. Under positional feedback each of its
//! groups lies within a *class*: the secrets that the stem's tiles leave together. No guess makes
//! more groups of the part than of the whole, so one survey of each class gives a size bound for
//! the groups of every opener with that stem, and most of them need nothing more.

use std::cmp::Reverse;

use super::bounds::{Bound, Stage, size_bound};
use super::cache::Cache;
use super::cost::Cost;
use super::node::Node;
use super::raising::most_groups;
use super::recursion::Search;
use super::shortlist::Picker;
use crate::error::Stopped;
use crate::kernels::Tally;
use crate::rules::{Columns, FOREIGN, PLACE, Word};
use crate::tuning::tuning;

/// The letters after the stem. With one, too few openers share a survey; with three, the classes
/// are too large to rule out as many.
pub const STEM_TAIL: usize = 2;

/// The most groups that a guess makes of each class surveyed so far.
pub(crate) struct Stems(Cache<usize>);

impl Stems {
    pub fn new(bytes: usize) -> Self {
        Self(Cache::new(bytes))
    }

    /// Whether `opener`, which is no candidate, is sure to cost `bar` or more at `root`, whose
    /// candidates are `columns`. If not, `search` keeps the bounds as a head start.
    pub fn rule_out<C: Cost>(
        &self,
        search: &Search<C>,
        (root, columns): (&Node, &Columns),
        opener: &Word,
        bar: C,
    ) -> Result<bool, Stopped> {
        let game = &*search.picker.catalog.game;
        if game.length <= STEM_TAIL || bar >= C::IMPOSSIBLE {
            return Ok(false);
        }
        let split = |guess: &Word, least: u32, members: &mut Vec<u32>| {
            Tally::with(|tally| {
                tally.grade(game.rule, guess, columns);
                tally.groups(root.candidates, least, members)
            })
        };
        let (mut stem, length) = (*opener, game.length - STEM_TAIL);
        stem.0[length..game.length].fill(FOREIGN);
        let (mut classmates, mut members) = (Vec::new(), Vec::new());
        let mut classes = split(&stem, tuning().siblings_from as u32, &mut classmates);
        if classes.is_empty() {
            return Ok(false);
        }
        classes.sort_unstable_by_key(|(_, range)| Reverse(range.len()));
        let mut groups: Vec<_> = split(opener, 1, &mut members)
            .into_iter()
            .map(|(shown, range)| {
                let node = root.child(game, opener, shown, &members[range]);
                (shown.0 % PLACE[length], search.known(&node), node)
            })
            .collect();
        let mut total = groups.iter().fold(C::ZERO, |sum, group| sum + group.1);
        let mut raised = Vec::new();
        for (shown, range) in classes {
            if total >= bar {
                break;
            }
            let class = root.child(game, &stem, shown, &classmates[range]);
            let most = self.most_groups(&search.picker, &class)?;
            for (_, known, node) in groups.extract_if(.., |group| group.0 == shown.0) {
                let cost = size_bound::<C>(node.secrets(), node.turns, most);
                if cost > known {
                    total = total + cost - known;
                    raised.push((node, cost));
                }
            }
        }
        if total < bar {
            for (node, cost) in raised {
                search.learn(&node, cost);
            }
        }
        Ok(total >= bar)
    }

    fn most_groups(&self, picker: &Picker, class: &Node) -> Result<usize, Stopped> {
        let key = picker.catalog.key(class);
        if let Some(known) = self.0.get(key) {
            return Ok(known.cost);
        }
        let most = most_groups(picker, class)?.groups();
        self.0.put(key, class.size(), Bound { cost: most, stage: Stage::Survey });
        Ok(most)
    }
}
