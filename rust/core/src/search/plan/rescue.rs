//! For when a plan has found no tree within the limit.
//!
//! We look much wider for any tree at all, which is quick because the first will do. Then we plan
//! again, with that search's guess added at every position.

use super::rounds::Plan;
use crate::error::Stopped;
use crate::offers::Guess;
use crate::search::basics::breadth::{Breadth, Effort};
use crate::search::basics::cost::{Cost, InTime};
use crate::search::basics::node::Node;
use crate::search::bounds::cache::Cache;
use crate::search::engine::context::Search;
use crate::search::race::guesses::Race;
use crate::search::race::leaders::Leaders;

/// The openers that are checked for any tree at a time.
const CHECKED: usize = 50;

impl<C: Cost> Plan<'_, C> {
    /// `breadth` is that of the plan that failed.
    pub(super) fn rescue(&self, breadth: Breadth) -> Result<(), Stopped> {
        let ground = &self.minimiser.ground;
        let costs = ground.catalog.group_costs(InTime::GUIDE);
        let cache = Cache::new(ground.cache_bytes / 4);
        let mut search = self.search(breadth.rescued());
        let mut any_tree = search.in_time(&costs, &cache);
        any_tree.breadth = ground.source.rescue(&ground.catalog);

        let safe_guess = |node: &Node| any_tree.best_guess(node);
        search.rescue = Some(&safe_guess);
        if self.opening.fixed.is_empty() {
            self.last_round(search, &self.safe_openers(any_tree)?)
        } else {
            self.offer_tree(&search, self.opening)
        }
    }

    /// The first few of the promising openers for which `search` finds a tree.
    fn safe_openers(&self, search: Search<InTime>) -> Result<Vec<Guess>, Stopped> {
        let ground = &self.minimiser.ground;
        let (tried, wanted) = match self.effort {
            Effort::Greedy | Effort::Low => (1000, 1),
            Effort::Normal => (2000, 1),
            _ => (5000, 10),
        };
        let tried = tried / ground.source.tactics().rescues_one_in;
        let mut parent = search.parent(&self.minimiser.root());
        parent.most_groups = ground.most_groups(self.watch)?;
        let race = Race { search, parent };

        let mut safe = Vec::new();
        for openers in ground.openers(C::GUIDE, tried, self.watch)?.chunks(CHECKED) {
            let leaders = Leaders::new(CHECKED, InTime::IMPOSSIBLE);
            race.run_all(openers, &leaders, &|_, _| Ok(()))?;
            let found: Vec<Guess> =
                leaders.into_vec().into_iter().map(|(_, one)| one.guess).collect();
            safe.extend(openers.iter().filter(|opener| found.contains(opener)));
            if safe.len() >= wanted {
                break;
            }
        }
        safe.truncate(wanted);
        Ok(safe)
    }
}
