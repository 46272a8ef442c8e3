//! Showing quickly that an opener cannot always win.
//!
//! In hard mode half of all openers lead into some *trap*: a group that cannot be won in time.
//! Whether a group can be won at all is far quicker to find than its cost. The groups take turns,
//! with more work each round, so the trap that is easiest to prove ends the search.

use std::cmp::Reverse;

use super::context::Search;
use crate::error::Stopped;
use crate::offers::Guess;
use crate::search::basics::catalog::Catalog;
use crate::search::basics::cost::{Cost, InTime};
use crate::search::basics::node::Node;
use crate::watch::{MILLISECOND, Ration};

/// The work for each group in the first round, and how many times more it gets in the next.
const FIRST_ROUND: usize = MILLISECOND;
const GROWTH: usize = 4;

/// Whether `opener` leaves a group of `root` that no strategy wins in time.
pub(crate) fn leads_into_a_trap(
    search: &Search<InTime>,
    root: &Node,
    opener: Guess,
) -> Result<bool, Stopped> {
    let mut members = Vec::new();
    let groups = likeliest_traps(search.picker.catalog, root, opener, &mut members);
    Ok(first_trap(search, &groups)?.is_some())
}

/// The place among `groups` of one that no strategy wins in time, if there is any.
pub(crate) fn first_trap(
    search: &Search<InTime>,
    groups: &[Node],
) -> Result<Option<usize>, Stopped> {
    let mut open: Vec<usize> = (0..groups.len()).collect();
    let mut steps = FIRST_ROUND;
    while !open.is_empty() {
        let mut unsettled = Vec::new();
        for at in open {
            let ration = Ration::new(search.picker.watch, Some(steps));
            let cost = ration.attempt(1, |watch| search.under(watch).cost(&groups[at]))?;
            match cost {
                Some(InTime::IMPOSSIBLE) => return Ok(Some(at)),
                Some(_) => {}
                None => unsettled.push(at),
            }
        }
        open = unsettled;
        steps = steps.saturating_mul(GROWTH);
    }
    Ok(None)
}

/// The groups of three or more that `guess` makes of `node`, those with the largest family first.
/// Their candidates are kept in `members`.
pub(crate) fn likeliest_traps<'a>(
    catalog: &Catalog,
    node: &Node<'a>,
    guess: Guess,
    members: &'a mut Vec<u32>,
) -> Vec<Node<'a>> {
    let children = catalog.children(node, &*catalog.grader(node), guess, members);
    let mut groups: Vec<Node> = children.into_iter().map(|(_, child)| child).collect();
    groups.retain(|group| group.size() > 2);
    groups.sort_by_cached_key(|group| {
        let family = catalog.offer.hunches.largest_family(group.candidates, 0);
        Reverse(family.map_or(0, |family| family.len()))
    });
    groups
}
