//! Racing openings of several guesses, which are played whatever their colours.

use std::ops::Range;

use super::guesses::Race;
use super::leaders::Leaders;
use super::partners::{Ends, Partners, in_best_order};
use crate::error::Stopped;
use crate::offers::Guess;
use crate::search::basics::cost::Cost;
use crate::search::bounds::formulas::{fewest, pair_bound};

impl<C: Cost> Race<'_, C> {
    /// Offers `leaders` the pairs whose numbers are in `span`. Of a pair and its reverse, only the
    /// first counts, and it is tried in the better order.
    pub fn run_pairs(
        &self,
        partners: &Partners,
        span: &Range<usize>,
        leaders: &Leaders<C, Vec<Guess>>,
    ) -> Result<(), Stopped> {
        let catalog = self.search.picker.catalog;
        let root = &self.parent.node;
        let guesses = &partners.guesses;
        let count = guesses.len();
        for first in span.start / count..span.end.div_ceil(count).min(count) {
            let bar = leaders.bar_for_any();
            let has_a_chance = |groups| pair_bound::<C>(root.secrets(), root.turns, groups) < bar;
            let need = fewest(1..root.size() + 1, has_a_chance);
            let ceilings = partners.ceilings(
                catalog,
                &[guesses[first]],
                first + 1,
                self.search.picker.watch,
            )?;
            for (second, groups) in (first + 1..).zip(ceilings) {
                if groups as usize >= need && span.contains(&(first * count + second)) {
                    let pair = in_best_order(catalog, vec![guesses[first], guesses[second]]);
                    self.run_opening(pair, leaders)?;
                }
            }
        }
        Ok(())
    }

    /// Offers `leaders` one opening.
    pub fn run_opening(
        &self,
        opening: Vec<Guess>,
        leaders: &Leaders<C, Vec<Guess>>,
    ) -> Result<(), Stopped> {
        let search = &self.search;
        let root = &self.parent.node;
        search.picker.watch.check()?;
        let Ends { groups, won } = Ends::of(search.picker.catalog, root, &opening);
        let mut of_wins = C::ZERO;
        for (secret, turn) in won {
            let weight = root.with(&[secret]).weight::<C>();
            let length = root.turns.played + turn;
            let is_late = length > root.turns.limit;
            of_wins =
                of_wins + if is_late { C::late(weight, length) } else { C::games(weight, length) };
        }
        let mut after = root.clone();
        after.turns.played += opening.len() as u32;
        let nodes = groups.iter().map(|candidates| after.with(candidates)).collect();

        let bar = leaders.bar_for(&opening);
        let split = search.split_into(nodes, of_wins, self.parent.most_groups, bar)?;
        let cost = search.settle(&split, bar, false, &|_| {})?;
        if cost < bar {
            leaders.offer(cost, opening);
        }
        Ok(())
    }
}
