//! Free guesses: any letters, word or not.

use super::source::{Choice, Need, Source, Want};
use crate::error::Stopped;
use crate::kernels::{Strings, Tile};
use crate::rules::{Game, Word};
use crate::scoring::Descent;
use crate::search::catalog::{Catalog, Visit};
use crate::search::effort::{Breadth, Effort, Round};
use crate::search::node::Node;
use crate::watch::Watch;

pub(super) struct Free {
    /// Gives the letters to try in each place, for some candidates of that length.
    pub tiles: fn(&[Word], usize) -> Vec<Vec<Tile>>,
}

impl Source for Free {
    /// High effort reaches the best known totals of the named games with room to spare.
    fn rounds(&self, _: &Catalog, _: usize, effort: Effort) -> Vec<Round> {
        let round = Round::new;
        match effort {
            Effort::Greedy => vec![Round::GREEDY],
            Effort::Low => vec![round(3, 3, 2, 1000)],
            Effort::Normal => vec![round(12, 3, 2, 2000), round(2, 40, 5, 1000)],
            Effort::High => {
                vec![round(100, 3, 2, 2000), round(6, 40, 5, 1000), round(1, 400, 12, 1500)]
            }
            Effort::Exact => {
                vec![Round { openers: 1, breadth: Breadth::plan(20, 1, 500).exhaustive() }]
            }
        }
    }

    fn rescue(&self, _: &Game) -> Breadth {
        Breadth::plan(40, 10, 1000)
    }

    fn is_quick(&self) -> bool {
        false
    }

    fn has_candidates(&self) -> bool {
        false
    }

    fn is_whole(&self) -> bool {
        true
    }

    /// Not for hard mode.
    fn survey(
        &self,
        catalog: &Catalog,
        node: &Node,
        watch: &Watch,
        need: Need,
        visit: Visit,
    ) -> Result<(), Stopped> {
        if need.groups > node.size() {
            return Ok(());
        }
        let places = &(self.tiles)(&catalog.words(node), catalog.game.length);
        Strings { places, span: 0..u128::MAX, need: need.groups, visit, watch }.survey()
    }

    /// The best guesses that a descent meets, and the candidate that makes the most groups.
    fn promising(
        &self,
        catalog: &Catalog,
        node: &Node,
        watch: &Watch,
        want: &Want,
    ) -> Result<(Vec<Choice>, usize), Stopped> {
        let (game, candidates, columns) =
            (&*catalog.game, catalog.words(node), catalog.columns(node));
        let descent = Descent::new(game, &candidates, &node.hints, want.costs, want.count, watch);
        let found = descent.run(want.evaluations)?.into_iter().map(|(_, word)| word);
        let choice = |word| Choice::of(catalog, node, &columns, word);
        let words = found.chain([catalog.best_candidate(node, watch)?.0]);
        let mut choices: Vec<Choice> = words.map(choice).filter(|one| one.groups() > 1).collect();
        choices.sort_unstable();
        choices.dedup();
        Ok((choices, node.size()))
    }
}
