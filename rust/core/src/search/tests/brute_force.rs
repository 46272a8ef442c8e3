//! The search against the naive solver.

use std::sync::Arc;

use proptest::prelude::*;

use super::naive::{Case, Memo, cases, cases_with_all_strings, feedback, seeded};
use crate::offers::Guess;
use crate::rules::{Colouring, Game, Guesses, Mode, Position, Rules, Word};
use crate::search::{
    Budget, Effort, Entrant, Entrants, Objective, Opening, Price, Question, Solver,
};
use crate::tuning::Tuning;
use crate::watch::Watch;

const AMPLE: usize = 1 << 24;

type Key = (usize, Vec<u32>);

fn start(case: &Case, free: bool) -> Position {
    let secrets: Vec<&str> = case.secrets.iter().map(String::as_str).collect();
    let pool = case.pool();
    let guesses = if free { Guesses::Free } else { Guesses::Listed(&pool) };
    let rules = Rules { feedback: case.rule, mode: case.mode, ..Rules::default() };
    Position::start(Arc::new(Game::new(&secrets, guesses, rules).unwrap()))
}

fn prepare(case: &Case, root: &Position, bytes: usize) -> Solver {
    Solver::new(
        root,
        None,
        case.objective,
        Budget { turns: case.limit, bytes, guesses: usize::MAX },
    )
}

/// The tree, which must come out the same on the paths meant for large games, with several
/// threads, and with next to no memory.
fn solve(case: &Case, root: &Position, fixed: &[Word], effort: Effort) -> Option<Vec<Vec<String>>> {
    let fixed: Vec<Guess> = fixed.iter().map(|&word| word.into()).collect();
    let ways = [(Tuning::USUAL, 1, AMPLE), (Tuning::LOWERED, 4, AMPLE), (Tuning::LOWERED, 3, 0)];
    let [usual, shared, forgetful] = ways.map(|(tuning, threads, bytes)| {
        let solver = prepare(case, root, bytes);
        tuning
            .run(threads, || solver.plan(Opening::of(&fixed), effort, &Watch::default()))
            .unwrap();
        let spell =
            |path: &Vec<Guess>| path.iter().map(|&one| root.game.spell(&one.into())).collect();
        solver.best_tree().map(|tree| tree.iter().map(spell).collect::<Vec<Vec<String>>>())
    });
    assert_eq!(usual, shared);
    assert_eq!(usual, forgetful);
    usual
}

pub fn entrants(words: &[Word]) -> Vec<Entrant> {
    words.iter().map(|&word| Guess::from(word).into()).collect()
}

/// The best `keep` of some `entrants` at the root, by a proof.
pub fn leaders(
    solver: &Solver,
    entrants: Entrants,
    keep: usize,
    cutoff: Option<Price>,
) -> Vec<(Price, Guess)> {
    let question =
        Question { place: &solver.root(), entrants, keep, cutoff, effort: Effort::Exact };
    let finish = solver.compare(&question, &Watch::default()).unwrap();
    assert!(finish.is_complete);
    finish.leaders.into_iter().map(|(price, guesses)| (price, guesses[0])).collect()
}

fn compare(case: &Case, root: &Position, entrants: Entrants, keep: usize) -> Vec<(Key, String)> {
    let solver = prepare(case, root, AMPLE);
    let key = |price| match price {
        Price::Histogram(histogram) => case.key(&histogram),
        Price::Total(total) | Price::Loss(_, total) => (0, vec![total as u32]),
    };
    let ranked = Tuning::LOWERED.run(2, || leaders(&solver, entrants, keep, None));
    ranked.into_iter().map(|(price, guess)| (key(price), root.game.spell(&guess.into()))).collect()
}

fn best(case: &Case, keep: usize) -> Vec<(Key, String)> {
    case.ranking().into_iter().take(keep).map(|(key, word)| (key, word.to_owned())).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_proof_finds_the_optimum_or_that_there_is_none(case in cases(30)) {
        let tree = solve(&case, &start(&case, false), &[], Effort::Exact);
        let found = tree.map(|tree| (case.key(&case.replay(&tree)), tree[0][0].clone()));
        assert_eq!(found, best(&case, 1).pop());
    }

    #[test]
    fn so_does_one_from_a_position(case in cases(40), guess: usize, secret: usize) {
        let root = start(&case, false);
        let pool = case.pool();
        let guess = pool[guess % pool.len()];
        let secret = &case.secrets[secret % case.secrets.len()];
        let [ours, theirs] = [guess, secret].map(|word| root.game.word(word).unwrap());
        let position = root.after(&ours, root.game.feedback(&ours, &theirs));
        let colours = feedback(case.rule, guess, secret);
        let later = Case {
            secrets: case.secrets.iter().filter(|word| feedback(case.rule, guess, word) == colours).cloned().collect(),
            others: pool.iter().filter(|word| case.allows(word, guess, &colours)).map(ToString::to_string).collect(),
            ..case.clone()
        };
        let found = solve(&case, &position, &[], Effort::Exact).map(|tree| later.key(&later.replay(&tree)));
        assert_eq!(found, best(&later, 1).pop().map(|best| best.0));
    }

    #[test]
    fn two_fixed_guesses_are_followed_by_the_best(case in cases(40), picks: [usize; 2]) {
        let case = Case { mode: Mode::Normal, objective: Objective::Total, limit: None, ..case };
        let root = start(&case, false);
        let pool = case.pool();
        let mut memo = Memo::new();
        let fixed = picks.map(|pick| pool[pick % pool.len()]);
        let tree = solve(&case, &root, &fixed.map(|word| root.game.word(word).unwrap()), Effort::Exact).unwrap();
        let colours = |secret: &str| fixed.map(|guess| feedback(case.rule, guess, secret));
        for (secret, game) in case.secrets.iter().zip(&tree) {
            assert!(game.iter().zip(fixed).all(|(played, guess)| played == guess));
            let alike = || case.secrets.iter().zip(&tree).filter(|(other, _)| colours(other) == colours(secret));
            if !fixed.contains(&secret.as_str()) {
                let group: Vec<&str> = alike().map(|(word, _)| word.as_str()).collect();
                let least = case.key(&case.best(&group, &pool, u32::MAX, &mut memo).unwrap()).1[0];
                assert_eq!(alike().map(|(_, game)| game.len() as u32 - 2).sum::<u32>(), least);
            }
        }
    }

    #[test]
    fn the_best_openers_are_those_of_brute_force(case in cases(30), keep in 1..50_usize) {
        let root = start(&case, false);
        let all = entrants(&root.game.guesses);
        assert_eq!(compare(&case, &root, Entrants::These(&all), keep), best(&case, keep));
        assert_eq!(compare(&case, &root, Entrants::Rationed(&all, usize::MAX), keep), best(&case, keep));
    }

    #[test]
    fn a_plan_is_legal_and_owes_nothing_to_threads_or_memory(case in cases(100), free: bool) {
        match solve(&case, &start(&case, free && case.rule == Colouring::Positional), &[], Effort::Low) {
            Some(tree) => assert_eq!(case.replay(&tree).iter().sum::<u32>() as usize, case.secrets.len()),
            None => assert!(case.limit.is_some()),
        }
    }

    #[test]
    fn a_plan_finds_a_tree_where_there_is_one(case in cases(30)) {
        let tree = solve(&case, &start(&case, false), &[], Effort::Low);
        assert_eq!(tree.is_some(), !case.ranking().is_empty());
    }

    #[test]
    fn free_guesses_are_proven_as_if_every_string_were_listed(case in cases_with_all_strings(), keep in 1..9_usize, cut: u128) {
        let free = start(&case, true);
        let listed = start(&case, false);
        let expected = compare(&case, &listed, Entrants::These(&entrants(&listed.game.guesses)), keep);
        let found = solve(&case, &free, &[], Effort::Exact).map(|tree| case.key(&case.replay(&tree)));
        assert_eq!(found, expected.first().map(|best| best.0.clone()));
        let all = free.game.strings();
        let cut = cut % free.game.strings();
        let mut ranked = [0..cut, cut..all].map(|span| compare(&case, &free, Entrants::Strings(span), keep)).concat();
        ranked.sort();
        ranked.truncate(keep);
        assert_eq!(ranked, expected);
    }

    #[test]
    fn no_string_is_ruled_out_by_its_own_cost(case in cases_with_all_strings(), first in 0..7_usize) {
        let free = start(&case, true);
        let listed = start(&case, false);
        let prover = prepare(&case, &free, AMPLE);
        let reference = prepare(&case, &listed, AMPLE);
        let mut strings = listed.game.guesses.clone();
        strings.sort();
        Tuning::LOWERED.run(1, || {
            for (number, word) in (0..).zip(strings).skip(first).step_by(7) {
                let expected = leaders(&reference, Entrants::These(&entrants(&[word])), 1, None);
                let cutoff = expected.first().map(|found| found.0.clone());
                assert_eq!(leaders(&prover, Entrants::Strings(number..number + 1), 1, cutoff), expected);
            }
        });
    }
}
