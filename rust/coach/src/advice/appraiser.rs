//! Rating guesses within a ration of work.
//!
//! The best strategy loses the least weight, and then takes the fewest guesses. Every figure here
//! is that of a strategy which was found, so none is better than the truth; where the work ran out
//! it may be worse, and is not called exact.

use std::iter::Sum;

use wordsieve_core::{
    Budget, Effort, Entrant, Entrants, Feedback, MILLISECOND, Objective, Place, Position, Price,
    Question, Ration, Solver, Watch, Word,
};

use crate::error::Error;

/// The most memory for a table and a cache together.
const BYTES: usize = 512 << 20;

/// The work for the guess that is being rated: to prove its groups, to plan those that are left,
/// and to find a way to win in time for those whose plan does not.
const PROVING: usize = 25 * MILLISECOND;
const PLANNING: usize = 10 * MILLISECOND;
const SAVING: usize = 40 * MILLISECOND;

/// How some games end, each counted by its weight. The least is the best.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outcome {
    /// The games that pass the limit.
    pub lost: u64,
    /// Their guesses from the root of the search, with lost games played to their end.
    pub guesses: u64,
}

impl Sum for Outcome {
    fn sum<I: Iterator<Item = Self>>(outcomes: I) -> Self {
        let mut sum = Self::default();
        for outcome in outcomes {
            sum.lost += outcome.lost;
            sum.guesses += outcome.guesses;
        }
        sum
    }
}

/// The best guesses that a race found, in order.
#[derive(Debug)]
pub(crate) struct Finish {
    pub leaders: Vec<Word>,
    /// Whether there was time for every entrant.
    pub is_complete: bool,
}

/// The tables that the appraisers of one position share.
pub(crate) struct Ground {
    solver: Solver,
    /// The weight of each candidate, if all weigh the same. The search is quicker without weights.
    common_weight: Option<u64>,
}

impl Ground {
    /// A search may guess the words of `pool`, or any if there is none, and the candidates of the
    /// moment. A pool is cut down to `most` words.
    pub fn new(
        position: &Position,
        pool: Option<Vec<Word>>,
        turns: Option<u32>,
        most: usize,
    ) -> Self {
        let budget = Budget { turns, bytes: BYTES, guesses: most };
        let heaviest = position.weights().max();
        Self {
            solver: Solver::new(position, pool, Objective::InTime, budget),
            common_weight: heaviest.filter(|_| position.weights().min() == heaviest),
        }
    }

    pub fn can_prove(&self) -> bool {
        self.solver.can_prove()
    }
}

/// What an exhaustive search of a whole position showed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Proof {
    /// This guess is best, and wins every game in time.
    Safe(Word),
    /// No guess wins every game in time. This one is best, if there was time to find it.
    Unsafe(Option<Word>),
    /// It was too much work.
    Unsettled,
}

/// The candidates that give one feedback, and how their games end.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Group {
    pub feedback: Feedback,
    pub weight: u64,
    pub outcome: Outcome,
    /// Whether no strategy does better.
    is_exact: bool,
    /// Whether no strategy wins them all in time.
    is_trap: bool,
}

/// A guess, and the best strategy that was found to follow it.
#[derive(Debug, Clone)]
pub(crate) struct Rating {
    pub word: Word,
    pub outcome: Outcome,
    /// Whether no strategy that begins with it does better.
    pub is_exact: bool,
    /// Whether some strategy that begins with it wins every game in time, if that was settled.
    pub safe: Option<bool>,
    pub groups: Vec<Group>,
}

/// The work that is left for one guess.
struct Rations<'a> {
    proving: Ration<'a>,
    planning: Ration<'a>,
    saving: Ration<'a>,
}

/// Rates guesses, and keeps what it learns.
pub(crate) struct Appraiser<'a> {
    ground: &'a Ground,
    root: Place,
    /// The fewest guesses, where every game is won in time.
    quickest: Solver,
    /// Any way to win every game in time.
    in_time: Solver,
    /// The least loss, where there is no such way.
    least_loss: Solver,
    watch: &'a Watch,
}

impl<'a> Appraiser<'a> {
    pub fn new(ground: &'a Ground, watch: &'a Watch) -> Self {
        let total =
            if ground.common_weight.is_some() { Objective::Total } else { Objective::Weighted };
        Self {
            ground,
            root: ground.solver.root(),
            quickest: ground.solver.afresh(total),
            in_time: ground.solver.afresh(Objective::InTime),
            least_loss: ground.solver.afresh(Objective::LeastLoss),
            watch,
        }
    }

    /// Looks for the best guess of all in so many `steps`, or in any number.
    pub fn prove(&self, steps: Option<usize>) -> Result<Proof, Error> {
        if !self.ground.can_prove() {
            return Ok(Proof::Unsettled);
        }
        let ration = Ration::new(self.watch, steps);
        let best = |solver: &Solver| {
            ration.attempt(1, |watch| solver.best_guess(&self.root, Effort::Exact, watch))
        };
        Ok(match best(&self.quickest)? {
            Some(Some(guess)) => Proof::Safe(guess.into()),
            Some(None) => Proof::Unsafe(best(&self.least_loss)?.flatten().map(Word::from)),
            None => Proof::Unsettled,
        })
    }

    /// The quickest `keep` of the `entrants` that win every game in time.
    pub fn quickest(
        &self,
        entrants: &[Entrant],
        keep: usize,
        effort: Effort,
        steps: Option<usize>,
    ) -> Result<Finish, Error> {
        self.race(&self.quickest, entrants, keep, effort, steps)
    }

    /// The `keep` of the `entrants` that lose the least.
    pub fn least_risky(
        &self,
        entrants: &[Entrant],
        keep: usize,
        effort: Effort,
        steps: Option<usize>,
    ) -> Result<Finish, Error> {
        self.race(&self.least_loss, entrants, keep, effort, steps)
    }

    /// The first `keep` of the `entrants` that can win every game in time.
    pub fn safe_ones(
        &self,
        entrants: &[Entrant],
        keep: usize,
        steps: Option<usize>,
    ) -> Result<Finish, Error> {
        let in_order: Vec<_> =
            (0..).zip(entrants).map(|(rank, one)| Entrant { rank, ..*one }).collect();
        self.race(&self.in_time, &in_order, keep, Effort::Utmost, steps)
    }

    fn race(
        &self,
        solver: &Solver,
        entrants: &[Entrant],
        keep: usize,
        effort: Effort,
        steps: Option<usize>,
    ) -> Result<Finish, Error> {
        let entrants = match steps {
            Some(steps) => Entrants::Rationed(entrants, steps),
            None => Entrants::These(entrants),
        };
        let question = Question { place: &self.root, entrants, keep, cutoff: None, effort };
        let finish = solver.compare(&question, self.watch)?;
        let leaders = finish.leaders.into_iter().map(|(_, guesses)| guesses[0].into()).collect();
        Ok(Finish { leaders, is_complete: finish.is_complete })
    }

    /// Some guess that can win every game in time, however long it takes to find or rule out.
    pub fn safe_guess(&self) -> Result<Option<Word>, Error> {
        let found = self.in_time.best_guess(&self.root, Effort::Utmost, &self.watch.quiet())?;
        Ok(found.map(Word::from))
    }

    /// Whether a moment's search shows that `word` leaves a group that cannot be won in time.
    pub fn has_plain_trap(&self, word: &Word) -> Result<bool, Error> {
        if !self.ground.can_prove() {
            return Ok(false);
        }
        let ration = Ration::new(self.watch, Some(SAVING * 4));
        for group in self.in_time.likeliest_traps(&self.root, (*word).into()) {
            let cost =
                ration.attempt(8, |watch| self.in_time.cost(&group, Effort::Exact, watch))?;
            if cost == Some(None) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Rates `word` with so many times the usual work, or with no end to it. If it `is_safe`, the
    /// way to win in time is looked for until it is found.
    pub fn rate(
        &self,
        word: Word,
        patience: Option<usize>,
        is_safe: bool,
    ) -> Result<Rating, Error> {
        let ration = |steps: usize| Ration::new(self.watch, patience.map(|times| times * steps));
        let rations = Rations {
            proving: ration(PROVING),
            planning: ration(PLANNING),
            saving: ration(SAVING),
        };
        let groups = self.groups(&self.root, &word, &rations, is_safe)?;
        let outcome: Outcome = groups.iter().map(|group| group.outcome).sum();
        let is_trap = groups.iter().any(|group| group.is_trap);
        Ok(Rating {
            word,
            outcome,
            is_exact: groups.iter().all(|group| group.is_exact),
            safe: if outcome.lost == 0 { Some(true) } else { is_trap.then_some(false) },
            groups,
        })
    }

    /// The guesses, by weight, of a plan at normal effort that begins with `word` and wins in time.
    pub fn planned(&self, word: &Word) -> Result<Option<u64>, Error> {
        let mut guesses = 0;
        for (_, place) in self.children(&self.root, word) {
            guesses += if place.is_won {
                place.weight
            } else if let Some(plan) =
                self.outcome(&self.quickest, &place, Effort::Normal, self.watch)?
            {
                plan.guesses
            } else {
                return Ok(None);
            };
        }
        Ok(Some(guesses))
    }

    /// How the games at `place` end with the best play that `solver` finds, if it finds any.
    fn outcome(
        &self,
        solver: &Solver,
        place: &Place,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Option<Outcome>, Error> {
        Ok(match solver.cost(place, effort, watch)? {
            Some(Price::Total(total)) => {
                Some(Outcome { lost: 0, guesses: total * self.ground.common_weight.unwrap_or(1) })
            }
            Some(Price::Loss(lost, guesses)) => Some(Outcome { lost, guesses }),
            _ => None,
        })
    }

    /// What each feedback of `word` leaves, the smallest first, as those are the quickest to prove.
    fn children(&self, place: &Place, word: &Word) -> Vec<(Feedback, Place)> {
        let mut children = self.quickest.groups(place, (*word).into());
        children.sort_by_key(|(_, child)| child.size());
        children
    }

    fn groups(
        &self,
        place: &Place,
        word: &Word,
        rations: &Rations,
        is_safe: bool,
    ) -> Result<Vec<Group>, Error> {
        let children = self.children(place, word).into_iter();
        children.map(|(feedback, child)| self.group(feedback, &child, rations, is_safe)).collect()
    }

    fn group(
        &self,
        feedback: Feedback,
        place: &Place,
        rations: &Rations,
        is_safe: bool,
    ) -> Result<Group, Error> {
        let weight = place.weight;
        let (outcome, is_exact, is_trap) = match self.prove_group(place, rations)? {
            Verdict::Best(outcome) => (outcome, true, outcome.lost > 0),
            Verdict::Trap => (self.plan_least_loss(place, rations)?, false, true),
            Verdict::Unsettled => match self.plan_in_time(place, rations, is_safe)? {
                Verdict::Best(outcome) => (outcome, false, false),
                Verdict::Trap => (self.plan_least_loss(place, rations)?, false, true),
                Verdict::Unsettled => (self.plan_least_loss(place, rations)?, false, false),
            },
        };
        Ok(Group { feedback, weight, outcome, is_exact, is_trap })
    }

    /// How the games of a group end with the best play there is, if the ration is enough to tell.
    fn prove_group(&self, place: &Place, rations: &Rations) -> Result<Verdict, Error> {
        if place.is_won {
            let is_late = self.quickest.turns().is_some_and(|turns| place.played > turns);
            let lost = if is_late { place.weight } else { 0 };
            return Ok(Verdict::Best(Outcome {
                lost,
                guesses: place.weight * u64::from(place.played),
            }));
        } else if place.size() <= 2 {
            return self.plan_least_loss(place, rations).map(Verdict::Best);
        } else if !self.ground.can_prove() {
            return Ok(Verdict::Unsettled);
        }
        let prove = |solver: &Solver| {
            rations.proving.attempt(1, |watch| self.outcome(solver, place, Effort::Exact, watch))
        };
        Ok(match prove(&self.quickest)? {
            Some(Some(outcome)) => Verdict::Best(outcome),
            Some(None) => prove(&self.least_loss)?.flatten().map_or(Verdict::Trap, Verdict::Best),
            None => Verdict::Unsettled,
        })
    }

    /// The best plan found that wins every game in time. `place` must have several candidates.
    fn plan_in_time(
        &self,
        place: &Place,
        rations: &Rations,
        is_safe: bool,
    ) -> Result<Verdict, Error> {
        if self.quickest.turns().is_some_and(|turns| turns <= place.played + 1) {
            return Ok(Verdict::Trap);
        } else if let Some(outcome) = self.plan(&self.quickest, place, rations)? {
            return Ok(Verdict::Best(outcome));
        }
        let endless = Ration::new(self.watch, None);
        let ration = if is_safe { &endless } else { &rations.saving };
        let found =
            ration.attempt(1, |watch| self.in_time.best_guess(place, Effort::Utmost, watch))?;
        Ok(match found {
            Some(Some(guess)) => {
                let groups = self.groups(place, &guess.into(), rations, true)?;
                Verdict::Best(groups.iter().map(|group| group.outcome).sum())
            }
            Some(None) if self.ground.can_prove() => Verdict::Trap,
            _ => Verdict::Unsettled,
        })
    }

    fn plan_least_loss(&self, place: &Place, rations: &Rations) -> Result<Outcome, Error> {
        Ok(self.plan(&self.least_loss, place, rations)?.unwrap_or_default())
    }

    /// A plan with a few guesses at each position while the ration lasts, and else with one.
    fn plan(
        &self,
        solver: &Solver,
        place: &Place,
        rations: &Rations,
    ) -> Result<Option<Outcome>, Error> {
        match rations
            .planning
            .attempt(1, |watch| self.outcome(solver, place, Effort::Low, watch))?
        {
            Some(outcome) => Ok(outcome),
            None => self.outcome(solver, place, Effort::Greedy, &self.watch.quiet()),
        }
    }
}

/// What a search of one group found.
enum Verdict {
    /// The best of the strategies that it looked at.
    Best(Outcome),
    /// No strategy wins every game in time.
    Trap,
    Unsettled,
}
