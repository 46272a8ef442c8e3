//! Getting the counts that the bounds need.

use std::ops::Range;
use std::slice::from_ref;

use super::formulas::{
    Bound, Stage, candidate_bound, chain_bound, groups_bound, layered_bound, size_bound,
    split_bound, survey_bound,
};
use super::siblings::Siblings;
use crate::error::Stopped;
use crate::kernels::any::Tally;
use crate::offers::Guess;
use crate::rules::Feedback;
use crate::search::basics::catalog::Catalog;
use crate::search::basics::cost::Cost;
use crate::search::basics::node::{Node, Secrets};
use crate::search::guesses::{Choice, Picker, SMALL};
use crate::tuning::tuning;

/// With more turns than this, and any listed guess allowed, a small family is no trouble.
const FEW_TURNS: usize = 3;
/// A family of this many is trouble however many turns are left, if it is most of a position.
const LARGE_FAMILY: usize = 8;

/// Light candidates are worth a survey of their own if they weigh over one part in this many.
const LIGHT_MATTERS: u64 = 16;

/// The family whose cost is worth knowing for a bound on `node`, if it has one.
pub(crate) fn troublesome_family(picker: &Picker, node: &Node) -> Option<Vec<u32>> {
    let size = node.size();
    let left = node.turns.left();
    let is_tight = left < size && (picker.catalog.is_hard() || left <= FEW_TURNS);
    let large = LARGE_FAMILY.max(size / 2);
    let harmless = if is_tight { left.min(large) } else { large };
    if !picker.surveys || harmless >= size {
        return None;
    }
    let family = picker.catalog.offer.hunches.largest_family(node.candidates, harmless)?;
    (family.len() < size).then_some(family)
}

pub(crate) fn by_candidates<C: Cost>(
    picker: &Picker,
    node: &Node,
) -> Result<Option<Bound<C>>, Stopped> {
    if node.size() > picker.source.tactics().cheap_bounds_up_to {
        return Ok(None);
    }
    if let Some((bound, _)) = by_weight(picker.catalog, node) {
        return Ok(Some(bound));
    }
    let (_, groups) = picker.catalog.best_candidate(node, picker.watch)?;
    Ok(Some(candidate_bound(node.secrets(), node.turns, groups)))
}

/// The groups bound on a guess at `node`, whose `groups` have their candidates in `members`.
pub(crate) fn by_groups<C: Cost>(
    catalog: &Catalog,
    node: &Node,
    groups: &[(Feedback, Range<usize>)],
    members: &[u32],
    most_groups: usize,
) -> C {
    let groups = groups.iter().map(|(feedback, range)| {
        let numbers = &members[range.clone()];
        (Secrets { size: numbers.len(), numbers, weights: node.weights }, *feedback == catalog.win)
    });
    groups_bound(groups, node.turns, most_groups)
}

/// With weights, a closer candidate bound on a small position, from each candidate's own groups;
/// and the candidate that has the least.
pub(crate) fn by_weight<C: Cost>(catalog: &Catalog, node: &Node) -> Option<(Bound<C>, Guess)> {
    let size = node.size();
    if !C::WEIGHTED || size > SMALL {
        return None;
    }
    let floor: C = size_bound(node.secrets(), node.turns, size);
    let grader = catalog.grader(node);
    let mut members = Vec::new();
    // The bound, and whether it may fall short because a group of three or more is left.
    let mut best: Option<((C, bool), Guess)> = None;
    for guess in catalog.winning_guesses(node) {
        let groups = Tally::with(|tally| {
            grader.grade(guess, tally);
            tally.groups(node.candidates, 1, &mut members)
        });
        let cost = by_groups::<C>(catalog, node, &groups, &members, size).min(C::IMPOSSIBLE);
        let is_open = groups.iter().any(|(_, range)| range.len() > 2);
        if best.is_none_or(|(least, _)| (cost, is_open) < least) {
            best = Some(((cost, is_open), guess));
        }
        if cost <= floor && !is_open {
            break;
        }
    }
    let ((cost, is_open), guess) = best?;
    let of_others = split_bound(node.secrets(), node.turns, size, false);
    let stage = if cost <= of_others && !is_open { Stage::Exact } else { Stage::Candidates };
    Some((Bound { cost: cost.min(of_others), stage }, guess))
}

/// A guess that makes the most groups of `node`: a candidate, if one does.
pub(crate) fn most_groups(picker: &Picker, node: &Node) -> Result<Choice, Stopped> {
    Ok(picker.most_groups(from_ref(node))?[0])
}

/// Whether a group is large enough to be compared with its siblings.
pub(crate) fn is_comparable(node: &Node) -> bool {
    3 * node.size() >= tuning().siblings_from
}

/// The part of `node` whose survey [`by_survey`] needs, unless no survey could beat `known`. It is
/// the heavy candidates where the layered bound applies, and otherwise all.
pub(crate) fn to_survey<'a, C: Cost>(
    picker: &Picker,
    node: &Node<'a>,
    known: C,
) -> Option<Node<'a>> {
    let is_chain = picker.catalog.offer.shortcuts.is_chain(node.candidates);
    let highest: C = split_bound(node.secrets(), node.turns, 2, false);
    if !picker.surveys || (!is_chain && highest <= known) {
        return None;
    }
    let is_layered = C::WEIGHTED && picker.source.is_whole() && !is_chain;
    Some(if is_layered { node.heavy() } else { node.clone() })
}

/// The bound from the `best` guess for a `part` of `node`. Any `siblings` learn what was found.
pub(crate) fn by_survey<C: Cost>(
    picker: &Picker,
    node: &Node,
    part: &Node,
    best: Choice,
    siblings: Option<&Siblings>,
) -> Result<Bound<C>, Stopped> {
    let siblings = siblings.filter(|_| is_comparable(node));
    if let Some(siblings) = siblings {
        siblings.learn(part.candidates, best.groups());
    }
    if part.size() < node.size() {
        let light = node.secrets().weight::<C>(part.size()..node.size());
        let light_matters = light * LIGHT_MATTERS > part.weight::<C>() || node.turns.left() <= 2;
        let of_all = if light_matters { most_groups(picker, node)?.groups() } else { node.size() };
        if let Some(siblings) = siblings.filter(|_| light_matters) {
            siblings.learn(node.candidates, of_all);
        }
        let groups = [best.groups(), of_all];
        let cost = layered_bound(node.secrets(), node.turns, part.size(), groups, true);
        return Ok(Bound { cost, stage: Stage::Survey });
    }
    let mut bound = survey_bound(node.secrets(), node.turns, best.groups(), best.wins());
    if node.size() > best.groups().pow(2) {
        bound = bound.at_least(size_bound(node.secrets(), node.turns, best.groups()));
    }
    if !picker.may_play(node, best.guess) {
        bound.stage = Stage::Survey;
    }
    if bound.stage != Stage::Exact && picker.catalog.offer.shortcuts.is_chain(node.candidates) {
        bound = chain_bound(node.secrets(), node.turns, best.groups()).at_least(bound.cost);
    }
    Ok(bound)
}

/// The bound on a group from what its `siblings` showed. No guess makes more than `most_groups`.
pub(crate) fn by_siblings<C: Cost>(siblings: &Siblings, node: &Node, most_groups: usize) -> C {
    let heavy = if C::WEIGHTED { node.heavy() } else { node.clone() };
    let most = siblings.most_groups(heavy.candidates);
    if heavy.size() < node.size() {
        layered_bound(node.secrets(), node.turns, heavy.size(), [most, most_groups], true)
    } else {
        size_bound(node.secrets(), node.turns, most)
    }
}
