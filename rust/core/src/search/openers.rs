//! Choosing among openers, each cut off by the last of the best so far.

use parking_lot::Mutex;

use super::cost::Cost;
use super::node::Node;
use super::recursion::{Search, each};
use crate::error::Stopped;
use crate::rules::Word;
use crate::top::Top;

/// Openers that race at the root of a search, where none makes more than `most_groups`.
pub(crate) struct Race<'a, C> {
    pub search: Search<'a, C>,
    pub root: Node<'a>,
    pub most_groups: usize,
}

impl<C: Cost> Race<'_, C> {
    /// Offers `top` each opener that costs less than `bar` and than the last one in `top`, and
    /// tells `placed` of each that gets in. Whatever the order, the same ones stay.
    pub fn run(
        &self,
        openers: &[Word],
        top: Top<(C, Word)>,
        bar: C,
        placed: impl Fn(C, Word) -> Result<(), Stopped> + Sync,
    ) -> Result<Vec<(C, Word)>, Stopped> {
        let (search, watch, top) = (&self.search, self.search.picker.watch, Mutex::new(top));
        let columns = search.picker.tables.columns(&self.root);
        watch.begin(openers.len(), self.root.size());
        each(openers, true, |&opener| {
            // The alphabet breaks ties, so an earlier opener need only equal the last.
            let to_beat =
                |&(cost, word): &(C, Word)| if opener < word { cost.next() } else { cost };
            let bar = top.lock().bar().map_or(bar, to_beat).min(bar);
            let mut members = Vec::new();
            let mut split =
                search.split(&self.root, &columns, &opener, self.most_groups, bar, &mut members)?;
            // With no rival to drop it early, every group must be settled, and threads share them
            // best if the largest start first. Otherwise small groups lower the bar for the large.
            if bar < C::IMPOSSIBLE && openers.len() > 1 {
                split.open.reverse();
            }
            watch.advance(
                self.root.size() - split.open.iter().map(|group| group.node.size()).sum::<usize>(),
            );
            let cost = search.settle(&split, bar, true, |group| watch.advance(group.size()))?;
            if cost < bar {
                top.lock().offer((cost, opener));
                placed(cost, opener)?;
            }
            Ok(())
        })?;
        Ok(top.into_inner().into_vec())
    }
}
