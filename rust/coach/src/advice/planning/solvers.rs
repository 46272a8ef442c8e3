//! All that the coach asks of the core's search. Work is given in steps, or as `None` for no end.

use std::fmt;

use wordsieve_core::{
    Budget, Effort, Entrant, Entrants, Feedback, Objective, Place, Position, Price, Question,
    Ration, Solver, Watch, Word,
};

use super::outcome::Outcome;
use crate::error::Error;
use crate::tuning::{Path, reach, tuning};

/// The most memory for a table and a cache together.
const BYTES: usize = 512 << 20;
/// In looking for a plain trap, one group may take one part in this many of the work that is left.
const TRAP_SHARE: usize = 8;

/// The tables that the searches of one position share.
pub(crate) struct Ground {
    solver: Solver,
    /// The weight of each candidate, if all weigh the same. The search is quicker without weights.
    pub(super) common_weight: Option<u64>,
}

impl fmt::Debug for Ground {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Ground").finish_non_exhaustive()
    }
}

impl Ground {
    /// A search may guess the candidates of the moment, and the words of `pool`. With no pool it
    /// may guess any word.
    pub fn new(position: &Position, pool: Option<Vec<Word>>, turns: Option<u32>) -> Self {
        Self::cut_to(usize::MAX, position, pool, turns)
    }

    /// The same, but with only the `most` promising words of the pool.
    pub fn cut_to(
        most: usize,
        position: &Position,
        pool: Option<Vec<Word>>,
        turns: Option<u32>,
    ) -> Self {
        let budget = Budget { turns, bytes: BYTES, guesses: most };
        let heaviest = position.weights().max();
        let lightest = position.weights().min();
        Self {
            solver: Solver::new(position, pool, Objective::InTime, budget),
            common_weight: if lightest == heaviest { heaviest } else { None },
        }
    }

    pub(super) fn root(&self) -> Place {
        self.solver.root()
    }

    /// The position that `history` leads to from the root, unless it leaves no candidate.
    pub(super) fn place_after(&self, history: &[(Word, Feedback)]) -> Option<Place> {
        let mut place = self.root();
        for &(guess, feedback) in history {
            let mut groups = self.solver.groups(&place, guess.into()).into_iter();
            place = groups.find(|group| group.0 == feedback)?.1;
        }
        Some(place)
    }
}

/// What a search looks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The fewest guesses, where every game is won in time.
    Quickest,
    /// Any way to win every game in time.
    InTime,
    /// The least loss, where there is no such way.
    LeastLoss,
}

/// What a search found within its ration.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Found<T> {
    Best(T),
    /// None of the strategies that it looks at meets its aim.
    Nothing,
    OutOfWork,
}

impl<T> Found<T> {
    fn within(
        ration: &Ration,
        search: impl FnOnce(&Watch) -> Result<Option<T>, Error>,
    ) -> Result<Self, Error> {
        let Some(found) = ration.attempt(1, search)? else { return Ok(Self::OutOfWork) };
        Ok(found.map_or(Self::Nothing, Self::Best))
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
    /// It was too much work even to find whether any guess wins every game in time.
    Hopeless,
}

impl Proof {
    pub fn best(self) -> Option<Word> {
        match self {
            Self::Safe(word) => Some(word),
            Self::Unsafe(word) => word,
            Self::Unsettled | Self::Hopeless => None,
        }
    }
}

/// A comparison of first guesses.
#[derive(Debug, Clone, Copy)]
pub(super) struct Race<'a> {
    pub aim: Aim,
    pub entrants: &'a [Entrant],
    /// How many of the best are wanted.
    pub keep: usize,
    pub effort: Effort,
    pub steps: Option<usize>,
}

/// The best guesses that a race found, in order.
#[derive(Debug)]
pub(super) struct Finish {
    pub leaders: Vec<Word>,
    /// Whether there was time for every entrant.
    pub is_complete: bool,
}

/// A solver for each [`Aim`], at one position. They keep what they learn, so what they find within
/// a ration depends on what they were asked before.
pub(crate) struct Solvers<'a> {
    ground: &'a Ground,
    pub(super) root: Place,
    quickest: Solver,
    in_time: Solver,
    least_loss: Solver,
    pub(super) watch: &'a Watch,
}

impl<'a> Solvers<'a> {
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

    /// Whether they can try every guess that matters.
    pub fn can_prove(&self) -> bool {
        self.ground.solver.can_prove()
    }

    /// The most guesses from the root on, if there is a limit.
    pub fn turns(&self) -> Option<u32> {
        self.ground.solver.turns()
    }

    /// Looks for the best guess of all.
    pub fn prove(&self, steps: Option<usize>) -> Result<Proof, Error> {
        if !self.can_prove() {
            return Ok(Proof::Unsettled);
        }
        let ration = Ration::new(self.watch, steps);
        match self.best_guess(Aim::Quickest, &self.root, Effort::Exact, &ration)? {
            Found::Best(word) => return Ok(Proof::Safe(word)),
            Found::Nothing => {}
            Found::OutOfWork => {
                reach(Path::ProofGivenUp);
                return Ok(Proof::Unsettled);
            }
        }
        Ok(match self.best_guess(Aim::LeastLoss, &self.root, Effort::Exact, &ration)? {
            Found::Best(word) => Proof::Unsafe(Some(word)),
            Found::Nothing | Found::OutOfWork => Proof::Unsafe(None),
        })
    }

    pub(super) fn race(&self, race: Race) -> Result<Finish, Error> {
        let entrants = match race.steps {
            Some(steps) => Entrants::Rationed(race.entrants, steps),
            None => Entrants::These(race.entrants),
        };
        let Race { keep, effort, .. } = race;
        let question = Question { place: &self.root, entrants, keep, cutoff: None, effort };
        let finish = self.solver(race.aim).compare(&question, self.watch)?;
        let leaders = finish.leaders.into_iter().map(|(_, guesses)| guesses[0].into()).collect();
        Ok(Finish { leaders, is_complete: finish.is_complete })
    }

    /// The first `keep` of the `entrants` that can win every game in time.
    pub(super) fn safe_ones(
        &self,
        entrants: &[Entrant],
        keep: usize,
        steps: Option<usize>,
    ) -> Result<Finish, Error> {
        let in_order: Vec<Entrant> =
            (0..).zip(entrants).map(|(rank, one)| Entrant { rank, ..*one }).collect();
        let effort = Effort::Utmost;
        self.race(Race { aim: Aim::InTime, entrants: &in_order, keep, effort, steps })
    }

    /// Some guess that can win every game in time, however long it takes to find or rule out.
    pub fn safe_guess(&self) -> Result<Option<Word>, Error> {
        let found = self.in_time.best_guess(&self.root, Effort::Utmost, &self.watch.quiet())?;
        Ok(found.map(Word::from))
    }

    /// Whether a moment's search shows that `word` leaves a group that cannot be won in time.
    pub fn has_plain_trap(&self, word: &Word) -> Result<bool, Error> {
        if !self.can_prove() {
            return Ok(false);
        }
        let ration = Ration::new(self.watch, Some(4 * tuning().saving));
        for group in self.in_time.likeliest_traps(&self.root, (*word).into()) {
            let search = |watch: &Watch| self.in_time.cost(&group, Effort::Exact, watch);
            let Some(cost) = ration.attempt(TRAP_SHARE, search)? else { continue };
            if cost.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The guesses, by weight, of a plan at normal effort that begins with `word` and wins in time.
    pub fn planned(&self, word: &Word) -> Result<Option<u64>, Error> {
        let mut guesses = 0;
        for (_, place) in self.groups(&self.root, word) {
            if place.is_won {
                guesses += place.weight;
                continue;
            }
            match self.outcome(Aim::Quickest, &place, Effort::Normal, self.watch)? {
                Some(plan) => guesses += plan.guesses,
                None => return Ok(None),
            }
        }
        Ok(Some(guesses))
    }

    /// What each feedback of `word` leaves, the smallest first, as those are the quickest to prove.
    pub(super) fn groups(&self, place: &Place, word: &Word) -> Vec<(Feedback, Place)> {
        let mut groups = self.quickest.groups(place, (*word).into());
        groups.sort_by_key(|(_, group)| group.size());
        groups
    }

    pub(super) fn best_guess(
        &self,
        aim: Aim,
        place: &Place,
        effort: Effort,
        ration: &Ration,
    ) -> Result<Found<Word>, Error> {
        let solver = self.solver(aim);
        Found::within(ration, |watch| Ok(solver.best_guess(place, effort, watch)?.map(Word::from)))
    }

    /// How the games at `place` end with the best play that is found within the `ration`.
    pub(super) fn best_outcome(
        &self,
        aim: Aim,
        place: &Place,
        effort: Effort,
        ration: &Ration,
    ) -> Result<Found<Outcome>, Error> {
        Found::within(ration, |watch| self.outcome(aim, place, effort, watch))
    }

    /// The same with no ration; `None` if no play is found that meets the `aim`.
    pub(super) fn outcome(
        &self,
        aim: Aim,
        place: &Place,
        effort: Effort,
        watch: &Watch,
    ) -> Result<Option<Outcome>, Error> {
        let unit = self.ground.common_weight.unwrap_or(1);
        Ok(match self.solver(aim).cost(place, effort, watch)? {
            Some(Price::Total(total)) => Some(Outcome { lost: 0, guesses: total * unit }),
            Some(Price::Loss(lost, guesses)) => Some(Outcome { lost, guesses }),
            _ => None,
        })
    }

    fn solver(&self, aim: Aim) -> &Solver {
        match aim {
            Aim::Quickest => &self.quickest,
            Aim::InTime => &self.in_time,
            Aim::LeastLoss => &self.least_loss,
        }
    }
}
