//! The search is compiled once for each kind of cost. This hides which from the solver.

use std::sync::Arc;

use super::basics::breadth::Effort;
use super::basics::cost::{Cost, InTime, LeastLoss, Objective, Price, Total, Weighted, Worst};
use super::certificate::{Subject, certify};
use super::engine::tree::{Opening, Tree};
use super::ground::Ground;
use super::minimiser::Minimiser;
use super::place::Place;
use super::plan::best::Best;
use super::plan::rounds::Plan;
use super::question::{Finish, Question};
use crate::error::Error;
use crate::offers::Guess;
use crate::scoring::Criterion;
use crate::watch::Watch;

/// Each method is the solver's own, and is described there.
pub(super) trait Pursuit: Send + Sync {
    fn guide(&self) -> Criterion;
    fn compare(&self, question: &Question, watch: &Watch) -> Result<Finish, Error>;
    fn cost(&self, place: &Place, effort: Effort, watch: &Watch) -> Result<Option<Price>, Error>;
    fn best_guess(
        &self,
        place: &Place,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Option<Guess>, Error>;
    fn plan(&self, opening: Opening, effort: Effort, watch: &Watch) -> Result<(), Error>;
    fn drop_stragglers(
        &self,
        opening: Opening,
        effort: Effort,
        allowance: usize,
        watch: &Watch,
    ) -> Result<(), Error>;
    fn best_tree(&self) -> Option<Arc<Tree>>;
    fn certificate(&self, subject: Subject, watch: &Watch) -> Result<String, Error>;
}

pub(super) fn pursuit(ground: &Arc<Ground>, objective: Objective) -> Box<dyn Pursuit> {
    match objective {
        Objective::Total => Of::<Total>::boxed(ground, true),
        Objective::Weighted => Of::<Weighted>::boxed(ground, true),
        Objective::Worst => Of::<Worst>::boxed(ground, false),
        Objective::InTime => Of::<InTime>::boxed(ground, false),
        Objective::LeastLoss => Of::<LeastLoss>::boxed(ground, false),
    }
}

struct Of<C> {
    minimiser: Minimiser<C>,
    best: Best<C>,
    /// Whether the default strategy has the same aim, so that a plan should do as well as it.
    has_the_usual_aim: bool,
}

impl<C: Cost> Of<C> {
    fn boxed(ground: &Arc<Ground>, has_the_usual_aim: bool) -> Box<dyn Pursuit> {
        let minimiser = Minimiser::new(ground.clone(), ground.turns);
        Box::new(Self { minimiser, best: Best::<C>::new(), has_the_usual_aim })
    }

    fn planning<'a>(
        &'a self,
        opening: Opening<'a>,
        effort: Effort,
        watch: &'a Watch,
    ) -> Plan<'a, C> {
        Plan { minimiser: &self.minimiser, best: &self.best, opening, effort, watch }
    }
}

impl<C: Cost> Pursuit for Of<C> {
    fn guide(&self) -> Criterion {
        C::GUIDE
    }

    fn compare(&self, question: &Question, watch: &Watch) -> Result<Finish, Error> {
        self.minimiser.compare(question, watch)
    }

    fn cost(&self, place: &Place, effort: Effort, watch: &Watch) -> Result<Option<Price>, Error> {
        let Minimiser { ground, limit, .. } = &self.minimiser;
        let search = self.minimiser.search(ground.breadth(effort, watch)?, watch);
        let cost = search.cost(&place.node(&ground.catalog, *limit))?;
        Ok((cost < C::IMPOSSIBLE).then(|| cost.price()))
    }

    fn best_guess(
        &self,
        place: &Place,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Option<Guess>, Error> {
        let Minimiser { ground, limit, .. } = &self.minimiser;
        let search = self.minimiser.search(ground.breadth(effort, watch)?, watch);
        Ok(search.best_guess(&place.node(&ground.catalog, *limit))?)
    }

    fn plan(&self, opening: Opening, effort: Effort, watch: &Watch) -> Result<(), Error> {
        let plan = self.planning(opening, effort, watch);
        plan.run()?;
        if effort == Effort::Low && self.has_the_usual_aim && opening.fixed.len() < 2 {
            plan.offer_the_usual_tree()?;
        }
        Ok(())
    }

    fn drop_stragglers(
        &self,
        opening: Opening,
        effort: Effort,
        allowance: usize,
        watch: &Watch,
    ) -> Result<(), Error> {
        self.planning(opening, effort, watch).drop_stragglers(allowance)
    }

    fn best_tree(&self) -> Option<Arc<Tree>> {
        self.best.tree()
    }

    fn certificate(&self, subject: Subject, watch: &Watch) -> Result<String, Error> {
        let cost = self.best.standing().map_or(C::IMPOSSIBLE, |(cost, _)| cost);
        certify(&self.minimiser, cost, subject, watch)
    }
}
