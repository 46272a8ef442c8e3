//! Which guesses a search tries at a position, and in what order.

use rustc_hash::FxHashSet;

use super::choice::Choice;
use super::source::{Need, Shortlist, Source, Want};
use crate::error::Stopped;
use crate::kernels::any::{GroupCosts, Tally};
use crate::offers::{Grader, Guess, Visit, is_first};
use crate::scoring::Criterion;
use crate::search::basics::breadth::Breadth;
use crate::search::basics::catalog::Catalog;
use crate::search::basics::node::Node;
use crate::watch::Watch;

/// A shortlist is picked from this many times as many guesses, found by counting their groups.
/// Where that says little, a plan takes as many times as there are candidates. A proof does not,
/// since it goes on to the other guesses anyway.
const OVERSAMPLE: usize = 4;
/// With weights, so many of the heaviest candidates are always considered.
const HEAVIEST: usize = 3;
/// The most guesses that wait to be tried, which bounds the memory that they take.
const LARGEST_BATCH: usize = 1 << 18;

/// Tries some guesses, and returns how many groups any further guess must make.
pub(crate) type TryBatch<'a> = &'a mut dyn FnMut(&[Choice]) -> Result<usize, Stopped>;

/// Picks guesses from a source.
#[derive(Clone, Copy)]
pub(crate) struct Picker<'a> {
    pub catalog: &'a Catalog,
    pub source: &'a dyn Source,
    pub costs: &'a GroupCosts,
    pub watch: &'a Watch,
    /// Whether bounds may come from surveys.
    pub surveys: bool,
    /// Whether barred guesses may be played all the same, for the sake of a bound.
    pub is_lenient: bool,
}

impl Picker<'_> {
    pub fn may_play(&self, node: &Node, guess: Guess) -> bool {
        self.is_lenient || !self.catalog.is_barred(node, guess)
    }

    /// Visits each guess of the source that is needed at `node`.
    pub fn survey(&self, node: &Node, need: Need, visit: Visit) -> Result<(), Stopped> {
        self.source.survey(self.catalog, node, self.watch, need, visit)
    }

    /// For each of `nodes`, a guess that makes the most groups: a candidate, if one does.
    pub fn most_groups(&self, nodes: &[Node]) -> Result<Vec<Choice>, Stopped> {
        self.source.most_groups(self.catalog, nodes, self.watch)
    }

    /// The few most promising guesses at `node`, best first. They depend on the position alone,
    /// which is what makes a plan the same however the threads run.
    ///
    /// The guess with the least split bound is always among them, so where a bound says that it is
    /// reached, a plan does reach it.
    pub fn shortlist(
        &self,
        node: &Node,
        grader: &dyn Grader,
        breadth: Breadth,
    ) -> Result<Shortlist, Stopped> {
        let width = breadth.width(node.turns.played);
        let has_few_groups = self.catalog.offer.hunches.has_few_groups();
        let looks_further = has_few_groups && !breadth.exhaustive;
        let oversample = if looks_further { node.size().max(OVERSAMPLE) } else { OVERSAMPLE };
        let symmetries = self.catalog.symmetries(node);
        let want = Want {
            symmetries: symmetries.as_deref(),
            count: width * oversample,
            evaluations: breadth.evaluations(node.turns.played),
            costs: self.costs,
            is_lenient: self.is_lenient,
        };
        let Shortlist { choices: mut pool, most_groups } =
            self.source.promising(self.catalog, node, self.watch, &want)?;
        if self.catalog.offer.rule.weights().is_some() {
            let mut more = self.for_the_heavy(node, &want)?;
            more.retain(|&guess| pool.iter().all(|choice| choice.guess != guess));
            pool.extend(more.iter().map(|&guess| Choice::of(self.catalog, node, grader, guess)));
        }
        let mut choices = self.best_few(node, grader, &pool, width);
        if !choices.contains(&pool[0]) {
            choices.push(pool[0]);
        }
        Ok(Shortlist { choices, most_groups })
    }

    /// A source counts groups whatever their weight. These guesses serve the heaviest candidates.
    fn for_the_heavy(&self, node: &Node, want: &Want) -> Result<Vec<Guess>, Stopped> {
        let mut guesses = self.catalog.winning_guesses(node);
        guesses.truncate(HEAVIEST);
        let heavy = node.heavy();
        if (3..node.size()).contains(&heavy.size()) {
            let promising = self.source.promising(self.catalog, &heavy, self.watch, want)?;
            guesses.extend(promising.choices.iter().map(|choice| choice.guess));
        }
        Ok(guesses)
    }

    /// The best `count` of some `choices`, without those that repeat an earlier one.
    fn best_few(
        &self,
        node: &Node,
        grader: &dyn Grader,
        choices: &[Choice],
        count: usize,
    ) -> Vec<Choice> {
        let mut scored = self.scored(node, grader, choices);
        scored.sort_by_key(|&(score, choice)| (score, choice.merit));
        let mut seen = FxHashSet::default();
        let mut best = Vec::new();
        for ties in scored.chunk_by(|one, other| (one.0, one.1.merit) == (other.0, other.1.merit)) {
            if best.len() >= count {
                break;
            }
            let first = best.len();
            for &(_, choice) in ties {
                // Guesses that split alike still differ if they can win, or bind later guesses.
                let is_one_of_a_kind = self.catalog.is_hard() || choice.wins();
                if is_one_of_a_kind || seen.insert(pattern_of(grader, choice.guess)) {
                    best.push(choice);
                }
            }
            best[first..].sort_unstable();
            best.dedup();
        }
        best.truncate(count);
        best
    }

    /// Each of `choices` after its score, by the sizes or weights of its groups.
    fn scored(&self, node: &Node, grader: &dyn Grader, choices: &[Choice]) -> Vec<(u64, Choice)> {
        let catalog = self.catalog;
        let scales = catalog.scales(node);
        let mut scored = Vec::with_capacity(choices.len());
        Tally::with(|tally| {
            for &choice in choices {
                grader.grade(choice.guess, tally);
                let score = match &scales {
                    Some(scales) => {
                        let won = catalog.weight_of(node, choice.guess).unwrap_or(0);
                        scales.score([Some(Criterion::Cost), None, None], tally, won)[0]
                    }
                    None => self.costs.sum(tally.last_sizes(), choice.wins()),
                };
                scored.push((score, choice));
            }
        });
        scored
    }

    /// Hands `try_batch` every candidate, and every other guess that makes at least `need` groups
    /// of a `part` of them, but for those that were `tried`. A guess that splits nothing is never
    /// worth a turn, and of guesses that are of one kind the first is enough.
    pub fn others(
        &self,
        node: &Node,
        part: &Node,
        tried: &[Choice],
        need: usize,
        try_batch: TryBatch,
    ) -> Result<(), Stopped> {
        let first_batch = self.source.tactics().first_batch;
        let room = first_batch.unwrap_or(LARGEST_BATCH);
        let mut batch =
            Batch { choices: Vec::new(), room, need, outcome: Ok(()), tried, attempt: try_batch };
        let symmetries = self.catalog.symmetries(node);
        let is_needed = |guess| is_first(symmetries.as_deref(), guess);
        self.catalog.survey_candidates(node, self.watch, 2, &mut |guess, groups| {
            if is_needed(guess) {
                batch.choices.push(Choice::new(guess, groups, true));
            }
            2
        })?;
        if first_batch.is_some() {
            batch.hand_over();
            batch.outcome?;
        }

        // The survey counts the groups of the part, but a choice needs those of the whole.
        let whole = (part.size() < node.size()).then(|| self.catalog.grader(node));
        self.survey(part, Need::all(batch.need), &mut |guess, groups| {
            if is_needed(guess)
                && !self.catalog.is_candidate(node, guess)
                && self.may_play(node, guess)
            {
                let groups = whole.as_ref().map_or(groups, |whole| whole.count_groups(guess));
                batch.choices.push(Choice::new(guess, groups, false));
            }
            if batch.choices.len() >= batch.room {
                batch.room = (2 * batch.room).min(LARGEST_BATCH);
                batch.hand_over();
            }
            batch.need
        })?;
        batch.outcome?;
        batch.hand_over();
        batch.outcome
    }
}

/// It is the same for two guesses just if they split alike.
fn pattern_of(grader: &dyn Grader, guess: Guess) -> Vec<u32> {
    Tally::with(|tally| {
        grader.grade(guess, tally);
        tally.pattern()
    })
}

/// The guesses that a survey has found, and that wait to be tried.
struct Batch<'a> {
    choices: Vec<Choice>,
    room: usize,
    need: usize,
    /// A survey cannot be told of a failure, so it is kept here, and the need is made endless.
    outcome: Result<(), Stopped>,
    tried: &'a [Choice],
    attempt: TryBatch<'a>,
}

impl Batch<'_> {
    fn hand_over(&mut self) {
        self.choices.retain(|choice| !self.tried.contains(choice));
        self.choices.sort_by_key(|choice| choice.merit);
        let need = (self.attempt)(&self.choices);
        self.need = need.unwrap_or(usize::MAX);
        self.outcome = need.map(drop);
        self.choices.clear();
    }
}
