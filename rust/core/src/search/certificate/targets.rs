//! Choosing what to claim of a guess's groups, so that the claims are few and quick to check.

use rustc_hash::FxHashMap;

use super::claims::Claims;
use super::worth::{INFINITE, Scale, Worth, sum};
use crate::error::{Error, Stopped};
use crate::search::basics::catalog::Key;
use crate::search::basics::cost::{Cost, InTime};
use crate::search::basics::node::Node;
use crate::search::bounds::formulas::survey_bound;
use crate::search::bounds::raising::{most_groups, troublesome_family};
use crate::search::engine::context::Search;
use crate::search::engine::traps::first_trap;
use crate::search::guesses::Choice;

/// A family of candidates, what it costs, and a bound on all with the others.
pub(super) struct Parts {
    pub family: Vec<u32>,
    pub of_family: Worth,
    pub of_all: Worth,
}

/// Where a bound on a group can come from, the cheapest to check first.
#[derive(Clone, Copy, PartialEq)]
enum Reason {
    Parts,
    Survey,
    Remembered,
    Search,
}

/// Asks the search for bounds.
pub(super) struct Targets<'a, C> {
    pub search: Search<'a, C>,
    in_time: Search<'a, InTime>,
    pub scale: Scale,
    /// The guess that makes the most groups, of each position surveyed.
    surveys: FxHashMap<Key, Choice>,
}

impl<'a, C: Cost> Targets<'a, C> {
    /// Both searches must be exhaustive.
    pub fn new(search: Search<'a, C>, in_time: Search<'a, InTime>, scale: Scale) -> Self {
        Self { search, in_time, scale, surveys: FxHashMap::default() }
    }

    /// Some of `groups`, by their places, with bounds that bring the sum of all to `needed`.
    pub fn choose(
        &mut self,
        claims: &Claims,
        groups: &[Node],
        needed: Worth,
    ) -> Result<Vec<(usize, Worth)>, Error> {
        let claimed: Vec<Worth> = groups.iter().map(|group| claims.bound::<C>(group)).collect();
        if sum(claimed.iter().copied()) >= needed {
            return Ok(Vec::new());
        }
        let mut open: Vec<usize> = (0..groups.len()).filter(|&at| groups[at].size() > 2).collect();
        sort_places(&mut open, &|at| groups[at].size() as Worth);
        if needed == INFINITE {
            return Ok(vec![(self.trap(claims, groups, &open)?, INFINITE)]);
        }
        let mut bounds = self.raise(claims, groups, &open, claimed.clone(), needed)?;
        // The last rise may have made others needless, or be more than is needed itself.
        let mut spare = sum(bounds.iter().copied()) - needed;
        open.retain(|&at| bounds[at] > claimed[at]);
        sort_places(&mut open, &|at| bounds[at] - claimed[at]);
        open.retain(|&at| {
            let left = spare.checked_sub(bounds[at] - claimed[at]);
            spare = left.unwrap_or(spare);
            left.is_none()
        });
        let deep = open.iter().filter(|&&at| bounds[at] > self.surveyed(claims, &groups[at]));
        if let Some(&largest) = deep.max_by_key(|&&at| groups[at].size()) {
            bounds[largest] -= spare;
        }
        Ok(open.into_iter().map(|at| (at, bounds[at])).collect())
    }

    /// Raises the `bounds` of the `open` groups, which are in order of size, until they add up.
    fn raise(
        &mut self,
        claims: &Claims,
        groups: &[Node],
        open: &[usize],
        mut bounds: Vec<Worth>,
        needed: Worth,
    ) -> Result<Vec<Worth>, Error> {
        let mut total = sum(bounds.iter().copied());
        for reason in [Reason::Parts, Reason::Survey, Reason::Remembered, Reason::Search] {
            let mut order = open.to_vec();
            if reason == Reason::Survey || C::LARGEST_FIRST {
                sort_places(&mut order, &|at| INFINITE - groups[at].size() as Worth);
            }
            for at in order {
                let group = &groups[at];
                let enough = bounds[at] + needed - total;
                let found = match reason {
                    Reason::Parts => self.parts(claims, group)?.map_or(0, |parts| parts.of_all),
                    Reason::Survey => self.survey(claims, group)?,
                    Reason::Remembered => self.scale.worth(self.search.known(group), group),
                    Reason::Search => {
                        let cost = self.search.cost_under(group, self.scale.cost(enough, group))?;
                        self.scale.worth(cost, group)
                    }
                };
                let rise = found.min(needed).saturating_sub(bounds[at]);
                bounds[at] += rise;
                total += rise;
                if total >= needed {
                    return Ok(bounds);
                }
            }
        }
        Err(Error::NotOptimal)
    }

    /// The place of a small group that cannot be won in time.
    fn trap(&self, claims: &Claims, groups: &[Node], open: &[usize]) -> Result<usize, Error> {
        for &at in open {
            if self.parts(claims, &groups[at])?.is_some_and(|parts| parts.of_all == INFINITE) {
                return Ok(at);
            }
        }
        let nodes: Vec<Node> = open.iter().map(|&at| groups[at].clone()).collect();
        let trap = first_trap(&self.in_time, &nodes)?.ok_or(Error::NotOptimal)?;
        Ok(open[trap])
    }

    /// The bound that counting every guess's groups gives, which needs no other claim.
    fn survey(&mut self, claims: &Claims, node: &Node) -> Result<Worth, Stopped> {
        let key = claims.key(node);
        if !self.surveys.contains_key(&key) {
            let best = most_groups(&self.search.picker, node)?;
            self.surveys.insert(key, best);
        }
        Ok(self.surveyed(claims, node))
    }

    /// The same if `node` has been surveyed, or else nothing.
    pub fn surveyed(&self, claims: &Claims, node: &Node) -> Worth {
        self.surveys.get(&claims.key(node)).map_or(0, |best| {
            let bound = survey_bound::<C>(node.secrets(), node.turns, best.groups(), best.wins());
            self.scale.worth(bound.cost, node)
        })
    }

    /// In hard mode, the family of `node` that is worth a claim of its own, if it has one.
    pub fn parts(&self, claims: &Claims, node: &Node) -> Result<Option<Parts>, Stopped> {
        let picker = &self.search.picker;
        let is_hard = picker.catalog.is_hard();
        let Some(family) = is_hard.then(|| troublesome_family(picker, node)).flatten() else {
            return Ok(None);
        };
        let members = node.with(&family);
        let of_family = self.scale.worth(self.search.cost(&members)?, &members);
        let of_others = claims.bound::<C>(&node.with(&node.without(&family)));
        Ok(Some(Parts { family, of_family, of_all: sum([of_family, of_others]) }))
    }
}

/// A sort takes long to compile, so this one serves every key and every cost.
fn sort_places(places: &mut [usize], key: &dyn Fn(usize) -> Worth) {
    places.sort_by_key(|&at| key(at));
}
