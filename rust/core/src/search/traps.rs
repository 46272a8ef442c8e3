//! Showing quickly that an opener cannot always win.
//!
//! In hard mode half of all openers lead into some *trap*: a group that cannot be won in time.
//! Whether a group can be won at all is far quicker to find than its cost. The groups take turns,
//! with more work each round, so the trap that is easiest to prove ends the search.

use std::cmp::Reverse;

use super::cost::{Cost, InTime};
use super::node::Node;
use super::recursion::Search;
use super::shortlist::Picker;
use crate::error::Stopped;
use crate::kernels::Tally;
use crate::rules::Word;
use crate::watch::{MILLISECOND, Ration};

/// The work for each group in the first round, and how many times more it gets in the next.
const FIRST_ROUND: usize = MILLISECOND;
const GROWTH: usize = 4;

/// Whether `opener` leaves a group of `root` that no strategy wins in time.
pub(crate) fn leads_into_a_trap(search: &Search<InTime>, root: &Node, opener: &Word) -> Result<bool, Stopped> {
    let (catalog, mut members) = (search.picker.catalog, Vec::new());
    let ranges = Tally::with(|tally| {
        tally.grade(catalog.game.rule, opener, &catalog.columns(root));
        tally.groups(root.candidates, 3, &mut members)
    });
    let child = |(feedback, range): (_, std::ops::Range<usize>)| root.child(&catalog.game, opener, feedback, &members[range]);
    let mut open: Vec<Node> = ranges.into_iter().map(child).collect();
    let family_size = |group: &Node| catalog.families().largest(group.candidates, 0).map_or(0, |family| family.len());
    open.sort_by_cached_key(|group| Reverse(family_size(group)));

    let mut steps = FIRST_ROUND;
    while !open.is_empty() {
        let mut unsettled = Vec::new();
        for group in open {
            let cost = Ration::new(search.picker.watch, Some(steps)).attempt(1, |watch| {
                Search { picker: Picker { watch, ..search.picker }, ..*search }.cost(&group)
            })?;
            match cost {
                Some(InTime::IMPOSSIBLE) => return Ok(true),
                Some(_) => {}
                None => unsettled.push(group),
            }
        }
        open = unsettled;
        steps = steps.saturating_mul(GROWTH);
    }
    Ok(false)
}
