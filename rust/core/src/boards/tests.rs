//! The endgame against a solver that lists every combination of secrets and tries every guess.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use proptest::prelude::*;

use super::endgame::Prospect;
use super::pick::Chooser;
use super::position::Boards;
use super::preferences::Indifferent;
use crate::rules::{Game, Guesses, Position, Rules};
use crate::search::tests::naive::{Case, cases, feedback, seeded};
use crate::watch::Watch;

/// The secret of each board, or none once it is won.
type World = Vec<Option<usize>>;
type Worlds = Vec<(World, u64)>;

struct Naive<'a> {
    case: &'a Case,
    known: HashMap<(Worlds, i64), (u64, u64)>,
}

impl Naive<'_> {
    /// The weight that is lost, and the guesses summed by weight.
    fn best(&mut self, worlds: &[(World, u64)], turns: i64) -> (u64, u64) {
        if worlds[0].0.iter().all(Option::is_none) {
            return (if turns < 0 { worlds.iter().map(|world| world.1).sum() } else { 0 }, 0);
        }
        let key = (worlds.to_vec(), turns.max(-1));
        if !self.known.contains_key(&key) {
            let best =
                self.case.pool().iter().filter_map(|guess| self.after(worlds, turns, guess)).min();
            self.known.insert(key.clone(), best.unwrap());
        }
        self.known[&key]
    }

    fn after(&mut self, worlds: &[(World, u64)], turns: i64, guess: &str) -> Option<(u64, u64)> {
        let (secrets, mut groups) = (&self.case.secrets, BTreeMap::<_, Vec<_>>::new());
        for (world, weight) in worlds {
            let rows: Vec<_> = world
                .iter()
                .flatten()
                .map(|&at| feedback(self.case.rule, guess, &secrets[at]))
                .collect();
            let left: World =
                world.iter().map(|board| board.filter(|&at| secrets[at] != guess)).collect();
            groups.entry(rows).or_default().push((left, *weight));
        }
        let mut sum = (0, worlds.iter().map(|world| world.1).sum());
        for group in groups.values() {
            if group == worlds {
                return None;
            }
            let (lost, guesses) = self.best(group, turns - 1);
            sum = (sum.0 + lost, sum.1 + guesses);
        }
        Some(sum)
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_endgame_equals_brute_force(
        case in cases(5),
        count in 1..4_usize,
        weights in prop::option::of(prop::collection::vec(1..9_u64, 12)),
        skip in 0..200_usize,
    ) {
        let size = case.secrets.len();
        let count = count.min(size).min(if size > 7 { 2 } else { 3 });
        let weights = weights.map_or(Vec::new(), |weights| weights[..size].to_vec());
        let [secrets, others] = [&case.secrets, &case.others].map(|words| words.iter().map(String::as_str).collect::<Vec<_>>());
        let rules = Rules { feedback: case.rule, weights: &weights, ..Rules::default() };
        let game = Arc::new(Game::new(&secrets, Guesses::Listed(&others), rules).unwrap());
        let mut worlds = vec![(World::new(), 1)];
        for _ in 0..count {
            let more = |(world, weight): (World, u64)| {
                let free = (0..size).filter(|at| !world.contains(&Some(*at)));
                free.map(|at| ([&world[..], &[Some(at)]].concat(), weight * game.weight(at as u32))).collect::<Worlds>()
            };
            worlds = worlds.into_iter().flat_map(more).collect();
        }
        let mut boards = Boards::start(&Position::start(game.clone()), count).unwrap();
        // Half of the games begin with a miss, which sets the boards apart.
        if let Some(miss) = others.iter().find(|word| skip % 2 == 0 && !secrets.contains(word)) {
            let (miss, word) = (game.word(miss).unwrap(), |at: &usize| &game.secrets[*at]);
            let rows = |world: &World| world.iter().flatten().map(|at| game.feedback(&miss, word(at))).collect::<Vec<_>>();
            let shown = rows(&worlds[skip % worlds.len()].0);
            worlds.retain(|world| rows(&world.0) == shown);
            boards = boards.after(&miss, &shown).unwrap();
        }
        let limit = case.limit.map(|limit| limit / 2 + count as u32 + boards.played);
        let turns = limit.map_or(99, |limit| i64::from(limit - boards.played));

        let watch = Watch::default();
        let chooser = Chooser::new(&boards, limit, &Indifferent, &watch);
        let mut naive = Naive { case: &case, known: HashMap::new() };
        let (best, all) = (naive.best(&worlds, turns), worlds.iter().map(|world| world.1).sum::<u64>() as f64);
        let wanted = Prospect { lost: best.0 as f64 / all, misses: best.1 as f64 / all - count as f64 };
        for probes in [1, usize::MAX] {
            let choice = chooser.search(probes, &|_| true).unwrap().unwrap();
            let cost = choice.cost.unwrap();
            prop_assert!(!cost.beats(wanted) && (choice.proven || probes == 1));
            if choice.proven {
                prop_assert!(!wanted.beats(cost), "{cost:?} is not {wanted:?}");
                prop_assert_eq!(naive.after(&worlds, turns, &game.spell(&choice.word)), Some(best));
            }
        }
    }
}
