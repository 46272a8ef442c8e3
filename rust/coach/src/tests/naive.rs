//! Small generated games, and a solver that tries everything and shares nothing with the search.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use wordsieve_core::{Colouring, Game, Guesses, Mode, Position, Rules, Word, split};

use crate::advice::planning::Outcome;

/// More turns than any of these games can take.
pub const NO_LIMIT: u32 = 99;

#[derive(Debug, Clone)]
pub struct Case {
    pub start: Position,
    pub limit: Option<u32>,
}

/// Up to `most` random secrets, a family that differs in one letter, and some other guesses.
pub fn cases(most: usize) -> impl Strategy<Value = Case> {
    let lists =
        (2..6_usize, proptest::char::range('d', 'k')).prop_flat_map(move |(length, last)| {
            let word = vec(proptest::char::range('a', last), length).prop_map(String::from_iter);
            let family = (word.clone(), btree_set(proptest::char::range('a', 'k'), 0..8));
            (btree_set(word.clone(), 1..most.min(12 * length - 10)), family, vec(word, 0..12))
        });
    let colouring = prop_oneof![Just(Colouring::Counted), Just(Colouring::Positional)];
    let mode = prop_oneof![2 => Just(Mode::Normal), 1 => Just(Mode::Hard), 1 => Just(Mode::Strict)];
    let extreme = prop_oneof![Just(1), 1..100_u64, Just(1 << 40)];
    let weights = prop_oneof![Just(vec![]), Just(vec![7; 50]), vec(1..4_u64, 50), vec(extreme, 50)];
    let limit = proptest::option::weighted(0.9, 1..7_u32);
    (lists, colouring, mode, weights, limit).prop_map(|(lists, feedback, mode, weights, limit)| {
        let (mut secrets, (stem, letters), others) = lists;
        secrets.extend(letters.iter().map(|letter| format!("{letter}{}", &stem[1..])));
        let secrets: Vec<&str> = secrets.iter().map(String::as_str).collect();
        let others: Vec<&str> = others.iter().map(String::as_str).collect();
        let rules = Rules { feedback, mode, weights: &weights, ..Rules::default() };
        let game = Game::new(&secrets, Guesses::Listed(&others), rules).unwrap();
        Case { start: Position::start(Arc::new(game)), limit }
    })
}

/// Runs `check` on so many seeded values.
pub fn for_each<S: Strategy>(count: u32, values: &S, check: impl Fn(S::Value)) {
    let config = ProptestConfig {
        cases: count,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    };
    let result = TestRunner::new(config).run(values, |value| {
        check(value);
        Ok(())
    });
    result.unwrap();
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    candidates: Vec<Word>,
    legal: Vec<Word>,
    turns: u32,
}

/// Finds the least weight lost, and then the fewest guesses by weight.
#[derive(Default)]
pub struct Naive {
    /// The words that may be played only while they are candidates.
    reserved: BTreeSet<Word>,
    known: HashMap<Key, Outcome>,
}

impl Naive {
    pub fn reserving(reserved: BTreeSet<Word>) -> Self {
        Self { reserved, known: HashMap::new() }
    }

    pub fn best(&mut self, position: &Position, turns: u32) -> Outcome {
        let turns = turns.min(position.size() as u32);
        let candidates = position.candidates().copied().collect();
        let key = Key { candidates, legal: position.legal_guesses(), turns };
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut outcomes = Vec::new();
        for guess in &key.legal {
            let is_probe = !self.reserved.contains(guess) && split(position, guess).len() > 1;
            if position.is_candidate(guess) || is_probe {
                outcomes.push(self.after(guess, position, turns));
            }
        }
        let best = outcomes.into_iter().min().unwrap();
        self.known.insert(key, best);
        best
    }

    pub fn after(&mut self, guess: &Word, position: &Position, turns: u32) -> Outcome {
        let mut outcome = Outcome { lost: 0, guesses: position.weight() };
        for (_, group) in split(position, guess) {
            if !group.is_candidate(guess) {
                let later = self.best(&group, turns.saturating_sub(1));
                outcome.lost += later.lost;
                outcome.guesses += later.guesses;
            }
        }
        if turns == 0 {
            outcome.lost = position.weight();
        }
        outcome
    }
}
