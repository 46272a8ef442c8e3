//! Getting the counts that the bounds need.

use super::bounds::{
    Bound, Stage, candidate_bound, chain_bound, groups_bound, size_bound, split_bound, survey_bound,
};
use super::cost::Cost;
use super::guesses::Need;
use super::node::Node;
use super::shortlist::Picker;
use crate::error::Stopped;
use crate::kernels::Tally;
use crate::rules::Word;

/// In larger groups a candidate seldom comes near to telling all apart, so the candidate bound
/// is skipped; and their bounds rise the most, so they are raised first.
pub(crate) const SMALL: usize = 24;
/// With more turns than this, and any listed word allowed, a small family is no trouble.
const FEW_TURNS: usize = 3;
/// A family of this many is trouble however many turns are left, if it is most of a position.
const LARGE_FAMILY: usize = 8;

/// The family whose cost is worth knowing for a bound on `node`, if it has one.
pub(crate) fn troublesome_family(picker: &Picker, node: &Node) -> Option<Vec<u32>> {
    let (tables, left, size) = (picker.tables, node.turns.left(), node.size());
    let tight = left < size && (tables.game.is_hard() || left <= FEW_TURNS);
    let large = LARGE_FAMILY.max(size / 2);
    let most = if tight { left.min(large) } else { large };
    let families = (picker.surveys && most < size).then(|| tables.families())?;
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
    let groups = picker.tables.best_candidate(node, picker.watch)?.1;
    Ok(Some(candidate_bound(node.secrets(), node.turns, groups)))
}

/// With weights, a closer candidate bound on a small position, from each candidate's own groups;
/// and the candidate that has the least.
pub(crate) fn by_weight<C: Cost>(picker: &Picker, node: &Node) -> Option<(Bound<C>, Word)> {
    let (tables, size) =
        (picker.tables, Some(node.size()).filter(|&size| C::WEIGHTED && size <= SMALL)?);
    let (game, columns, mut members) = (&*tables.game, tables.columns(node), Vec::new());
    let mut best: Option<(C, bool, Word)> = None;
    for word in tables.words(node) {
        let groups = Tally::with(|tally| {
            tally.grade(game.rule, &word, &columns);
            tally.groups(node.candidates, 1, &mut members)
        });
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

/// The most groups that any guess makes of `node`, and whether a candidate makes that many.
pub(crate) fn most_groups(picker: &Picker, node: &Node) -> Result<(usize, bool), Stopped> {
    let (Picker { tables, source, watch, .. }, size) = (*picker, node.size());
    // In a small group many guesses tie, so it is quicker to learn of the candidates first.
    let apart = size <= SMALL || !source.has_candidates();
    let (mut most, mut wins) =
        if apart { (tables.best_candidate(node, watch)?.1, true) } else { (1, false) };
    source.survey(
        tables,
        node,
        watch,
        Need { groups: most + 1, best: 1 },
        &mut |word, groups| {
            (most, wins) = (groups, !apart && tables.is_candidate(node, &word));
            most + usize::from(wins || apart)
        },
    )?;
    Ok((most, wins))
}

/// The bound from a survey, and the most groups that it found; unless it cannot beat `known`.
pub(crate) fn by_survey<C: Cost>(
    picker: &Picker,
    node: &Node,
    known: C,
) -> Result<Option<(Bound<C>, usize)>, Stopped> {
    let is_family = picker.tables.is_family(node);
    if !picker.surveys
        || (!is_family && split_bound::<C>(node.secrets(), node.turns, 2, false) <= known)
    {
        return Ok(None);
    }
    let (most, wins) = most_groups(picker, node)?;
    let bound = survey_bound(node.secrets(), node.turns, most, wins);
    let is_chain = is_family && bound.stage != Stage::Exact;
    Ok(Some((
        if is_chain {
            chain_bound(node.secrets(), node.turns, most).at_least(bound.cost)
        } else {
            bound
        },
        most,
    )))
}
