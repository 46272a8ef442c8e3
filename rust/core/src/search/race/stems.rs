//! What free openers that begin alike tell about each other.
//!
//! Each group of an opener lies within a *class*: the secrets that its stem leaves together. No
//! guess makes more groups of the part than of the whole, so one survey of each class gives a size
//! bound for the groups of every opener with that stem. Classes are known by their secrets, so
//! different stems share some.
//!
//! Most openers are far from the best, so the exact most that a string makes is not needed. A survey
//! asks only whether any string exceeds a generous count, which is many times as quick.

use std::cmp::Reverse;

use super::guesses::Race;
use crate::error::Stopped;
use crate::offers::Guess;
use crate::search::basics::catalog::{Key, put_largest_first};
use crate::search::basics::cost::Cost;
use crate::search::basics::node::Node;
use crate::search::bounds::cache::Cache;
use crate::search::bounds::formulas::{Bound, Stage, size_bound};
use crate::search::engine::context::Search;
use crate::search::guesses::{Need, Picker, Want};
use crate::tuning::tuning;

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

    /// Whether `opener`, which is no candidate, is sure to cost `bar` or more in a race. If not,
    /// the search keeps the bounds as a head start.
    pub fn rule_out<C: Cost>(
        &self,
        race: &Race<C>,
        opener: Guess,
        stem: Guess,
        bar: C,
    ) -> Result<bool, Stopped> {
        if bar >= C::IMPOSSIBLE {
            return Ok(false);
        }
        // Where the stem's classes are too coarse, the opener's own groups may yet do.
        Ok(self.rule_out_by(race, opener, stem, bar)?
            || self.rule_out_by(race, opener, opener, bar)?)
    }

    /// The same, by the classes of one `stem`.
    fn rule_out_by<C: Cost>(
        &self,
        race: &Race<C>,
        opener: Guess,
        stem: Guess,
        bar: C,
    ) -> Result<bool, Stopped> {
        let Race { search, parent } = race;
        let catalog = search.picker.catalog;
        let mut classmates = Vec::new();
        let mut large = catalog.children(&parent.node, &*parent.grader, stem, &mut classmates);
        large.retain(|(_, class)| class.size() >= tuning().siblings_from);
        put_largest_first(&mut large);

        let mut members = Vec::new();
        let mut groups = catalog.children(&parent.node, &*parent.grader, opener, &mut members);
        let mut classes = Vec::new();
        for (_, class) in large {
            let secrets = class.candidates;
            let within = groups
                .extract_if(.., |(_, group)| secrets.binary_search(&group.candidates[0]).is_ok());
            classes.push(self.class(search, class, within.map(|(_, group)| group))?);
        }
        let rest = groups.iter().fold(C::ZERO, |sum, (_, group)| sum + search.known(group));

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
            let want = Want {
                symmetries: None,
                count: 1,
                evaluations: EVALUATIONS,
                costs,
                is_lenient: false,
            };
            let groups = source.promising(catalog, &node, watch, &want)?.choices[0].groups();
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
                let count = class.generous(hundredths);
                let before = class.bound(class.most);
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
        picker.survey(&class.node, Need::best(count + 1), &mut |_, groups| {
            class.reached = groups;
            groups + 1
        })?;
        class.most = count.max(class.reached);
        let size = class.node.size();
        self.reached.put(class.key, size, Bound { cost: class.reached, stage: Stage::Size });
        self.most.put(class.key, size, Bound { cost: Reverse(class.most), stage: Stage::Survey });
        Ok(())
    }
}
