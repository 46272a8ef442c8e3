//! Leaving out needless guesses, against brute force.

use proptest::prelude::*;

use super::pruning::needed;
use crate::rules::{Colouring, Game, Guesses, Mode, Rules};
use crate::search::Objective;
use crate::search::tests::naive::{Case, Memo, cases, feedback, seeded};

/// The guesses that are needed on some `secrets` of the game.
fn kept<'a>(case: &'a Case, secrets: &[&str]) -> Vec<&'a str> {
    let pool = case.pool();
    let rules = Rules { feedback: case.rule, mode: case.mode, ..Rules::default() };
    let game = Game::new(&pool, Guesses::Listed(&pool), rules).unwrap();
    let words =
        |texts: &[&str]| texts.iter().map(|text| game.word(text).unwrap()).collect::<Vec<_>>();
    let kept = needed(&game, &words(&pool), &words(secrets), |_| false);
    pool.into_iter().filter(|text| kept.contains(&game.word(text).unwrap())).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_needed_guesses_do_as_well_as_all(case in cases(40), pick: usize) {
        // Those that share a colour in one place are alike enough to leave tiles idle.
        let pool = case.pool();
        let turns = case.limit.unwrap_or(20);
        let colour = |word: &str| feedback(case.rule, pool[pick % pool.len()], word)[0];
        let alike = |word: &&str| colour(word) == colour(&case.secrets[0]);
        let secrets: Vec<&str> = case.secrets.iter().map(String::as_str).filter(alike).collect();
        let best = |guesses: &[&str]| {
            case.best(&secrets, guesses, turns, &mut Memo::new()).map(|games| case.key(&games))
        };
        assert_eq!(best(&kept(&case, &secrets)), best(&pool));
    }
}

#[test]
fn a_guess_that_tells_less_than_another_is_left_out() {
    let words = |text: &str| text.split(' ').map(str::to_owned).collect();
    let case = Case {
        secrets: words("bill fill hill"),
        others: words("bfxx bxxx bzzz"),
        rule: Colouring::Counted,
        mode: Mode::Normal,
        objective: Objective::Total,
        limit: None,
    };
    assert_eq!(kept(&case, &["bill", "fill", "hill"]), ["bfxx", "bill", "fill", "hill"]);
}
