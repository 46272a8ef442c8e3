//! Rating guesses within a ration of work.
//!
//! The best strategy loses the least weight, and then takes the fewest guesses. Every figure here
//! is that of a strategy which was found, so none is better than the truth; where the work ran out
//! it may be worse, and is not called exact.

use std::ops::Range;

use super::cost::{Cost, InTime, Overtime, Total, Weighted};
use super::effort::Effort;
use super::node::Node;
use super::solver::{Entrant, Finish, Ground, Outcome, Solver, solver};
use super::traps::likeliest_traps;
use crate::error::Stopped;
use crate::kernels::groups_of;
use crate::rules::{Feedback, Word};
use crate::watch::{MILLISECOND, Ration, Watch};

/// The work for the guess that is being rated: to prove its groups, to plan those that are left,
/// and to find a way to win in time for those whose plan does not.
const PROVING: usize = 25 * MILLISECOND;
const PLANNING: usize = 10 * MILLISECOND;
const SAVING: usize = 40 * MILLISECOND;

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
    root: Node<'a>,
    /// The fewest guesses, where every game is won in time.
    quickest: Box<dyn Solver + 'a>,
    /// Any way to win every game in time.
    in_time: Box<dyn Solver + 'a>,
    /// The least loss, where there is no such way.
    least_loss: Box<dyn Solver + 'a>,
    watch: &'a Watch,
}

impl<'a> Appraiser<'a> {
    pub fn new(ground: &'a Ground, watch: &'a Watch) -> Self {
        let weights = &ground.catalog.weights;
        let are_alike = weights.first() == weights.last();
        Self {
            ground,
            root: ground.catalog.root(ground.turns.unwrap_or(Weighted::LONGEST)),
            quickest: if are_alike { solver::<Total>(ground) } else { solver::<Weighted>(ground) },
            in_time: solver::<InTime>(ground),
            least_loss: solver::<Overtime>(ground),
            watch,
        }
    }

    /// Looks for the best guess of all in so many `steps`, or in any number.
    pub fn prove(&self, steps: Option<usize>) -> Result<Proof, Stopped> {
        let ration = Ration::new(self.watch, steps);
        let best = |solver: &dyn Solver| {
            ration.attempt(1, |watch| solver.best_guess(&self.root, Effort::Exact, watch))
        };
        if !self.ground.can_prove() {
            return Ok(Proof::Unsettled);
        }
        Ok(match best(&*self.quickest)? {
            Some(Some(word)) => Proof::Safe(word),
            Some(None) => Proof::Unsafe(best(&*self.least_loss)?.flatten()),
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
    ) -> Result<Finish, Stopped> {
        self.quickest.race(&self.root, entrants, keep, effort, &Ration::new(self.watch, steps))
    }

    /// The `keep` of the `entrants` that lose the least.
    pub fn least_risky(
        &self,
        entrants: &[Entrant],
        keep: usize,
        effort: Effort,
        steps: Option<usize>,
    ) -> Result<Finish, Stopped> {
        self.least_loss.race(&self.root, entrants, keep, effort, &Ration::new(self.watch, steps))
    }

    /// The first `keep` of the `entrants` that can win every game in time.
    pub fn safe_ones(
        &self,
        entrants: &[Entrant],
        keep: usize,
        steps: Option<usize>,
    ) -> Result<Finish, Stopped> {
        let in_order: Vec<_> =
            (0..).zip(entrants).map(|(rank, one)| Entrant { rank, ..*one }).collect();
        let ration = Ration::new(self.watch, steps);
        self.in_time.race(&self.root, &in_order, keep, Effort::Exact, &ration)
    }

    /// Some guess that can win every game in time, however long it takes to find or rule out.
    pub fn safe_guess(&self) -> Result<Option<Word>, Stopped> {
        self.in_time.best_guess(&self.root, Effort::Exact, &self.watch.quiet())
    }

    /// Whether a moment's search shows that `word` leaves a group that cannot be won in time.
    pub fn has_plain_trap(&self, word: &Word) -> Result<bool, Stopped> {
        let (catalog, mut members) = (&self.ground.catalog, Vec::new());
        let ration = Ration::new(self.watch, Some(SAVING * 4));
        for group in likeliest_traps(catalog, &self.root, word, &mut members) {
            let outcome =
                ration.attempt(8, |watch| self.in_time.outcome(&group, Effort::Exact, watch))?;
            if outcome == Some(None) && self.ground.can_prove() {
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
    ) -> Result<Rating, Stopped> {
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
    pub fn planned(&self, word: &Word) -> Result<Option<u64>, Stopped> {
        let (mut members, mut guesses) = (Vec::new(), 0);
        for (feedback, child) in self.children(&self.root, word, &mut members) {
            guesses += if feedback == Feedback::win(self.ground.catalog.game.length) {
                child.secrets().weight::<Weighted>(0..child.size())
            } else if let Some(plan) = self.quickest.outcome(&child, Effort::Normal, self.watch)? {
                plan.guesses
            } else {
                return Ok(None);
            };
        }
        Ok(Some(guesses))
    }

    /// What each feedback of `word` leaves, the smallest first, as those are the quickest to prove.
    fn children<'b>(
        &self,
        node: &Node<'b>,
        word: &Word,
        members: &'b mut Vec<u32>,
    ) -> Vec<(Feedback, Node<'b>)> {
        let catalog = &self.ground.catalog;
        let (game, columns) = (&catalog.game, catalog.columns(node));
        let mut ranges = groups_of(game.rule, word, &columns, node.candidates, 1, members);
        ranges.sort_by_key(|(_, range)| range.len());
        let members = &members[..];
        let child = |(feedback, range): (Feedback, Range<usize>)| {
            (feedback, node.child(game, word, feedback, &members[range]))
        };
        ranges.into_iter().map(child).collect()
    }

    fn groups(
        &self,
        node: &Node,
        word: &Word,
        rations: &Rations,
        is_safe: bool,
    ) -> Result<Vec<Group>, Stopped> {
        let mut members = Vec::new();
        let children = self.children(node, word, &mut members).into_iter();
        children.map(|(feedback, child)| self.group(feedback, &child, rations, is_safe)).collect()
    }

    fn group(
        &self,
        feedback: Feedback,
        node: &Node,
        rations: &Rations,
        is_safe: bool,
    ) -> Result<Group, Stopped> {
        let weight = node.secrets().weight::<Weighted>(0..node.size());
        let exact = |outcome: Outcome| Group {
            feedback,
            weight,
            outcome,
            is_exact: true,
            is_trap: outcome.lost > 0,
        };
        if feedback == Feedback::win(self.ground.catalog.game.length) {
            let lost = if node.turns.played > node.turns.limit { weight } else { 0 };
            return Ok(exact(Outcome { lost, guesses: weight * u64::from(node.turns.played) }));
        } else if node.size() <= 2 {
            return Ok(exact(self.plan(&*self.least_loss, node, rations)?.unwrap_or_default()));
        }
        let prove = |solver: &dyn Solver| {
            let work = |watch: &Watch| solver.outcome(node, Effort::Exact, watch);
            if self.ground.can_prove() { rations.proving.attempt(1, work) } else { Ok(None) }
        };
        let (outcome, is_trap) = match prove(&*self.quickest)? {
            Some(Some(outcome)) => return Ok(exact(outcome)),
            Some(None) => match prove(&*self.least_loss)?.flatten() {
                Some(outcome) => return Ok(exact(outcome)),
                None => (None, true),
            },
            None => self.plan_in_time(node, rations, is_safe)?,
        };
        let outcome = match outcome {
            Some(outcome) => outcome,
            None => self.plan(&*self.least_loss, node, rations)?.unwrap_or_default(),
        };
        Ok(Group { feedback, weight, outcome, is_exact: false, is_trap })
    }

    /// A plan that wins every game in time, if one is found; and whether there surely is none.
    /// `node` must have several candidates.
    fn plan_in_time(
        &self,
        node: &Node,
        rations: &Rations,
        is_safe: bool,
    ) -> Result<(Option<Outcome>, bool), Stopped> {
        if node.turns.left() <= 1 {
            return Ok((None, true));
        } else if let Some(outcome) = self.plan(&*self.quickest, node, rations)? {
            return Ok((Some(outcome), false));
        }
        let endless = Ration::new(self.watch, None);
        let ration = if is_safe { &endless } else { &rations.saving };
        Ok(
            match ration.attempt(1, |watch| self.in_time.best_guess(node, Effort::Exact, watch))? {
                Some(Some(word)) => {
                    let groups = self.groups(node, &word, rations, true)?;
                    (Some(groups.iter().map(|group| group.outcome).sum()), false)
                }
                Some(None) => (None, self.ground.can_prove()),
                None => (None, false),
            },
        )
    }

    /// A plan with a few guesses at each position while the ration lasts, and else with one.
    fn plan(
        &self,
        solver: &dyn Solver,
        node: &Node,
        rations: &Rations,
    ) -> Result<Option<Outcome>, Stopped> {
        match rations.planning.attempt(1, |watch| solver.outcome(node, Effort::Low, watch))? {
            Some(outcome) => Ok(outcome),
            None => solver.outcome(node, Effort::Greedy, &self.watch.quiet()),
        }
    }
}
