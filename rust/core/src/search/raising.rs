//! Getting the counts that the bounds need.

use super::bounds::{
    Bound, Stage, candidate_bound, chain_bound, groups_bound, layered_bound, size_bound,
    split_bound, survey_bound,
};
use super::cost::Cost;
use super::guesses::{Choice, Need};
use super::node::Node;
use super::shortlist::Picker;
use super::siblings::Siblings;
use crate::error::Stopped;
use crate::kernels::groups_of;
use crate::rules::Word;
use crate::tuning::tuning;

/// In larger groups a candidate seldom comes near to telling all apart, so the candidate bound
/// is skipped; and their bounds rise the most, so they are raised first.
pub(crate) const SMALL: usize = 24;
/// With more turns than this, and any listed word allowed, a small family is no trouble.
const FEW_TURNS: usize = 3;
/// A family of this many is trouble however many turns are left, if it is most of a position.
const LARGE_FAMILY: usize = 8;

/// Light candidates are worth a survey of their own if they weigh over one part in this many.
const LIGHT_MATTERS: u64 = 16;

/// The family whose cost is worth knowing for a bound on `node`, if it has one.
pub(crate) fn troublesome_family(picker: &Picker, node: &Node) -> Option<Vec<u32>> {
    let (catalog, left, size) = (picker.catalog, node.turns.left(), node.size());
    let tight = left < size && (catalog.game.is_hard() || left <= FEW_TURNS);
    let large = LARGE_FAMILY.max(size / 2);
    let most = if tight { left.min(large) } else { large };
    let families = (picker.surveys && most < size).then(|| catalog.families())?;
    families.largest(node.candidates, most).filter(|family| family.len() < size)
}

pub(crate) fn by_candidates<C: Cost>(
    picker: &Picker,
    node: &Node,
) -> Result<Option<Bound<C>>, Stopped> {
    if node.size() > SMALL && picker.source.is_quick() {
        return Ok(None);
    }
    if let Some((bound, _)) = by_weight(picker, node) {
        return Ok(Some(bound));
    }
    let groups = picker.catalog.best_candidate(node, picker.watch)?.1;
    Ok(Some(candidate_bound(node.secrets(), node.turns, groups)))
}

/// With weights, a closer candidate bound on a small position, from each candidate's own groups;
/// and the candidate that has the least.
pub(crate) fn by_weight<C: Cost>(picker: &Picker, node: &Node) -> Option<(Bound<C>, Word)> {
    let (catalog, size) =
        (picker.catalog, Some(node.size()).filter(|&size| C::WEIGHTED && size <= SMALL)?);
    let (game, columns, mut members) = (&*catalog.game, catalog.columns(node), Vec::new());
    let mut best: Option<(C, bool, Word)> = None;
    for word in catalog.words(node) {
        let groups = groups_of(game.rule, &word, &columns, node.candidates, 1, &mut members);
        let cost: C = groups_bound(node.groups(game, &groups, &members), node.turns, size);
        let tried =
            (cost.min(C::IMPOSSIBLE), groups.iter().any(|(_, range)| range.len() > 2), word);
        best = Some(best.filter(|best| (best.0, best.1) <= (tried.0, tried.1)).unwrap_or(tried));
        if tried.0 <= size_bound(node.secrets(), node.turns, size) && !tried.1 {
            break;
        }
    }
    let ((cost, is_open, word), other) =
        (best?, split_bound(node.secrets(), node.turns, size, false));
    let stage = if cost <= other && !is_open { Stage::Exact } else { Stage::Candidates };
    Some((Bound { cost: cost.min(other), stage }, word))
}

/// The most groups that any guess makes of `node`, and such a guess: a candidate, if one does.
pub(crate) fn most_groups(picker: &Picker, node: &Node) -> Result<Choice, Stopped> {
    let (Picker { catalog, source, watch, .. }, size) = (*picker, node.size());
    // In a small group many guesses tie, so it is quicker to learn of the candidates first.
    let apart = size <= SMALL || !source.has_candidates();
    let (word, groups) =
        if apart { catalog.best_candidate(node, watch)? } else { (Word::default(), 1) };
    let mut best = Choice::new(word, groups, apart);
    let need = Need { groups: groups + 1, best: 1 };
    source.survey(catalog, node, watch, need, &mut |word, groups| {
        best = Choice::new(word, groups, !apart && catalog.is_candidate(node, &word));
        groups + usize::from(best.wins() || apart)
    })?;
    Ok(best)
}

/// The bound from a survey, unless it cannot beat `known`. Any `siblings` learn what it found.
pub(crate) fn by_survey<C: Cost>(
    picker: &Picker,
    node: &Node,
    known: C,
    siblings: Option<&Siblings>,
) -> Result<Option<Bound<C>>, Stopped> {
    let (secrets, turns) = (node.secrets(), node.turns);
    let is_family = picker.catalog.is_family(node);
    if !picker.surveys || (!is_family && split_bound::<C>(secrets, turns, 2, false) <= known) {
        return Ok(None);
    }
    let survey = |part: &Node| {
        let best = most_groups(picker, part)?;
        if let Some(siblings) = siblings.filter(|_| 3 * node.size() >= tuning().siblings_from) {
            siblings.learn(part.candidates, best.groups());
        }
        Ok(best)
    };
    let heavy = if C::WEIGHTED && picker.source.is_whole() && !is_family {
        node.heavy()
    } else {
        node.clone()
    };
    if heavy.size() < node.size() {
        let of_heavy = if heavy.size() > 2 { survey(&heavy)?.groups() } else { heavy.size() };
        let light = secrets.weight::<C>(heavy.size()..node.size());
        let light_matters =
            light * LIGHT_MATTERS > secrets.weight::<C>(0..heavy.size()) || turns.left() <= 2;
        let of_all = if light_matters { survey(node)?.groups() } else { node.size() };
        let cost = layered_bound(secrets, turns, heavy.size(), [of_heavy, of_all], true);
        return Ok(Some(Bound { cost, stage: Stage::Survey }));
    }
    let best = survey(node)?;
    let mut bound = survey_bound(secrets, turns, best.groups(), best.wins());
    if !picker.may_play(node, &best.word) {
        bound.stage = Stage::Survey;
    }
    if is_family && bound.stage != Stage::Exact {
        bound = chain_bound(secrets, turns, best.groups()).at_least(bound.cost);
    }
    Ok(Some(bound))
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
