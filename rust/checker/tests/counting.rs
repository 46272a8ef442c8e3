//! The quick ways of counting groups, against trying each guess in turn.
//!
//! With no earlier claim, the rule confirms just what the guess with the most groups allows. So a
//! checker that skips that one guess accepts a claim that is too high.

use std::collections::HashSet;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wordsieve_checker::{Certificate, Game, Rule, Word};

fn groups(guess: &Word, secrets: &[Word]) -> usize {
    let colours = |secret: &Word| {
        let pairs = guess.iter().zip(secret);
        pairs.fold(0, |shown, (letter, actual)| {
            3 * shown + u32::from(secret.contains(letter)) + u32::from(letter == actual)
        })
    };
    secrets.iter().map(colours).collect::<HashSet<_>>().len()
}

/// The least that any of `guesses` costs, if each of its groups is won as soon as could be.
fn plain_bound(guesses: &[Word], secrets: &[Word]) -> usize {
    let cost =
        |guess| 3 * secrets.len() - groups(guess, secrets) - usize::from(secrets.contains(guess));
    guesses.iter().map(cost).min().unwrap()
}

fn holds(game: &Game, bound: impl std::fmt::Display) -> bool {
    let text = format!("wordsieve-certificate 1\n- {bound}\n");
    Certificate::read(game, &text, usize::MAX, &|_, _| true).unwrap().check(&|_, _| true).is_ok()
}

fn game(secrets: &[Word], guesses: Option<Vec<Word>>, limit: Option<usize>) -> Game {
    let (secrets, weights) = (secrets.to_vec(), vec![1; secrets.len()]);
    Game { secrets, weights, guesses, limit, rule: Rule::Positional, ..Game::default() }
}

/// Words of the letters from A to `last`, in which the early letters are the commoner.
fn words(length: usize, last: char, most: usize) -> impl Strategy<Value = Vec<Word>> {
    let any = || proptest::char::range('a', last);
    let letter = (any(), any()).prop_map(|(one, other)| one.min(other));
    btree_set(vec(letter, length), 3..=most).prop_map(Vec::from_iter)
}

fn every_string(length: usize, last: char) -> Vec<Word> {
    let longer = |start: Word| ('a'..=last).map(move |letter| [&start[..], &[letter]].concat());
    (0..length).fold(vec![Word::new()], |starts, _| starts.into_iter().flat_map(longer).collect())
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(22),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_string_that_matters_is_skipped(
        (last, secrets) in prop::sample::select(vec![(2, 'z'), (3, 'r'), (4, 'j'), (5, 'g'), (6, 'e')])
            .prop_flat_map(|(length, last)| (Just(last), words(length, last, 70)))
    ) {
        let bound = plain_bound(&every_string(secrets[0].len(), last), &secrets);
        let game = game(&secrets, None, None);
        prop_assert!(holds(&game, bound));
        prop_assert!(!holds(&game, bound + 1));
    }

    #[test]
    fn no_listed_guess_that_matters_is_skipped(
        secrets in words(6, 'z', 60),
        others in words(6, 'z', 50),
    ) {
        let guesses = [&secrets[..], &others].concat();
        let bound = plain_bound(&guesses, &secrets);
        let unlimited = game(&secrets, Some(guesses.clone()), None);
        prop_assert!(holds(&unlimited, bound));
        prop_assert!(!holds(&unlimited, bound + 1));

        let two_suffice = guesses.iter().any(|guess| groups(guess, &secrets) == secrets.len());
        prop_assert_eq!(holds(&game(&secrets, Some(guesses), Some(2)), "inf"), !two_suffice);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, ..seeded() })]

    #[test]
    fn nor_is_one_that_makes_hundreds_of_groups(secrets in words(9, 'z', 700)) {
        let bound = plain_bound(&secrets, &secrets);
        let game = game(&secrets, Some(secrets.clone()), None);
        prop_assert!(holds(&game, bound));
        prop_assert!(!holds(&game, bound + 1));
    }
}
