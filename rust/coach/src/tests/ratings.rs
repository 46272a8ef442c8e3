//! The appraiser and the solvers, against a solver that tries everything.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use wordsieve_core::{Game, Guesses, Position, Rules, Watch, Word};

use super::naive::{Case, NO_LIMIT, Naive, cases, for_each};
use crate::advice::planning::{Ground, Patience, Safety, Solvers, appraise};

/// The bits of `reserved` say which words are left out of the pool.
fn check_appraiser(case: &Case, reserved: u64) {
    let watch = Watch::default();
    let words = case.start.game().guesses();
    let numbered = (0..).zip(words.iter().copied());
    let reserved: BTreeSet<Word> =
        numbered.filter(|(at, _)| reserved >> at & 1 == 1).map(|(_, word)| word).collect();
    let pool = words.iter().copied().filter(|word| !reserved.contains(word)).collect();
    let ground = Ground::new(&case.start, Some(pool), case.limit);
    let solvers = Solvers::new(&ground, &watch);
    let turns = case.limit.unwrap_or(NO_LIMIT);
    let mut naive = Naive::reserving(reserved);

    let optimum = naive.best(&case.start, turns);
    let best = solvers.prove(None).unwrap().best().unwrap();
    let rating = appraise(&solvers, best, Patience::Endless, Safety::Unknown).unwrap();
    assert_eq!(rating.outcome, optimum);
    assert_eq!(solvers.safe_guess().unwrap().is_some(), optimum.lost == 0);

    for &word in words.iter().step_by(3) {
        let truth = naive.after(&word, &case.start, turns);
        let is_safe = truth.lost == 0;
        let proven = appraise(&solvers, word, Patience::Endless, Safety::Unknown).unwrap();
        assert_eq!(proven.outcome, truth);
        assert_eq!(proven.safe, Some(is_safe));
        assert!(proven.is_exact);

        // With no work to spare a figure may be worse, but never better; and a promise is kept.
        let safety = if is_safe { Safety::Known } else { Safety::Unknown };
        let fresh = Solvers::new(&ground, &watch);
        let rough = appraise(&fresh, word, Patience::Hasty, safety).unwrap();
        assert!(rough.outcome >= truth);
        assert!(!rough.is_exact || rough.outcome == truth);
        assert_eq!(rough.safe.unwrap_or(false), is_safe);
        assert!(!(is_safe && solvers.has_plain_trap(&word).unwrap()));
    }
}

#[test]
fn losses_and_ratings_are_those_of_brute_force_with_any_pool() {
    let reserved = prop_oneof![Just(0), any::<u64>()];
    for_each(150, &(cases(30), reserved), |(case, reserved)| check_appraiser(&case, reserved));
}

#[test]
fn a_search_with_its_guesses_cut_short_proves_nothing() {
    let game = Game::new(&["ab", "ac", "ad"], Guesses::Listed(&["bc", "cd"]), Rules::default());
    let start = Position::start(Arc::new(game.unwrap()));
    let ground = Ground::cut_to(2, &start, None, None);
    assert_eq!(Solvers::new(&ground, &Watch::default()).prove(None).unwrap().best(), None);
}
