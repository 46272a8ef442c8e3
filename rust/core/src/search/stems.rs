//! What free openers that begin alike tell about each other.
//!
//! An opener's *stem* is all but its last two letters. Under positional feedback each of its
//! groups lies within a *class*: the secrets that the stem's tiles leave together. No guess makes
//! more groups of the part than of the whole, so one survey of each class gives a size bound for
//! the groups of every opener with that stem. Classes are known by their secrets, so stems with
//! the same letters in other places share those that are all grey.
//!
//! Most openers are far from the best, so the exact most that a string makes is not needed. A survey
//! asks only whether any string exceeds a generous count, which is many times as quick.

use std::cmp::Reverse;

use super::bounds::{Bound, Stage, size_bound};
use super::cache::{Cache, Key};
use super::cost::Cost;
use super::guesses::{Need, Want};
use super::node::Node;
use super::recursion::Search;
use super::shortlist::Picker;
use crate::error::Stopped;
use crate::kernels::groups_of;
use crate::rules::{Columns, FOREIGN, PLACE, Word};
use crate::tuning::tuning;

/// The letters after the stem. With one, too few openers share a survey; with three, the classes
/// are too large to rule out as many.
pub const STEM_TAIL: usize = 2;
/// The counts that are tried, the most generous first, in hundredths of what a good string makes.
const GENEROSITY: [usize; 7] = [200, 160, 135, 120, 110, 104, 100];
/// The strings that are scored in search of a good one.
const EVALUATIONS: usize = 1000;

/// What is known of the most groups that a guess makes of each class.
pub(crate) struct Stems {
    /// Some string makes so many.
    reached: Cache<usize>,
    /// None makes more.
    most: Cache<Reverse<usize>>,
}

/// A class, and the opener's groups within it, each with what it is known to cost.
struct Class<'a, C> {
    node: Node<'a>,
    key: Key,
    groups: Vec<(Node<'a>, C)>,
    reached: usize,
    most: usize,
}

impl<C: Cost> Class<'_, C> {
    /// The least that its groups cost, if no guess makes more than `most` groups of it.
    fn bound(&self, most: usize) -> C {
        let bound = |(node, known): &(Node, C)| {
            size_bound::<C>(node.secrets(), node.turns, most).max(*known)
        };
        self.groups.iter().map(bound).fold(C::ZERO, |sum, more| sum + more)
    }

    fn generous(&self, hundredths: usize) -> usize {
        self.most.min(self.reached * hundredths / 100)
    }
}

impl Stems {
    pub fn new(bytes: usize) -> Self {
        Self { reached: Cache::new(bytes / 2), most: Cache::new(bytes / 2) }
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
        let length = search.picker.catalog.game.length;
        if length <= STEM_TAIL || bar >= C::IMPOSSIBLE {
            return Ok(false);
        }
        // Where the stem's classes are too coarse, the opener's own groups may yet do.
        for tiles in [length - STEM_TAIL, length] {
            if self.rule_out_by(search, (root, columns), opener, tiles, bar)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The same, by the classes that its first `tiles` make.
    fn rule_out_by<C: Cost>(
        &self,
        search: &Search<C>,
        (root, columns): (&Node, &Columns),
        opener: &Word,
        tiles: usize,
        bar: C,
    ) -> Result<bool, Stopped> {
        let game = &*search.picker.catalog.game;
        let split = |guess: &Word, least: usize, members: &mut Vec<u32>| {
            groups_of(game.rule, guess, columns, root.candidates, least as u32, members)
        };
        let mut stem = *opener;
        stem.0[tiles..game.length].fill(FOREIGN);
        let (mut classmates, mut members) = (Vec::new(), Vec::new());
        let mut ranges = split(&stem, tuning().siblings_from, &mut classmates);
        ranges.sort_unstable_by_key(|(_, range)| Reverse(range.len()));
        let mut groups = split(opener, 1, &mut members);

        let mut classes = Vec::new();
        for (shown, range) in ranges {
            let within =
                groups.extract_if(.., |(feedback, _)| feedback.0 % PLACE[tiles] == shown.0);
            let nodes =
                within.map(|(feedback, range)| root.child(game, opener, feedback, &members[range]));
            classes.push(self.class(
                search,
                root.child(game, &stem, shown, &classmates[range]),
                nodes,
            )?);
        }
        let small = groups
            .into_iter()
            .map(|(feedback, range)| root.child(game, opener, feedback, &members[range]));
        let rest = small.fold(C::ZERO, |sum, group| sum + search.known(&group));

        let is_out = self.survey_until(&search.picker, &mut classes, bar - rest)?;
        for class in classes.iter().filter(|_| !is_out) {
            for (node, _) in &class.groups {
                search.learn(node, size_bound(node.secrets(), node.turns, class.most));
            }
        }
        Ok(is_out)
    }

    fn class<'a, C: Cost>(
        &self,
        search: &Search<C>,
        node: Node<'a>,
        groups: impl Iterator<Item = Node<'a>>,
    ) -> Result<Class<'a, C>, Stopped> {
        let Picker { catalog, source, costs, watch, .. } = search.picker;
        let key = catalog.key(&node);
        let reached = if let Some(known) = self.reached.get(key) {
            known.cost
        } else {
            let want = Want { count: 1, evaluations: EVALUATIONS, costs, is_lenient: false };
            let groups = source.promising(catalog, &node, watch, &want)?.0[0].groups();
            self.reached.put(key, node.size(), Bound { cost: groups, stage: Stage::Size });
            groups
        };
        let most = self.most.get(key).map_or(node.size(), |known| known.cost.0);
        let groups = groups.map(|group| (group.clone(), search.known(&group))).collect();
        Ok(Class { node, key, groups, reached, most })
    }

    /// Whether surveys bring the bounds of `classes` to `bar`. None is made that could not.
    fn survey_until<C: Cost>(
        &self,
        picker: &Picker,
        classes: &mut [Class<C>],
        bar: C,
    ) -> Result<bool, Stopped> {
        let total = |classes: &[Class<C>], most: &dyn Fn(&Class<C>) -> usize| {
            classes.iter().fold(C::ZERO, |sum, class| sum + class.bound(most(class)))
        };
        let mut known = total(classes, &|class| class.most);
        for hundredths in GENEROSITY {
            if known >= bar || total(classes, &|class| class.generous(hundredths)) < bar {
                continue;
            }
            for class in &mut *classes {
                let (count, before) = (class.generous(hundredths), class.bound(class.most));
                if known < bar && class.bound(count) > before {
                    self.survey(picker, class, count)?;
                    known = known + class.bound(class.most) - before;
                }
            }
        }
        Ok(known >= bar)
    }

    /// Finds that no string makes more than `count` groups of `class`, or else the most that one does.
    fn survey<C>(
        &self,
        picker: &Picker,
        class: &mut Class<C>,
        count: usize,
    ) -> Result<(), Stopped> {
        let need = Need { groups: count + 1, best: 1 };
        picker.source.survey(
            picker.catalog,
            &class.node,
            picker.watch,
            need,
            &mut |_, groups| {
                class.reached = groups;
                groups + 1
            },
        )?;
        class.most = count.max(class.reached);
        self.reached.put(
            class.key,
            class.node.size(),
            Bound { cost: class.reached, stage: Stage::Size },
        );
        self.most.put(
            class.key,
            class.node.size(),
            Bound { cost: Reverse(class.most), stage: Stage::Survey },
        );
        Ok(())
    }
}
