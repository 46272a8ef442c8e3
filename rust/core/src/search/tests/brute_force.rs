//! The search against the naive solver.

use std::sync::Arc;

use proptest::prelude::*;

use super::naive::{Case, cases, seeded};
use crate::rules::{Game, Guesses, Position, Rule, Rules};
use crate::search::cost::Price;
use crate::search::effort::Effort;
use crate::search::planner::{Planner, planner};
use crate::tuning::Tuning;
use crate::watch::Watch;

const AMPLE: usize = 1 << 24;

fn prepare(case: &Case, free: bool, bytes: usize) -> (Arc<Game>, Box<dyn Planner>) {
    let (secrets, pool): (Vec<&str>, _) =
        (case.secrets.iter().map(String::as_str).collect(), case.pool());
    let guesses = if free { Guesses::Free } else { Guesses::Listed(&pool) };
    let game = Arc::new(
        Game::new(
            &secrets,
            guesses,
            Rules { feedback: case.rule, hard: case.hard, ..Rules::default() },
        )
        .unwrap(),
    );
    (game.clone(), planner(&Position::start(game), case.objective, case.limit, bytes))
}

/// The tree, which must come out the same on the paths meant for large games, with several
/// threads, and with next to no memory.
fn solve(case: &Case, effort: Effort, free: bool) -> Option<Vec<Vec<String>>> {
    let ways = [(Tuning::USUAL, 1, AMPLE), (Tuning::LOWERED, 4, AMPLE), (Tuning::LOWERED, 3, 0)];
    let [usual, shared, forgetful] = ways.map(|(tuning, threads, bytes)| {
        let (game, planner) = prepare(case, free, bytes);
        tuning.run(threads, || planner.solve(None, effort, &Watch::default())).unwrap();
        let spell = |path: &Vec<_>| path.iter().map(|word| game.spell(word)).collect();
        planner.best().map(|tree| tree.iter().map(spell).collect::<Vec<Vec<String>>>())
    });
    assert_eq!(usual, shared);
    assert_eq!(usual, forgetful);
    usual
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_proof_finds_the_optimum_or_that_there_is_none(case in cases(30)) {
        let tree = solve(&case, Effort::Exact, false);
        let found = tree.as_ref().map(|tree| (case.key(&case.replay(tree)), tree[0][0].as_str()));
        assert_eq!(found, case.ranking().into_iter().next());
    }

    #[test]
    fn the_best_openers_are_those_of_brute_force(case in cases(30), keep in 1..50_usize) {
        let ((game, planner), watch) = (prepare(&case, false, AMPLE), Watch::default());
        let openers = planner.openers(usize::MAX, &watch).unwrap();
        let ranked = Tuning::LOWERED.run(2, || planner.compare(&openers, keep, Effort::Exact, None, &watch)).unwrap();
        let found = ranked.into_iter().map(|(price, word)| match price {
            Price::Total(total) => ((0, vec![total as u32]), game.spell(&word)),
            Price::Histogram(histogram) => (case.key(&histogram), game.spell(&word)),
        });
        assert!(found.eq(case.ranking().into_iter().take(keep).map(|(key, word)| (key, word.to_owned()))));
    }

    #[test]
    fn a_plan_is_legal_and_owes_nothing_to_threads_or_memory(case in cases(100), free: bool) {
        match solve(&case, Effort::Low, free && case.rule == Rule::Positional) {
            Some(tree) => assert_eq!(case.replay(&tree).iter().sum::<u32>() as usize, case.secrets.len()),
            None => assert!(case.limit.is_some()),
        }
    }
}
