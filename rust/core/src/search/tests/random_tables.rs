//! A rule that is only a random table, and offers no shortcuts, against brute force.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;

use super::brute_force::leaders;
use super::naive::seeded;
use crate::offers::{Guess, Offer, Rule};
use crate::rules::Feedback;
use crate::search::{Budget, Effort, Entrant, Entrants, Objective, Opening, Price, Solver, Tree};
use crate::tuning::Tuning;
use crate::watch::Watch;

/// The first guesses are the secrets.
#[derive(Debug, Clone)]
struct RandomTable {
    secrets: Vec<Guess>,
    weights: Vec<u64>,
    /// The kinds of feedback, without the win.
    kinds: u32,
    /// By guess, and then by secret.
    cells: Vec<Vec<u32>>,
}

impl Rule for RandomTable {
    fn secrets(&self) -> &[Guess] {
        &self.secrets
    }

    fn guesses(&self) -> Vec<Guess> {
        (0..self.cells.len()).map(Guess::numbered).collect()
    }

    fn kinds_of_feedback(&self) -> usize {
        self.kinds as usize + 1
    }

    fn feedback(&self, guess: Guess, secret: u32) -> Feedback {
        let wins = guess.number() == secret as usize;
        Feedback(if wins { self.kinds } else { self.cells[guess.number()][secret as usize] })
    }

    fn weights(&self) -> Option<&[u64]> {
        Some(&self.weights)
    }
}

/// Tries every guess at every position.
struct BruteForce<'a> {
    table: &'a RandomTable,
    objective: Objective,
    known: HashMap<(Vec<u32>, u32), Option<Games>>,
}

/// The weight of the games that are won in one guess, in two, and so on.
type Games = Vec<u64>;

impl BruteForce<'_> {
    fn weight(&self, secret: usize) -> u64 {
        if self.objective == Objective::Weighted { self.table.weights[secret] } else { 1 }
    }

    /// Sorts results, the best first.
    fn key(&self, games: &Games) -> (u64, Games) {
        match self.objective {
            Objective::Worst => (games.len() as u64, games.iter().rev().copied().collect()),
            _ => ((1..).zip(games).map(|(length, weight)| length * weight).sum(), Vec::new()),
        }
    }

    fn price(&self, games: &Games) -> Price {
        match self.objective {
            Objective::Worst => Price::Histogram(games.iter().map(|&count| count as u32).collect()),
            _ => Price::Total(self.key(games).0),
        }
    }

    fn best(&mut self, secrets: &[u32], turns: u32) -> Option<Games> {
        let position = (secrets.to_vec(), turns.min(secrets.len() as u32));
        if !self.known.contains_key(&position) {
            let guesses = self.table.guesses().into_iter();
            let all: Vec<_> =
                guesses.filter_map(|guess| self.after(guess, secrets, position.1)).collect();
            let best = all.into_iter().min_by_key(|games| self.key(games));
            self.known.insert(position.clone(), best);
        }
        self.known[&position].clone()
    }

    fn after(&mut self, guess: Guess, secrets: &[u32], turns: u32) -> Option<Games> {
        let turns = turns.checked_sub(1)?;
        let mut games = vec![0];
        let mut groups: BTreeMap<Feedback, Vec<u32>> = BTreeMap::new();
        for &secret in secrets {
            if secret as usize == guess.number() {
                games[0] = self.weight(secret as usize);
            } else {
                groups.entry(self.table.feedback(guess, secret)).or_default().push(secret);
            }
        }
        for group in groups.values() {
            let later = self.best(group, turns)?;
            games.resize(games.len().max(later.len() + 1), 0);
            games[1..].iter_mut().zip(later).for_each(|(sum, weight)| *sum += weight);
        }
        Some(games)
    }

    /// The games of a tree, in which the same turns must always lead to the same guess.
    fn replay(&self, tree: &Tree) -> Games {
        let mut games = Vec::new();
        let mut next = BTreeMap::new();
        for (secret, path) in tree.iter().enumerate() {
            let mut turns = Vec::new();
            for &guess in path {
                assert_eq!(*next.entry(turns.clone()).or_insert(guess), guess);
                turns.push((guess, self.table.feedback(guess, secret as u32)));
            }
            assert_eq!(path.last(), Some(&Guess::numbered(secret)));
            games.resize(games.len().max(path.len()), 0);
            games[path.len() - 1] += self.weight(secret);
        }
        games
    }
}

fn tables() -> impl Strategy<Value = RandomTable> {
    // With 300 kinds a byte cannot hold the feedback, so the search has no table of its own.
    let kinds = prop_oneof![6 => 1..6_u32, 1 => Just(20), 1 => Just(300)];
    (kinds, 1..28_usize, 0..12_usize).prop_flat_map(|(kinds, secrets, others)| {
        // Brute force would take too long on many secrets whose guesses tell little.
        let secrets = secrets.min(3 + 5 * kinds as usize);
        let cells = vec(vec(0..kinds, secrets), secrets + others);
        (cells, vec(prop_oneof![1..4_u64, Just(1000)], secrets)).prop_map(
            move |(cells, mut weights)| {
                weights.sort_unstable_by(|one, other| other.cmp(one));
                RandomTable {
                    secrets: (0..secrets).map(Guess::numbered).collect(),
                    weights,
                    kinds,
                    cells,
                }
            },
        )
    })
}

fn check(table: &RandomTable, objective: Objective, turns: Option<u32>) {
    let mut brute_force = BruteForce { table, objective, known: HashMap::new() };
    let secrets: Vec<u32> = (0..table.secrets.len() as u32).collect();
    let mut expected = Vec::new();
    for guess in table.guesses() {
        let games = brute_force.after(guess, &secrets, turns.unwrap_or(u32::MAX));
        expected
            .extend(games.map(|games| (brute_force.key(&games), guess, brute_force.price(&games))));
    }
    expected.sort_by(|one, other| (&one.0, one.1).cmp(&(&other.0, other.1)));
    let expected: Vec<_> = expected.into_iter().map(|(_, guess, price)| (price, guess)).collect();

    let entrants: Vec<Entrant> = table.guesses().into_iter().map(Entrant::from).collect();
    for (tuning, threads, bytes) in [(Tuning::USUAL, 1, 0), (Tuning::LOWERED, 3, 1 << 24)] {
        let budget = Budget { turns, bytes, guesses: usize::MAX };
        let solver = Solver::of(Offer::plain(Arc::new(table.clone())), objective, budget);
        tuning.run(threads, || {
            let ranked = leaders(&solver.afresh(objective), Entrants::These(&entrants), 6, None);
            assert!(ranked.iter().eq(expected.iter().take(6)));
            for effort in [Effort::Low, Effort::Exact] {
                solver.plan(Opening::default(), effort, &Watch::default()).unwrap();
                let games = solver.best_tree().map(|tree| brute_force.replay(&tree));
                assert_eq!(games.is_some(), !expected.is_empty());
                if let Some(games) = games.filter(|_| effort == Effort::Exact) {
                    assert_eq!(brute_force.price(&games), expected[0].0);
                }
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_random_table_is_solved_as_brute_force_does(
        table in tables(),
        objective in prop_oneof![Just(Objective::Total), Just(Objective::Weighted), Just(Objective::Worst)],
        turns in proptest::option::of(1..7_u32),
    ) {
        check(&table, objective, turns);
    }
}
