//! The board among some patches: rows of equal tiles, evenly spaced, in the same columns.

use std::ops::Range;

use super::pixels::Area;

/// A picture with more patches than this is no game, and only its largest are looked at.
const MOST_PATCHES: usize = 600;

/// Where the tiles of a board are.
#[derive(Debug, Clone)]
pub(super) struct Lattice {
    pub columns: Vec<Range<usize>>,
    /// From the top.
    pub rows: Vec<Range<usize>>,
}

impl Lattice {
    pub fn tile_size(&self) -> usize {
        self.columns[0].len() * self.rows[0].len()
    }
}

/// Every board with `length` tiles in a row. A keyboard's rows are longer, so they are left out.
pub(super) fn lattices(mut patches: Vec<Area>, length: usize) -> Vec<Lattice> {
    patches.sort_by_key(|patch| usize::MAX - patch.across.len() * patch.down.len());
    patches.truncate(MOST_PATCHES);
    patches.sort_by_key(|patch| patch.across.start);
    let mut chains = chains(&patches);
    chains.retain(|chain| chain.len() <= length);
    let tiles = chains.concat();
    let mut found: Vec<Lattice> = Vec::new();
    for chain in chains.iter().filter(|chain| chain.len() == length) {
        let is_known = |lattice: &Lattice| are_level(&lattice.columns[0], &chain[0].across);
        if !found.iter().any(is_known) {
            let columns: Vec<_> = chain.iter().map(|patch| patch.across.clone()).collect();
            let rows = rows(&tiles, &columns, chain[0].down.len());
            found.push(Lattice { columns, rows });
        }
    }
    found
}

/// Whether two spans begin and end at about the same places.
fn are_level(one: &Range<usize>, other: &Range<usize>) -> bool {
    let slack = one.len() / 5;
    one.start.abs_diff(other.start) <= slack && one.end.abs_diff(other.end) <= slack
}

/// Runs of patches side by side. The `patches` must be in order from the left.
fn chains(patches: &[Area]) -> Vec<Vec<&Area>> {
    let mut chains: Vec<Vec<&Area>> = Vec::new();
    for patch in patches {
        let leads_to_it = |chain: &&mut Vec<&Area>| {
            let last = chain[chain.len() - 1];
            let width = last.across.len();
            let next = last.across.end..=last.across.end + 2 * width / 5;
            are_level(&last.down, &patch.down)
                && width.abs_diff(patch.across.len()) <= width / 5
                && next.contains(&patch.across.start)
        };
        match chains.iter_mut().find(leads_to_it) {
            Some(chain) => chain.push(patch),
            None => chains.push(vec![patch]),
        }
    }
    chains
}

/// Where patches of about that `height` fill half of the `columns`, or any is next to such a row. The
/// rest may be spoilt by noise, or covered by a message.
fn rows(patches: &[&Area], columns: &[Range<usize>], height: usize) -> Vec<Range<usize>> {
    let is_in_a_column = |patch: &&&Area| {
        columns.iter().any(|column| are_level(column, &patch.across))
            && height.abs_diff(patch.down.len()) <= height / 5
    };
    let mut spans: Vec<_> = patches.iter().filter(is_in_a_column).map(|one| &one.down).collect();
    spans.sort_by_key(|span| span.start);
    let levels = spans.chunk_by(|one, other| other.start - one.start <= height / 4);
    let full: Vec<_> = levels.clone().filter(|level| 2 * level.len() >= columns.len()).collect();
    let step = columns[1].start - columns[0].end + height;
    let is_a_row = |level: &&[&Range<usize>]| {
        full.iter().any(|row| row[0].start.abs_diff(level[0].start) <= step + height / 5)
    };
    let middle = |level: &[&Range<usize>]| level[level.len() / 2].clone();
    let mut rows: Vec<_> = levels.filter(is_a_row).map(middle).collect();
    rows.dedup_by(|later, earlier| later.start < earlier.end);
    rows
}
