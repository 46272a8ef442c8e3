//! What all searches from one position share, whatever they minimise.

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::basics::breadth::{Breadth, Effort, Round};
use super::basics::catalog::Catalog;
use super::guesses::{Need, Source, source};
use super::race::partners::Partners;
use super::race::stems::Stems;
use crate::error::{Error, Stopped};
use crate::kernels::any::GroupCosts;
use crate::offers::Offer;
use crate::scoring::Criterion;
use crate::watch::Watch;

/// So many secrets are tried as openers, which is nearly always enough to show that a game is not deep.
const SAMPLED_OPENERS: usize = 16;

/// What a search may use.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// The most guesses in a game, from the position on.
    pub turns: Option<u32>,
    /// For what it remembers.
    pub bytes: usize,
    /// The most listed guesses to consider besides the candidates. A proof needs all.
    pub guesses: usize,
}

pub(super) struct Ground {
    pub catalog: Catalog,
    pub source: Box<dyn Source>,
    pub stems: Stems,
    pub turns: Option<u32>,
    /// The memory for the costs of positions, and for which of them are traps.
    pub cache_bytes: usize,
    pub trap_bytes: usize,
    partners: OnceLock<Partners>,
    most_groups: OnceLock<usize>,
    is_deep: OnceLock<bool>,
    group_costs: Mutex<Vec<(Criterion, Arc<GroupCosts>)>>,
}

impl Ground {
    pub fn new(offer: Offer, budget: Budget) -> Self {
        let catalog = Catalog::new(offer);
        let source = source(&catalog, budget.bytes / 2, budget.guesses);
        let stem_bytes = if catalog.offer.strings.is_some() { budget.bytes / 64 } else { 0 };
        let trap_bytes = if catalog.is_hard() { budget.bytes / 8 } else { 0 };
        Self {
            cache_bytes: budget.bytes - source.bytes() - stem_bytes - trap_bytes,
            trap_bytes,
            catalog,
            source,
            stems: Stems::new(stem_bytes),
            turns: budget.turns,
            partners: OnceLock::new(),
            most_groups: OnceLock::new(),
            is_deep: OnceLock::new(),
            group_costs: Mutex::default(),
        }
    }

    /// The catalog's, which are kept because they take longer to make than a small search does.
    pub fn group_costs(&self, guide: Criterion) -> Arc<GroupCosts> {
        let mut kept = self.group_costs.lock();
        if let Some((_, costs)) = kept.iter().find(|(criterion, _)| *criterion == guide) {
            return costs.clone();
        }
        let costs = Arc::new(self.catalog.group_costs(guide));
        kept.push((guide, costs.clone()));
        costs
    }

    pub fn partners(&self) -> &Partners {
        self.partners.get_or_init(|| Partners::new(&self.catalog, self.cache_bytes / 2))
    }

    /// The rounds of a plan or a proof.
    pub fn rounds(&self, effort: Effort, watch: &Watch) -> Result<Vec<Round>, Error> {
        if let Some(obstacle) = self.source.obstacle_to_proof().filter(|_| effort == Effort::Exact)
        {
            return Err(obstacle);
        }
        Ok(self.source.rounds(&self.catalog, self.is_deep(watch)?, effort))
    }

    /// The breadth of the last round.
    pub fn breadth(&self, effort: Effort, watch: &Watch) -> Result<Breadth, Error> {
        Ok(self.rounds(effort, watch)?.last().map_or(Breadth::GREEDY, |round| round.breadth))
    }

    /// Whether guesses tell so little that most games are long.
    fn is_deep(&self, watch: &Watch) -> Result<bool, Stopped> {
        if let Some(&known) = self.is_deep.get() {
            return Ok(known);
        }
        let root = self.catalog.root(0);
        let is_too_few = |groups: usize| root.size() > 4 * groups.saturating_pow(2);
        let grader = self.catalog.grader(&root);
        let mut sample =
            root.candidates.iter().step_by(root.size().div_ceil(SAMPLED_OPENERS).max(1));
        let seems_deep = sample
            .all(|&secret| is_too_few(grader.count_groups(self.catalog.winning_guess(secret))));
        let is_deep = seems_deep && is_too_few(self.most_groups(watch)?);
        Ok(*self.is_deep.get_or_init(|| is_deep))
    }

    /// No opener makes more groups than this.
    pub fn most_groups(&self, watch: &Watch) -> Result<usize, Stopped> {
        if let Some(&known) = self.most_groups.get() {
            return Ok(known);
        }
        let offer = &self.catalog.offer;
        if !self.source.has_candidates() || !offer.kernels.can_survey(self.catalog.size()) {
            return Ok(offer.rule.most_groups());
        }
        let mut most = 1;
        let visit = &mut |_, groups| {
            most = groups;
            groups + 1
        };
        // This is done once for all questions, so no one question's ration should pay for it.
        let root = self.catalog.root(0);
        self.source.survey(&self.catalog, &root, &watch.quiet(), Need::best(1), visit)?;
        Ok(*self.most_groups.get_or_init(|| most))
    }
}
