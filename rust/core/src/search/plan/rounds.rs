//! Rounds of fewer openers and more breadth, keeping the best tree so far.
//!
//! Every way begins greedily. That gives a tree to fall back on at once, and a bar for the rest.

use super::best::{Best, Ties};
use crate::error::{Error, Stopped};
use crate::offers::Guess;
use crate::search::basics::breadth::{Breadth, Effort};
use crate::search::basics::cost::Cost;
use crate::search::basics::node::Node;
use crate::search::engine::context::Search;
use crate::search::engine::tree::{Opening, play_out};
use crate::search::minimiser::Minimiser;
use crate::search::race::leaders::Leaders;
use crate::watch::Watch;

/// One search for a whole tree.
#[derive(Clone, Copy)]
pub(crate) struct Plan<'a, C> {
    pub minimiser: &'a Minimiser<C>,
    pub best: &'a Best<C>,
    pub opening: Opening<'a>,
    pub effort: Effort,
    pub watch: &'a Watch,
}

impl<'a, C: Cost> Plan<'a, C> {
    pub fn run(&self) -> Result<(), Error> {
        let widest = self.search(self.minimiser.ground.breadth(self.effort, self.watch)?);
        match self.opening {
            Opening { fixed: [], .. } => self.choose_the_opener(&widest)?,
            Opening { fixed: &[opener], then: [] } => self.follow_the_opener(opener, &widest)?,
            opening => {
                self.offer_tree(&self.search(Breadth::GREEDY), opening)?;
                self.offer_tree(&widest, opening)?;
            }
        }
        let was_a_race = self.opening.fixed.len() < 2 && self.opening.then.is_empty();
        match (self.effort, self.best.standing()) {
            // A plan may have tied with the proof, so the proof's own tree is written once more.
            (Effort::Exact, Some((_, opener))) if was_a_race => {
                self.offer_tree(&widest, Opening::of(&[opener]))?;
            }
            (Effort::Low | Effort::Normal | Effort::High, None) => self.rescue(widest.breadth)?,
            _ => {}
        }
        Ok(())
    }

    /// Offers the tree of the rule's default strategy. On a very large game, the narrowest plan
    /// can be worse than that.
    pub fn offer_the_usual_tree(&self) -> Result<(), Stopped> {
        let catalog = &self.minimiser.ground.catalog;
        let root = self.minimiser.root();
        let hunches = &catalog.offer.hunches;
        let usual = |node: &Node| hunches.usual_guess(node.candidates, &node.hints, self.watch);
        if let Some(tree) = play_out(catalog, &root, self.opening.fixed, &usual)? {
            self.best.offer(tree, &root, Ties::None);
        }
        Ok(())
    }

    pub(super) fn search(&self, breadth: Breadth) -> Search<'a, C> {
        self.minimiser.search(breadth, self.watch)
    }

    fn choose_the_opener(&self, widest: &Search<C>) -> Result<(), Error> {
        let ground = &self.minimiser.ground;
        let is_proof = self.effort == Effort::Exact;
        let quick_plan = Self { effort: Effort::Low, ..*self };
        if is_proof && !ground.source.tactics().races_openers {
            quick_plan.run()?;
            return Ok(self.offer_tree(widest, self.opening)?);
        }
        let rounds = ground.rounds(self.effort, self.watch)?;
        let mut field = ground.openers(C::GUIDE, rounds[0].openers, self.watch)?;
        self.last_round(self.search(Breadth::GREEDY), &field[..field.len().min(1)])?;
        if is_proof {
            quick_plan.run()?;
        }
        for (round, next) in rounds.iter().zip(&rounds[1..]) {
            field = self.heat(self.search(round.breadth), &field, next.openers)?;
        }
        Ok(self.last_round(*widest, &field)?)
    }

    fn follow_the_opener(&self, opener: Guess, widest: &Search<C>) -> Result<(), Stopped> {
        self.last_round(self.search(Breadth::GREEDY), &[opener])?;
        if self.best.standing().is_none() && self.minimiser.is_trap(widest, opener)? {
            return Ok(());
        }
        self.last_round(*widest, &[opener])
    }

    /// The `keep` of `openers` that go on to a wider round, the best first.
    fn heat(
        &self,
        search: Search<C>,
        openers: &[Guess],
        keep: usize,
    ) -> Result<Vec<Guess>, Stopped> {
        let leaders = Leaders::new(keep, C::IMPOSSIBLE);
        let race = self.minimiser.race(search, &self.minimiser.root())?;
        race.run_all(openers, &leaders, &|cost, opener| self.note(&search, cost, opener))?;
        let ranked: Vec<Guess> = leaders.into_vec().into_iter().map(|(_, one)| one.guess).collect();
        // An opener that found no tree within the limit may yet find one in a wider round.
        let others = openers.iter().filter(|opener| !ranked.contains(opener));
        Ok(ranked.iter().chain(others).copied().take(keep).collect())
    }

    /// Races `openers` against the best tree so far.
    pub(super) fn last_round(&self, search: Search<C>, openers: &[Guess]) -> Result<(), Stopped> {
        let leaders = Leaders::new(1, C::IMPOSSIBLE);
        if let Some((cost, opener)) = self.best.standing() {
            leaders.offer(cost, opener.into());
        }
        let race = self.minimiser.race(search, &self.minimiser.root())?;
        race.run_all(openers, &leaders, &|cost, opener| self.note(&search, cost, opener))
    }

    /// Writes the tree of an opener that costs `cost` in `search`, if it beats the best so far.
    fn note(&self, search: &Search<C>, cost: C, opener: Guess) -> Result<(), Stopped> {
        let leads = self.best.standing().is_none_or(|best| (cost, opener) < best);
        let is_only_a_bound = search.breadth == Breadth::TWO_LOOKS;
        if leads && !is_only_a_bound {
            self.offer_tree(search, Opening::of(&[opener]))?;
        }
        Ok(())
    }

    /// Keeps the tree that `search` finds for that `opening`, if it is the best so far.
    pub(super) fn offer_tree(&self, search: &Search<C>, opening: Opening) -> Result<(), Stopped> {
        let ties = match (search.breadth.exhaustive, opening.fixed) {
            (false, _) => Ties::ByOpener,
            (true, []) => Ties::All,
            (true, _) => Ties::SameOpener,
        };
        let root = self.minimiser.root();
        if let Some(tree) = search.tree(&root, opening)? {
            self.best.offer(tree, &root, ties);
        }
        Ok(())
    }
}
