//! Making each claim, after those that it rests on.

use super::claims::{Claims, Why};
use super::subject::Subject;
use super::targets::Targets;
use super::worth::{INFINITE, Worth};
use crate::error::{Error, Stopped};
use crate::offers::{Grader, Guess, Notation};
use crate::rules::Feedback;
use crate::search::basics::catalog::{Catalog, Child, put_largest_first};
use crate::search::basics::cost::Cost;
use crate::search::basics::node::Node;
use crate::search::bounds::formulas::{chain_bound, fewest, groups_needed, split_bound};
use crate::search::bounds::raising::most_groups;
use crate::search::guesses::{Choice, Need, Source};
use crate::search::place::Place;

/// The lowest feedback, which for tiles is all grey. Many guesses leave the same group with it, so
/// a claim on that group is the likeliest to serve again.
const BLANK: Feedback = Feedback(0);
/// With more turns left than this, a claim that turns out false has wasted too many lines.
const SHALLOW: usize = 4;
/// The usual rule needs a claim for each set of a chain's words, which is too many from here on.
const LONG_CHAIN: usize = 12;

pub(super) struct Writer<'a, C> {
    pub catalog: &'a Catalog,
    pub notation: &'a dyn Notation,
    /// All the guesses that a checker tries.
    pub every_guess: &'a dyn Source,
    pub targets: Targets<'a, C>,
    pub claims: Claims<'a>,
    pub subject: Subject<'a>,
}

impl<C: Cost> Writer<'_, C> {
    /// The certificate that `root` costs at least `cost`.
    pub fn write(mut self, root: &Node, cost: C) -> Result<String, Error> {
        let Subject { played, fixed, .. } = self.subject;
        let bound = self.targets.scale.worth(cost, root);
        // The sum of the bounds of a guess's groups must still fit.
        if cost < C::IMPOSSIBLE && bound > INFINITE / (root.size() as Worth + 2) {
            return Err(Error::TooLongForACertificate);
        }
        self.claims.begin()?;
        let last = fixed.iter().fold(played.to_owned(), |steps, guess| then(&steps, guess));
        if !fixed.is_empty() {
            self.hold_opening(root, bound)?;
            return self.claims.finish(root, &last, bound, Why::EveryGuess(&[]));
        } else if self.is_long_chain(root)? {
            return self.claims.finish(root, &last, bound, Why::Chain);
        }
        let symmetries = self.hold_every_guess(root, played, bound)?;
        self.claims.finish(root, &last, bound, Why::EveryGuess(&symmetries))
    }

    /// Shows each guess at `node` to cost at least `bound`. Returns the symmetries that it used.
    fn hold_every_guess(
        &mut self,
        node: &Node,
        steps: &str,
        bound: Worth,
    ) -> Result<Vec<String>, Error> {
        let mut rivals = self.rivals(node, bound)?;
        let all = rivals.len();
        // A checker takes symmetries only where no hint binds a guess.
        let is_unbound = self.notation.count_hints(&node.hints) == 0;
        let symmetries = self.catalog.symmetries(node).filter(|_| is_unbound);
        if let Some(symmetries) = &symmetries {
            rivals.retain(|rival| !symmetries.checker_skips(rival.guess));
        }
        let used = symmetries.filter(|_| rivals.len() < all).map(|used| used.written());

        let watch = self.targets.search.picker.watch;
        let shows_progress = node.turns.played == 0;
        if shows_progress {
            watch.begin(rivals.len(), 1);
        }
        let grader = self.catalog.grader(node);
        for rival in rivals {
            self.hold_guess(node, &*grader, steps, rival.guess, bound)?;
            watch.advance(shows_progress.into());
        }
        Ok(used.unwrap_or_default())
    }

    /// Whether `node` is a chain whose secrets can only be tried one by one. A short one is left to
    /// the usual rule, which every checker knows.
    fn is_long_chain(&self, node: &Node) -> Result<bool, Stopped> {
        let offer = &self.catalog.offer;
        if node.size() < LONG_CHAIN
            || offer.strings.is_some()
            || !offer.shortcuts.is_chain(node.candidates)
        {
            return Ok(false);
        }
        Ok(most_groups(&self.targets.search.picker, node)?.groups() <= 2)
    }

    /// Claims the cost of each group that the fixed guesses leave, or else that one is impossible.
    fn hold_opening(&mut self, root: &Node, bound: Worth) -> Result<(), Error> {
        // A checker sees for itself that games are lost if the opening passes the limit.
        let Some(ends) = self.ends_of_the_opening(root)? else { return Ok(()) };
        let catalog = self.catalog;
        let groups: Vec<Node> =
            ends.iter().map(|(_, end)| end.node(catalog, root.turns.limit)).collect();
        if bound == INFINITE {
            for (at, _) in self.targets.choose(&self.claims, &groups, INFINITE)? {
                self.claim(&groups[at], &ends[at].0, INFINITE)?;
            }
            return Ok(());
        }
        let Targets { search, scale, .. } = self.targets;
        search.picker.watch.begin(groups.len(), 1);
        for (group, (steps, _)) in groups.iter().zip(&ends) {
            self.claim(group, steps, scale.worth(search.cost(group)?, group))?;
            search.picker.watch.advance(1);
        }
        Ok(())
    }

    /// Each position that is not won after the fixed guesses, with the steps that lead to it; or
    /// `None` if some game runs out of turns before the last of them.
    fn ends_of_the_opening(&self, root: &Node) -> Result<Option<Vec<(String, Place)>>, Error> {
        let mut ends = vec![(self.subject.played.to_owned(), Place::of(root, false))];
        for text in self.subject.fixed {
            let guess = self.notation.read_guess(text)?;
            for (steps, end) in std::mem::take(&mut ends) {
                if end.played >= root.turns.limit {
                    return Ok(None);
                }
                let node = end.node(self.catalog, root.turns.limit);
                let mut members = Vec::new();
                for (shown, group) in
                    self.groups(&node, &*self.catalog.grader(&node), guess, &mut members)
                {
                    ends.push((self.after(&steps, guess, shown), Place::of(&group, false)));
                }
            }
        }
        Ok(Some(ends))
    }

    /// Has a checker know that `node`, which those `steps` lead to, costs at least `bound`.
    fn claim(&mut self, node: &Node, steps: &str, bound: Worth) -> Result<(), Error> {
        if self.claims.bound::<C>(node) >= bound {
            return Ok(());
        }
        let by_survey = self.targets.surveyed(&self.claims, node);
        if by_survey >= bound {
            return self.claims.add(node, steps, by_survey, Why::EveryGuess(&[]));
        } else if self.is_long_chain(node)? {
            let cost = chain_bound::<C>(node.secrets(), node.turns, 2).cost;
            let worth = self.targets.scale.worth(cost, node);
            if worth < bound {
                return Err(Error::NotOptimal);
            }
            return self.claims.add(node, steps, worth, Why::Chain);
        }
        let parts = self.targets.parts(&self.claims, node)?;
        if let Some(parts) = parts.filter(|parts| parts.of_all >= bound) {
            let name = self.notation.write_family(&parts.family);
            self.claim(&node.with(&parts.family), &then(steps, &name), parts.of_family)?;
            return self.claims.add(node, steps, parts.of_all, Why::Family(&name));
        }
        let symmetries = self.hold_every_guess(node, steps, bound)?;
        self.claims.add(node, steps, bound, Why::EveryGuess(&symmetries))
    }

    /// The guesses that a count of their groups may not settle, the best first.
    fn rivals(&self, node: &Node, bound: Worth) -> Result<Vec<Choice>, Stopped> {
        let catalog = self.catalog;
        let watch = self.targets.search.picker.watch;
        let bar: C = self.targets.scale.cost(bound, node);
        let mut rivals = Vec::new();
        let is_short = |groups| split_bound::<C>(node.secrets(), node.turns, groups, true) < bar;
        let need = fewest(1..node.size() + 1, is_short);
        catalog.survey_candidates(node, watch, need, &mut |guess, groups| {
            rivals.push(Choice::new(guess, groups, true));
            need
        })?;
        let need = groups_needed(node.secrets(), node.turns, bar);
        self.every_guess.survey(catalog, node, watch, Need::all(need), &mut |guess, groups| {
            if !catalog.is_candidate(node, guess) {
                rivals.push(Choice::new(guess, groups, false));
            }
            need
        })?;
        rivals.sort_unstable();
        Ok(rivals)
    }

    /// Claims enough of the groups of `guess` that it is shown to cost at least `bound`.
    fn hold_guess(
        &mut self,
        node: &Node,
        grader: &dyn Grader,
        steps: &str,
        guess: Guess,
        bound: Worth,
    ) -> Result<(), Error> {
        self.targets.search.picker.watch.check()?;
        let mut members = Vec::new();
        let groups = self.groups(node, grader, guess, &mut members);
        if bound == INFINITE {
            if groups.iter().any(|(_, group)| self.claims.bound::<C>(group) == INFINITE) {
                return Ok(());
            } else if self.is_shallow(node) {
                return self.claim_any_lost(groups, steps, guess);
            }
        }
        let (shown, groups): (Vec<_>, Vec<_>) = groups.into_iter().unzip();
        let wins = self.catalog.is_candidate(node, guess);
        let needed = self.targets.scale.of_groups::<C>(bound, node, wins);
        for (at, bound) in self.targets.choose(&self.claims, &groups, needed)? {
            self.claim(&groups[at], &self.after(steps, guess, shown[at]), bound)?;
        }
        Ok(())
    }

    /// Whether trying to claim that a group of `node` is impossible is quicker than asking the search.
    fn is_shallow(&self, node: &Node) -> bool {
        let has_quick_surveys = self.every_guess.tactics().plans_survey;
        node.turns.left() <= SHALLOW && !self.catalog.is_hard() && has_quick_surveys
    }

    /// Claims that one of the `groups` of `guess` is impossible: if it can, the blank one.
    fn claim_any_lost(
        &mut self,
        mut groups: Vec<Child>,
        steps: &str,
        guess: Guess,
    ) -> Result<(), Error> {
        groups.retain(|(_, group)| group.size() > 2);
        let has_blank = groups.first().is_some_and(|(shown, _)| *shown == BLANK);
        put_largest_first(&mut groups[usize::from(has_blank)..]);
        for (shown, group) in groups {
            match self.claim(&group, &self.after(steps, guess, shown), INFINITE) {
                Err(Error::NotOptimal) => {}
                outcome => return outcome,
            }
        }
        Err(Error::NotOptimal)
    }

    /// The groups of `guess` but the one that it wins, the blank one first. Their candidates are
    /// kept in `members`.
    fn groups<'m>(
        &self,
        node: &Node<'m>,
        grader: &dyn Grader,
        guess: Guess,
        members: &'m mut Vec<u32>,
    ) -> Vec<Child<'m>> {
        let mut groups = self.catalog.children(node, grader, guess, members);
        if let Some(blank) = groups.iter().position(|(shown, _)| *shown == BLANK) {
            groups.swap(0, blank);
        }
        groups.retain(|(shown, _)| *shown != self.catalog.win);
        groups
    }

    /// The `steps` with one more turn.
    fn after(&self, steps: &str, guess: Guess, shown: Feedback) -> String {
        then(steps, &self.notation.write_turn(guess, shown))
    }
}

fn then(steps: &str, step: &str) -> String {
    if steps.is_empty() { step.to_owned() } else { format!("{steps},{step}") }
}
