//! The costs that go by weight, against a solver that tries everything.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;

use super::naive::{Case, cases, cases_with_all_strings, feedback, seeded};
use crate::rules::{Game, Guesses, Position, Rules};
use crate::search::cost::{Objective, Price};
use crate::search::effort::{Budget, Effort};
use crate::search::planner::{Comparison, Entrants, gambler, planner};
use crate::search::tree::Opening;
use crate::tuning::Tuning;
use crate::watch::Watch;

/// The candidates, the legal guesses and the turns left.
type State<'a> = (Vec<&'a str>, Vec<&'a str>, u32);

/// Minimises the guesses by weight or, if `losses`, the weight of the games lost.
struct Naive<'a> {
    case: &'a Case,
    weights: HashMap<&'a str, u64>,
    losses: bool,
    memo: HashMap<State<'a>, Option<u64>>,
}

impl<'a> Naive<'a> {
    fn weight(&self, secrets: &[&str]) -> u64 {
        secrets.iter().map(|word| self.weights[word]).sum()
    }

    fn best(&mut self, secrets: &[&'a str], pool: &[&'a str], turns: u32) -> Option<u64> {
        let position = (secrets.to_vec(), pool.to_vec(), turns.min(secrets.len() as u32));
        if turns == 0 {
            return self.losses.then(|| self.weight(secrets));
        } else if !self.memo.contains_key(&position) {
            let best =
                pool.iter().filter_map(|guess| self.after(guess, secrets, pool, position.2)).min();
            self.memo.insert(position.clone(), best);
        }
        self.memo[&position]
    }

    fn after(
        &mut self,
        guess: &str,
        secrets: &[&'a str],
        pool: &[&'a str],
        turns: u32,
    ) -> Option<u64> {
        let mut groups: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            groups.entry(feedback(self.case.rule, guess, secret)).or_default().push(secret);
        }
        let mut cost = if self.losses { 0 } else { self.weight(secrets) };
        for (colours, group) in groups {
            let pool: Vec<_> = pool
                .iter()
                .copied()
                .filter(|word| self.case.allows(word, guess, &colours))
                .collect();
            cost += self.best(&group, &pool, turns - 1)?;
        }
        Some(cost)
    }
}

fn check(case: &Case, weights: &[u64], free: bool) {
    let (secrets, pool): (Vec<&str>, _) =
        (case.secrets.iter().map(String::as_str).collect(), case.pool());
    let rules = Rules { feedback: case.rule, mode: case.mode, weights, ..Rules::default() };
    let guesses = if free { Guesses::Free } else { Guesses::Listed(&pool) };
    let root = Position::start(Arc::new(Game::new(&secrets, guesses, rules).unwrap()));
    let (turns, watch) = (case.limit.unwrap_or(40), Watch::default());
    let budget = Budget { turns: Some(turns), bytes: 1 << 24, guesses: usize::MAX };
    let words: Vec<_> = pool.iter().map(|word| root.game.word(word).unwrap()).collect();
    for losses in [true, false] {
        let mut naive = Naive {
            case,
            weights: secrets.iter().copied().zip(weights.iter().copied()).collect(),
            losses,
            memo: HashMap::new(),
        };
        let mut expected: Vec<_> = pool
            .iter()
            .zip(&words)
            .filter_map(|(guess, word)| Some((naive.after(guess, &secrets, &pool, turns)?, *word)))
            .collect();
        expected.sort();
        let new = || {
            if losses { gambler(&root, budget) } else { planner(&root, Objective::Total, budget) }
        };
        let what =
            Comparison { after: &[], entrants: Entrants::Words(&words), keep: 5, cutoff: None };
        let found = Tuning::LOWERED.run(3, || new().compare(&what, Effort::Exact, &watch)).unwrap();
        assert!(
            found
                .into_iter()
                .eq(expected.iter().take(5).map(|&(cost, word)| (Price::Total(cost), word)))
        );
        if !losses {
            let tree = |effort, threads| {
                let planner = new();
                Tuning::LOWERED
                    .run(threads, || planner.solve(Opening::default(), effort, &watch))
                    .unwrap();
                planner.best()
            };
            let cost = |game: &Vec<_>| {
                naive.weights[root.game.spell(game.last().unwrap()).as_str()] * game.len() as u64
            };
            assert_eq!(
                tree(Effort::Exact, 2).map(|tree| tree.iter().map(cost).sum()),
                expected.first().map(|best| best.0)
            );
            assert_eq!(tree(Effort::Low, 1), tree(Effort::Low, 3));
        }
    }
}

fn weights() -> impl Strategy<Value = Vec<u64>> {
    prop_oneof![vec(1..4_u64, 40), vec(prop_oneof![Just(1), 1..100_u64, Just(1 << 40)], 40)]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn weights_and_losses_are_those_of_brute_force(case in cases(24), weights in weights()) {
        check(&case, &weights, false);
    }

    #[test]
    fn and_with_free_guesses(case in cases_with_all_strings(), weights in weights()) {
        let secrets = case.secrets.iter().take(8).cloned().collect::<Vec<_>>();
        let is_spelled = |word: &&String| word.chars().all(|letter| secrets.concat().contains(letter));
        let others: Vec<String> = case.others.iter().filter(is_spelled).cloned().collect();
        if others.len() <= 125 {
            check(&Case { secrets, others, ..case }, &weights, true);
        }
    }
}
