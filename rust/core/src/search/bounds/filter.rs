//! Ruling guesses out by their number of groups, before any is tried.

use super::formulas::{fewest, layered_bound};
use crate::search::basics::cost::Cost;
use crate::search::basics::node::Node;
use crate::search::guesses::Picker;

/// Says how many groups a guess that cannot win must make of a part of some candidates.
pub(crate) struct Filter<'a> {
    node: &'a Node<'a>,
    /// The candidates whose groups are counted: the heavy ones where that tells more, or else all.
    pub part: Node<'a>,
    /// No guess makes more groups of all.
    most_groups: usize,
}

impl<'a> Filter<'a> {
    pub fn new<C: Cost>(picker: &Picker, node: &'a Node<'a>, most_groups: usize, bar: C) -> Self {
        if C::WEIGHTED && picker.source.tactics().sifts_by_the_heavy {
            let heavy = Self { node, part: node.heavy(), most_groups };
            // A guess that leaves the heavy words together may still be worth playing.
            if heavy.bound::<C>(1) >= bar && heavy.is_mostly_heavy() {
                return heavy;
            }
        }
        Self { node, part: node.clone(), most_groups: node.size() }
    }

    fn is_mostly_heavy(&self) -> bool {
        self.part.size() >= self.most_groups.min(self.node.size() / 2)
    }

    /// The least that a guess costs if it makes so many `groups` of the part.
    pub fn bound<C: Cost>(&self, groups: usize) -> C {
        let most = [groups, self.most_groups];
        layered_bound(self.node.secrets(), self.node.turns, self.part.size(), most, false)
    }

    /// The fewest groups with which a guess could cost less than `bar`; more than the part has
    /// candidates if it never could.
    pub fn groups_needed<C: Cost>(&self, bar: C) -> usize {
        fewest(2..self.part.size() + 1, |groups| self.bound::<C>(groups) < bar)
    }
}
