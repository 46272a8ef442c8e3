//! Free guesses: any letters, word or not.

use super::source::{Choice, Source, Want};
use crate::error::Stopped;
use crate::kernels::Tally;
use crate::rules::Game;
use crate::scoring::Descent;
use crate::search::effort::{Effort, Round};
use crate::search::node::Node;
use crate::search::tables::{Tables, Visit};
use crate::watch::Watch;

pub(super) struct Free;

impl Source for Free {
    /// High effort reaches the best known totals of the named games with room to spare.
    fn rounds(&self, _: &Game, effort: Effort) -> Vec<Round> {
        let round = Round::new;
        match effort {
            Effort::Greedy => vec![Round::GREEDY],
            Effort::Low => vec![round(3, 3, 2, 1000)],
            Effort::Normal => vec![round(12, 3, 2, 2000), round(2, 40, 5, 1000)],
            Effort::High => {
                vec![round(100, 3, 2, 2000), round(6, 40, 5, 1000), round(1, 400, 12, 1500)]
            }
            Effort::Exact => vec![Round::EXACT],
        }
    }

    fn can_survey(&self) -> bool {
        false
    }

    fn survey(&self, _: &Tables, _: &Node, _: &Watch, _: usize, _: Visit) -> Result<(), Stopped> {
        unreachable!("there are too many free guesses to survey")
    }

    /// The best guesses that a descent meets, and the candidate that makes the most groups.
    fn promising(
        &self,
        tables: &Tables,
        node: &Node,
        watch: &Watch,
        want: &Want,
    ) -> Result<(Vec<Choice>, usize), Stopped> {
        let (game, candidates, columns) = (&*tables.game, tables.words(node), tables.columns(node));
        let descent = Descent::new(game, &candidates, node.hints, want.costs, want.count, watch);
        let found = descent.run(want.evaluations)?.into_iter().map(|(_, word)| word);
        let choice = |word| {
            let groups = Tally::with(|tally| tally.sizes(game.rule, &word, &columns).len());
            Choice::new(word, groups, candidates.binary_search(&word).is_ok())
        };
        let words = found.chain([tables.best_candidate(node, watch)?.0]);
        let mut choices: Vec<Choice> = words.map(choice).filter(|one| one.groups() > 1).collect();
        choices.sort_unstable();
        choices.dedup();
        Ok((choices, node.size()))
    }
}
