//! Choosing among openers, each cut off by the last of the best so far.

use std::ops::Range;

use parking_lot::Mutex;

use super::bounds::groups_needed;
use super::cost::Cost;
use super::effort::Breadth;
use super::node::Node;
use super::recursion::{Parent, Search, each};
use super::shortlist::Picker;
use super::stems::Stems;
use crate::error::Stopped;
use crate::kernels::{Strings, all_tiles};
use crate::rules::Word;
use crate::top::Top;

/// The strings raced at a time.
const BATCH: usize = 256;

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
        let columns = search.picker.catalog.columns(&self.root);
        let parent =
            Parent { node: &self.root, columns, most_groups: self.most_groups, siblings: None };
        watch.begin(openers.len(), self.root.size());
        each(openers, !watch.is_rationed(), |&opener| {
            // The alphabet breaks ties, so an earlier opener need only equal the last.
            let to_beat =
                |&(cost, word): &(C, Word)| if opener < word { cost.next() } else { cost };
            let bar = top.lock().bar().map_or(bar, to_beat).min(bar);
            let mut members = Vec::new();
            let mut split = search.split(&parent, &opener, bar, &mut members)?;
            // With no rival to drop it early, every group must be settled, and threads share them
            // best if the largest start first. Otherwise small groups lower the bar for the large.
            if search.breadth == Breadth::TWO_LOOKS {
                split.open.clear();
            } else if bar < C::IMPOSSIBLE && openers.len() > 1 {
                split.put_in_order();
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

    /// As [`run`](Self::run), for the strings of the game's letters whose numbers in alphabetical
    /// order are in `span`.
    pub fn run_strings(
        &self,
        span: Range<u128>,
        stems: &Stems,
        keep: usize,
        bar: C,
    ) -> Result<Vec<(C, Word)>, Stopped> {
        let (Picker { catalog, watch, .. }, root) = (self.search.picker, &self.root);
        let (length, letters, words) =
            (catalog.game.length, catalog.game.alphabet.len(), catalog.words(root));
        let number = |word: &Word| {
            word.0[..length].iter().fold(0, |n, &letter| n * letters as u128 + u128::from(letter))
        };
        let mut batch: Vec<Word> =
            words.iter().copied().filter(|word| span.contains(&number(word))).collect();
        let (mut best, columns) = (Vec::<(C, Word)>::new(), catalog.columns(root));
        // Races the batch, and gives the groups that a string after `latest` needs to have a chance.
        let mut flush = |batch: &mut Vec<Word>, latest: Word| {
            let mut top = Top::new(keep);
            top.extend(best.iter().copied());
            let to_equal = best.get(keep - 1).map_or(bar, |last| last.0.next());
            let mut left = Vec::new();
            for word in batch.drain(..) {
                if catalog.is_candidate(root, &word)
                    || !stems.rule_out(&self.search, (root, &columns), &word, to_equal)?
                {
                    left.push(word);
                }
            }
            best = self.run(&left, top, bar, |_, _| Ok(()))?;
            let last = best
                .get(keep - 1)
                .map(|&(cost, word)| if latest < word { cost.next() } else { cost });
            let need = groups_needed(root.secrets(), root.turns, last.unwrap_or(bar));
            Ok(if need > 2 { need } else { 1 })
        };
        let (mut need, mut outcome) = (flush(&mut batch, Word::default())?, Ok(()));
        let (places, first) = (&all_tiles(&words, length, 0..letters as u8), need);
        let visit = &mut |word, _| {
            batch.extend((!catalog.is_candidate(root, &word)).then_some(word));
            if batch.len() >= BATCH {
                need = flush(&mut batch, word)
                    .inspect_err(|&stop| outcome = Err(stop))
                    .unwrap_or(usize::MAX);
            }
            need
        };
        Strings { places, span: span.clone(), need: first, visit, watch }.survey()?;
        outcome.and_then(|()| flush(&mut batch, Word::default()))?;
        Ok(best)
    }
}
