//! Rating one guess. Each of its groups is proven while the work lasts, and else planned.

use wordsieve_core::{Effort, Feedback, Place, Ration, Word};

use super::outcome::{Certainty, Group, Outcome, Rating};
use super::solvers::{Aim, Found, Solvers};
use crate::error::Error;
use crate::tuning::{Path, reach, tuning};

/// How much work a guess gets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Patience {
    /// Just enough for the quickest plan.
    Hasty,
    Usual,
    /// Three times the usual: for a guess that is rated alone, with nothing learnt beforehand.
    Ample,
    /// Until every figure is proven.
    Endless,
}

impl Patience {
    fn steps(self, usual: usize) -> Option<usize> {
        match self {
            Self::Hasty => Some(0),
            Self::Usual => Some(usual),
            Self::Ample => Some(3 * usual),
            Self::Endless => None,
        }
    }
}

/// Whether a guess is already known to win every game in time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Safety {
    /// The way to do so is looked for until it is found, whatever the patience.
    Known,
    Unknown,
}

/// Rates `word` as the first guess of the `solvers`.
pub(crate) fn appraise(
    solvers: &Solvers,
    word: Word,
    patience: Patience,
    safety: Safety,
) -> Result<Rating, Error> {
    let appraiser = Appraiser {
        solvers,
        proving: Ration::new(solvers.watch, patience.steps(tuning().proving)),
        planning: Ration::new(solvers.watch, patience.steps(tuning().planning)),
        saving: Ration::new(solvers.watch, patience.steps(tuning().saving)),
    };
    let groups = appraiser.groups(&solvers.root, &word, safety)?;
    Ok(Rating::of(word, groups))
}

/// Rates just the group at `place`, with its share of the work for the whole guess. Few groups need
/// to be saved, so each gets a larger share of the work for that.
pub(super) fn appraise_group(
    solvers: &Solvers,
    feedback: Feedback,
    place: &Place,
    patience: Patience,
    safety: Safety,
) -> Result<Group, Error> {
    let share = |whole: usize| {
        let steps = patience.steps(whole / solvers.root.size() * place.size());
        Ration::new(solvers.watch, steps)
    };
    let appraiser = Appraiser {
        solvers,
        proving: share(tuning().proving),
        planning: share(tuning().planning),
        saving: Ration::new(solvers.watch, patience.steps(tuning().saving / 4)),
    };
    let (outcome, certainty) = appraiser.settle(place, safety)?;
    Ok(Group { feedback, weight: place.weight, outcome, certainty })
}

/// How the games at each of some `places` end. They share so many steps of `work` for proofs, and
/// those for which that is not enough are planned.
pub(super) fn appraise_places<'p>(
    solvers: &Solvers,
    places: impl IntoIterator<Item = &'p Place>,
    work: usize,
) -> Result<Vec<(Outcome, Certainty)>, Error> {
    let appraiser = Appraiser {
        solvers,
        proving: Ration::new(solvers.watch, Some(work)),
        planning: Ration::new(solvers.watch, Some(tuning().safety)),
        saving: Ration::new(solvers.watch, Some(tuning().safety)),
    };
    places.into_iter().map(|place| appraiser.settle(place, Safety::Unknown)).collect()
}

/// What a search of one group found.
enum Verdict {
    /// The best of the strategies that it looked at.
    Best(Outcome),
    /// No strategy wins every game in time.
    Trap,
    Unsettled,
}

/// The work that is left for one guess, which its groups share.
struct Appraiser<'a> {
    solvers: &'a Solvers<'a>,
    proving: Ration<'a>,
    planning: Ration<'a>,
    saving: Ration<'a>,
}

impl Appraiser<'_> {
    fn groups(&self, place: &Place, word: &Word, safety: Safety) -> Result<Vec<Group>, Error> {
        let mut groups = Vec::new();
        for (feedback, group) in self.solvers.groups(place, word) {
            let (outcome, certainty) = self.settle(&group, safety)?;
            groups.push(Group { feedback, weight: group.weight, outcome, certainty });
        }
        Ok(groups)
    }

    fn settle(&self, place: &Place, safety: Safety) -> Result<(Outcome, Certainty), Error> {
        let verdict = match self.prove(place)? {
            Verdict::Best(outcome) => return Ok((outcome, Certainty::Exact)),
            Verdict::Trap => Verdict::Trap,
            Verdict::Unsettled => self.plan_in_time(place, safety)?,
        };
        Ok(match verdict {
            Verdict::Best(outcome) => (outcome, Certainty::Estimate),
            Verdict::Trap => (self.plan_least_loss(place)?, Certainty::Trap),
            Verdict::Unsettled => (self.plan_least_loss(place)?, Certainty::Estimate),
        })
    }

    /// How the games of a group end with the best play there is, if the ration is enough to tell.
    fn prove(&self, place: &Place) -> Result<Verdict, Error> {
        if place.is_won {
            return Ok(Verdict::Best(self.won(place)));
        } else if place.size() <= 2 {
            return self.plan_least_loss(place).map(Verdict::Best);
        } else if !self.solvers.can_prove() {
            return Ok(Verdict::Unsettled);
        }
        match self.solvers.best_outcome(Aim::Quickest, place, Effort::Exact, &self.proving)? {
            Found::Best(outcome) => return Ok(Verdict::Best(outcome)),
            Found::OutOfWork => return Ok(Verdict::Unsettled),
            Found::Nothing => {}
        }
        match self.solvers.best_outcome(Aim::LeastLoss, place, Effort::Exact, &self.proving)? {
            Found::Best(outcome) => Ok(Verdict::Best(outcome)),
            Found::Nothing | Found::OutOfWork => Ok(Verdict::Trap),
        }
    }

    fn won(&self, place: &Place) -> Outcome {
        let is_late = self.solvers.turns().is_some_and(|turns| place.played > turns);
        Outcome {
            lost: if is_late { place.weight } else { 0 },
            guesses: place.weight * u64::from(place.played),
        }
    }

    /// The best plan found that wins every game in time. `place` must have several candidates.
    fn plan_in_time(&self, place: &Place, safety: Safety) -> Result<Verdict, Error> {
        if self.solvers.turns().is_some_and(|turns| turns <= place.played + 1) {
            return Ok(Verdict::Trap);
        }
        reach(Path::GroupPlanned);
        match self.plan(Aim::Quickest, place)? {
            Some(outcome) => Ok(Verdict::Best(outcome)),
            None => self.save(place, safety),
        }
    }

    /// Looks for any way to win every game in time, where a plan did not.
    fn save(&self, place: &Place, safety: Safety) -> Result<Verdict, Error> {
        let endless = Ration::new(self.solvers.watch, None);
        let ration = if safety == Safety::Known { &endless } else { &self.saving };
        Ok(match self.solvers.best_guess(Aim::InTime, place, Effort::Utmost, ration)? {
            Found::Best(word) => {
                reach(Path::GroupSaved);
                let groups = self.groups(place, &word, Safety::Known)?;
                Verdict::Best(groups.iter().map(|group| group.outcome).sum())
            }
            Found::Nothing if self.solvers.can_prove() => Verdict::Trap,
            Found::Nothing | Found::OutOfWork => Verdict::Unsettled,
        })
    }

    fn plan_least_loss(&self, place: &Place) -> Result<Outcome, Error> {
        Ok(self.plan(Aim::LeastLoss, place)?.unwrap_or_default())
    }

    /// A plan with a few guesses at each position while the ration lasts, and else with one.
    fn plan(&self, aim: Aim, place: &Place) -> Result<Option<Outcome>, Error> {
        match self.solvers.best_outcome(aim, place, Effort::Low, &self.planning)? {
            Found::Best(outcome) => Ok(Some(outcome)),
            Found::Nothing => Ok(None),
            Found::OutOfWork => {
                reach(Path::GreedyPlan);
                self.solvers.outcome(aim, place, Effort::Greedy, &self.solvers.watch.quiet())
            }
        }
    }
}
