//! The costs that go by weight, against a solver that tries everything.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;

use super::brute_force::{entrants, leaders};
use super::naive::{Case, cases, cases_with_all_strings, feedback, seeded};
use crate::error::Error;
use crate::offers::Guess;
use crate::rules::{Game, Guesses, Position, Rules};
use crate::search::{Budget, Effort, Entrants, Objective, Opening, Price, Solver};
use crate::tuning::Tuning;
use crate::watch::Watch;

/// The candidates, the legal guesses and the turns left.
type State<'a> = (Vec<&'a str>, Vec<&'a str>, u32);

/// The weight of the games lost, and the guesses by weight. The least is the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome {
    pub lost: u64,
    pub guesses: u64,
}

/// Finds the least weight lost, and then the fewest guesses by weight.
pub struct Naive<'a> {
    case: &'a Case,
    weights: HashMap<&'a str, u64>,
    /// The words that may be played only while they are candidates.
    reserved: Vec<&'a str>,
    memo: HashMap<State<'a>, Outcome>,
}

impl<'a> Naive<'a> {
    pub fn new(case: &'a Case, weights: &[u64], reserved: Vec<&'a str>) -> Self {
        let weights = case.secrets.iter().map(String::as_str).zip(weights.iter().copied());
        Self { case, weights: weights.collect(), reserved, memo: HashMap::new() }
    }

    pub fn best(&mut self, secrets: &[&'a str], pool: &[&'a str], turns: u32) -> Outcome {
        let state = (secrets.to_vec(), pool.to_vec(), turns.min(secrets.len() as u32));
        if !self.memo.contains_key(&state) {
            let rule = self.case.rule;
            let tells = |guess: &str| {
                secrets
                    .iter()
                    .any(|word| feedback(rule, guess, word) != feedback(rule, guess, secrets[0]))
            };
            let is_worth_it = |guess: &&&str| {
                secrets.contains(guess) || (tells(guess) && !self.reserved.contains(guess))
            };
            let guesses: Vec<&str> = pool.iter().filter(is_worth_it).copied().collect();
            let best = guesses.iter().map(|guess| self.after(guess, secrets, pool, state.2)).min();
            self.memo.insert(state.clone(), best.unwrap());
        }
        self.memo[&state]
    }

    pub fn after(
        &mut self,
        guess: &str,
        secrets: &[&'a str],
        pool: &[&'a str],
        turns: u32,
    ) -> Outcome {
        let mut groups: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            groups.entry(feedback(self.case.rule, guess, secret)).or_default().push(secret);
        }
        let weight = secrets.iter().map(|word| self.weights[word]).sum();
        let mut outcome = Outcome { lost: 0, guesses: weight };
        for (colours, group) in groups {
            let is_legal = |word: &&str| self.case.allows(word, guess, &colours);
            let pool: Vec<_> = pool.iter().copied().filter(is_legal).collect();
            let later = self.best(&group, &pool, turns.saturating_sub(1));
            outcome.lost += later.lost;
            outcome.guesses += later.guesses;
        }
        Outcome { lost: if turns == 0 { weight } else { outcome.lost }, ..outcome }
    }
}

fn start(case: &Case, weights: &[u64], free: bool) -> Position {
    let secrets: Vec<&str> = case.secrets.iter().map(String::as_str).collect();
    let pool = case.pool();
    let rules = Rules { feedback: case.rule, mode: case.mode, weights, ..Rules::default() };
    let guesses = if free { Guesses::Free } else { Guesses::Listed(&pool) };
    Position::start(Arc::new(Game::new(&secrets, guesses, rules).unwrap()))
}

fn check_weighted(case: &Case, weights: &[u64], free: bool) {
    let root = start(case, weights, free);
    let pool = case.pool();
    let watch = Watch::default();
    let secrets: Vec<&str> = case.secrets.iter().map(String::as_str).collect();
    let turns = case.limit.unwrap_or(40);
    let budget = Budget { turns: Some(turns), bytes: 1 << 24, guesses: usize::MAX };
    let words: Vec<_> = pool.iter().map(|word| root.game.word(word).unwrap()).collect();
    let mut naive = Naive::new(case, weights, Vec::new());
    let outcomes = pool.iter().map(|guess| naive.after(guess, &secrets, &pool, turns)).zip(&words);
    let mut expected: Vec<_> =
        outcomes.filter(|one| one.0.lost == 0).map(|(one, word)| (one.guesses, *word)).collect();
    expected.sort();

    let new = || Solver::new(&root, None, Objective::Weighted, budget);
    let found =
        Tuning::LOWERED.run(3, || leaders(&new(), Entrants::These(&entrants(&words)), 5, None));
    let best_five = expected.iter().take(5).map(|&(cost, word)| (Price::Total(cost), word.into()));
    assert!(found.into_iter().eq(best_five));
    let tree = |effort, threads| {
        let solver = new();
        Tuning::LOWERED.run(threads, || solver.plan(Opening::default(), effort, &watch)).unwrap();
        solver.best_tree()
    };
    let cost = |game: &Vec<Guess>| {
        let secret = root.game.spell(&(*game.last().unwrap()).into());
        naive.weights[secret.as_str()] * game.len() as u64
    };
    assert_eq!(
        tree(Effort::Exact, 2).map(|tree| tree.iter().map(cost).sum()),
        expected.first().map(|best| best.0)
    );
    assert_eq!(tree(Effort::Low, 1), tree(Effort::Low, 3));
}

/// The bits of `reserved` say which words are left out of the pool.
fn check_losses(case: &Case, weights: &[u64], reserved: u64) {
    let root = start(case, weights, false);
    let all = case.pool();
    let secrets: Vec<&str> = case.secrets.iter().map(String::as_str).collect();
    let (reserved, pool): (Vec<_>, Vec<_>) =
        (0..).zip(all.clone()).partition(|(at, _)| reserved >> at & 1 == 1);
    let word = |text: &str| root.game.word(text).unwrap();
    let pool = pool.iter().map(|one| word(one.1)).collect();
    let turns = case.limit.unwrap_or(40);
    let budget = Budget { turns: Some(turns), bytes: 1 << 24, guesses: usize::MAX };
    let least_loss = Solver::new(&root, Some(pool), Objective::LeastLoss, budget);
    let mut naive = Naive::new(case, weights, reserved.iter().map(|one| one.1).collect());
    let optimum = naive.best(&secrets, &all, turns);
    let price = |outcome: Outcome| Price::Loss(outcome.lost, outcome.guesses);
    Tuning::LOWERED.run(1, || {
        let cost = |solver: &Solver| {
            solver.cost(&solver.root(), Effort::Exact, &Watch::default()).unwrap()
        };
        let is_safe = optimum.lost == 0;
        assert_eq!(cost(&least_loss), Some(price(optimum)));
        assert_eq!(leaders(&least_loss, Entrants::Best, 1, None)[0].0, price(optimum));
        assert_eq!(cost(&least_loss.afresh(Objective::InTime)).is_some(), is_safe);
        assert_eq!(
            cost(&least_loss.afresh(Objective::Weighted)),
            is_safe.then_some(Price::Total(optimum.guesses))
        );
        for text in all.iter().step_by(3) {
            let found = leaders(&least_loss, Entrants::These(&entrants(&[word(text)])), 1, None);
            assert_eq!(found[0].0, price(naive.after(text, &secrets, &all, turns)));
        }
    });
}

pub fn weights() -> impl Strategy<Value = Vec<u64>> {
    let two_kinds = prop_oneof![3 => Just(1000), 1 => Just(57)];
    let extreme = prop_oneof![Just(1), 1..100_u64, Just(1 << 40)];
    prop_oneof![vec(1..4_u64, 50), vec(two_kinds, 50), vec(extreme, 50), vec(Just(7), 50)]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn weighted_totals_are_those_of_brute_force(case in cases(36), weights in weights()) {
        check_weighted(&case, &weights, false);
    }

    #[test]
    fn and_with_free_guesses(case in cases_with_all_strings(), weights in weights()) {
        let secrets = case.secrets.iter().take(8).cloned().collect::<Vec<_>>();
        let is_spelled = |word: &&String| word.chars().all(|letter| secrets.concat().contains(letter));
        let others: Vec<String> = case.others.iter().filter(is_spelled).cloned().collect();
        if others.len() <= 125 {
            check_weighted(&Case { secrets, others, ..case }, &weights, true);
        }
    }

    #[test]
    fn so_are_losses_with_any_pool(case in cases(30), weights in weights(), reserved in prop_oneof![Just(0), any::<u64>()]) {
        check_losses(&case, &weights, reserved);
    }
}

#[test]
fn a_search_with_its_guesses_cut_short_is_never_exact() {
    let game = Game::new(&["ab", "ac", "ad"], Guesses::Listed(&["bc", "cd"]), Rules::default());
    let root = Position::start(Arc::new(game.unwrap()));
    let watch = Watch::default();
    let budget = Budget { turns: None, bytes: 0, guesses: 2 };
    let cut = Solver::new(&root, None, Objective::Total, budget);
    assert!(!cut.can_prove());
    assert_eq!(cut.plan(Opening::default(), Effort::Exact, &watch), Err(Error::GuessesCutShort));
    assert_eq!(cut.cost(&cut.root(), Effort::Exact, &watch), Err(Error::GuessesCutShort));
    assert_eq!(cut.plan(Opening::default(), Effort::Low, &watch), Ok(()));
}
