//! Free guesses: any string that the rule can spell.

use std::sync::Arc;

use super::choice::Choice;
use super::efforts;
use super::source::{Need, Shortlist, Source, Tactics, Want};
use crate::error::{Error, Stopped};
use crate::offers::{Quest, Selection, Strings, Visit};
use crate::search::basics::breadth::{Breadth, Effort, Round};
use crate::search::basics::catalog::Catalog;
use crate::search::basics::node::Node;
use crate::watch::Watch;

/// A survey of all strings is slow, so everything else is tried first.
const TACTICS: Tactics = Tactics {
    cheap_bounds_up_to: usize::MAX,
    plans_survey: false,
    // Its surveys leave out the strings that are no better on the part that they are given.
    sifts_by_the_heavy: false,
    first_batch: Some(64),
    races_openers: false,
    rescues_one_in: 500,
};

pub(super) struct Free {
    strings: Arc<dyn Strings>,
    selection: Selection,
    is_hard: bool,
}

impl Free {
    /// `None` unless the game has free guesses.
    pub fn of(catalog: &Catalog, selection: Selection) -> Option<Self> {
        let strings = catalog.offer.strings.clone()?;
        Some(Self { strings, selection, is_hard: catalog.is_hard() })
    }
}

impl Source for Free {
    fn tactics(&self) -> &'static Tactics {
        &TACTICS
    }

    fn obstacle_to_proof(&self) -> Option<Error> {
        self.is_hard.then_some(Error::CannotProveFreeGuesses)
    }

    fn is_whole(&self) -> bool {
        true
    }

    fn has_candidates(&self) -> bool {
        false
    }

    fn rounds(&self, _: &Catalog, _: bool, effort: Effort) -> Vec<Round> {
        efforts::free(!self.is_hard, effort)
    }

    fn rescue(&self, _: &Catalog) -> Breadth {
        efforts::WIDE_FREE
    }

    /// Not for hard mode.
    fn survey(
        &self,
        _: &Catalog,
        node: &Node,
        watch: &Watch,
        need: Need,
        visit: Visit,
    ) -> Result<(), Stopped> {
        if need.groups > node.size() {
            return Ok(());
        }
        self.strings.survey(node.candidates, self.selection.clone(), need.groups, visit, watch)
    }

    /// The best strings that the rule finds, and the candidate that makes the most groups.
    fn promising(
        &self,
        catalog: &Catalog,
        node: &Node,
        watch: &Watch,
        want: &Want,
    ) -> Result<Shortlist, Stopped> {
        let quest = Quest {
            secrets: node.candidates,
            hints: &node.hints,
            costs: want.costs,
            count: want.count,
            evaluations: want.evaluations,
        };
        let mut guesses = self.strings.find_good(&quest, watch)?;
        guesses.push(catalog.best_candidate(node, watch)?.0);

        let grader = catalog.grader(node);
        let choice = |guess| Choice::of(catalog, node, &*grader, guess);
        let mut choices: Vec<Choice> = guesses.into_iter().map(choice).collect();
        choices.retain(|choice| choice.groups() > 1);
        choices.sort_unstable();
        choices.dedup();
        Ok(Shortlist { choices, most_groups: node.size() })
    }
}
