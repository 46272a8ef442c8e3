//! What is known of one position, and raising its bound a stage at a time.

use super::context::Search;
use crate::error::Stopped;
use crate::search::basics::breadth::Breadth;
use crate::search::basics::catalog::Key;
use crate::search::basics::cost::{Cost, InTime};
use crate::search::basics::node::Node;
use crate::search::bounds::formulas::{Bound, Stage, family_bound, size_bound};
use crate::search::bounds::raising::{
    by_candidates, by_survey, most_groups, to_survey, troublesome_family,
};
use crate::search::guesses::Picker;

/// The stages that a bound goes through before its group is searched, the cheapest first.
pub(super) const STAGES: [Stage; 3] = [Stage::Family, Stage::Candidates, Stage::Survey];

/// A position, and the least that it is known to cost.
pub(crate) struct Group<'a, C> {
    pub node: Node<'a>,
    pub(super) key: Key,
    pub(super) bound: Bound<C>,
}

impl<C: Cost> Search<'_, C> {
    /// The least that `node` can cost, as far as is known without any work.
    pub fn known(&self, node: &Node) -> C {
        self.group(node.clone(), node.size()).bound.cost
    }

    /// Notes that `node` costs at least `cost`.
    pub fn learn(&self, node: &Node, cost: C) {
        self.cache.put(self.key(node), node.size(), Bound { cost, stage: Stage::Size });
    }

    fn key(&self, node: &Node) -> Key {
        let leniency = Key::from(self.picker.is_lenient);
        self.picker.catalog.key(node) ^ self.breadth.key(node.turns.played) ^ leniency
    }

    /// What is known of `node` without any work. No guess makes more than `most_groups` of it.
    pub(super) fn group<'n>(&self, node: Node<'n>, most_groups: usize) -> Group<'n, C> {
        let key = self.key(&node);
        let cost = size_bound(node.secrets(), node.turns, most_groups);
        let is_last_turn = node.turns.left() <= 1 && !C::PLAYS_ON;
        let bound = if node.size() <= 2 || is_last_turn {
            Bound { cost, stage: Stage::Exact }
        } else if self.is_known_trap(key) {
            Bound { cost: C::IMPOSSIBLE, stage: Stage::Exact }
        } else {
            self.cache.get(key).unwrap_or(Bound { cost, stage: Stage::Size }).at_least(cost)
        };
        Group { node, key, bound }
    }

    fn is_known_trap(&self, key: Key) -> bool {
        let known = self.traps.and_then(|traps| traps.get(key));
        known.is_some_and(|known| known.cost >= InTime::IMPOSSIBLE)
    }

    /// Brings a group's bound up to `stage`, where that is worth the work, and returns by how much
    /// it rose.
    pub(super) fn raise(&self, group: &mut Group<C>, stage: Stage) -> Result<C, Stopped> {
        let node = &group.node;
        let bound = match stage {
            _ if group.bound.stage >= stage => None,
            Stage::Family => self.by_family(node)?,
            Stage::Candidates => by_candidates(&self.picker, node)?,
            Stage::Survey => self.by_a_survey_of_its_own(group)?,
            Stage::Size | Stage::Exact => None,
        };
        Ok(bound.map_or(C::ZERO, |bound| self.raise_to(group, bound)))
    }

    /// Adds `bound` to what is known of a group, and returns by how much its own rose.
    pub(super) fn raise_to(&self, group: &mut Group<C>, bound: Bound<C>) -> C {
        let before = group.bound.cost;
        group.bound = bound.at_least(before);
        self.cache.put(group.key, group.node.size(), group.bound);
        group.bound.cost - before
    }

    fn by_a_survey_of_its_own(&self, group: &Group<C>) -> Result<Option<Bound<C>>, Stopped> {
        let Some(part) = to_survey(&self.picker, &group.node, group.bound.cost) else {
            return Ok(None);
        };
        let best = most_groups(&self.picker, &part)?;
        by_survey(&self.picker, &group.node, &part, best, None).map(Some)
    }

    /// The family bound takes a search of its own, which is why it is not with the others.
    fn by_family(&self, node: &Node) -> Result<Option<Bound<C>>, Stopped> {
        let Some(family) = troublesome_family(&self.picker, node) else { return Ok(None) };
        let catalog = self.picker.catalog;
        // The others may be played at `node`, even if they are no candidates of the family.
        let picker = Picker { is_lenient: catalog.has_reserved(), ..self.picker };
        let exact = Search { picker, breadth: Breadth::exact(catalog.is_hard()), ..*self };
        let cost = exact.cost(&node.with(&family))?;
        let others = node.without(&family);
        Ok(Some(family_bound(cost, node.with(&others).secrets(), node.turns)))
    }
}
