//! Every fast kernel against [`Feedback::of`], on generated lists rich in repeated letters.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::any::{GroupCosts, Hunt, Survey, Table, Tally};
use super::free::{Strings, Sweeper, all_tiles, best_tiles};
use super::tiles::{Words, can_survey};
use crate::limits::MAX_LENGTH;
use crate::rules::{
    Bits, Colouring, Columns, Feedback, Hints, LANES, Mode, PLACE, Sieve, Word, pegs,
};
use crate::tuning::Tuning;
use crate::watch::Watch;

#[derive(Debug)]
struct Case {
    rule: Colouring,
    length: usize,
    secrets: Vec<Word>,
    guesses: Vec<Word>,
}

impl Case {
    fn feedback(&self, guess: &Word, secret: &Word) -> Feedback {
        Feedback::of(self.rule, guess, secret, self.length)
    }

    fn sizes(&self, guess: &Word) -> Vec<u32> {
        let mut groups = BTreeMap::new();
        for secret in &self.secrets {
            *groups.entry(self.feedback(guess, secret)).or_default() += 1;
        }
        sorted(groups.into_values().collect())
    }
}

/// The table of some guesses and secrets, unless they are too long for one.
fn table(rule: Colouring, length: usize, guesses: &[Word], secrets: Vec<Word>) -> Option<Table> {
    let columns = Columns::new(guesses.iter(), length);
    let count = secrets.len();
    let write_codes = move |first, rows: &mut [_]| {
        Words { rule, guesses: &columns, candidates: &secrets }.write_codes(first, rows);
    };
    (length <= 5)
        .then(|| Table::new(guesses.len(), count, PLACE[length] as usize, Box::new(write_codes)))
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

fn words(length: usize, letters: u8, most: usize) -> impl Strategy<Value = Vec<Word>> {
    let word = vec(0..letters, length).prop_map(|mut letters| {
        letters.resize(MAX_LENGTH, 0);
        Word(letters.try_into().unwrap())
    });
    proptest::collection::btree_set(word, 1..=most).prop_map(Vec::from_iter)
}

fn cases() -> impl Strategy<Value = Case> {
    let rule = prop_oneof![Just(Colouring::Counted), Just(Colouring::Positional)];
    let length = prop_oneof![Just(5), Just(6), 2..=MAX_LENGTH];
    let letters = prop_oneof![2..9_u8, 2..9_u8, Just(70), Just(255)];
    (rule, length, letters, prop_oneof![Just(20), Just(400)]).prop_flat_map(
        |(rule, length, letters, most)| {
            let room = usize::from(letters).saturating_pow(length as u32) / 2;
            (words(length, letters, room.min(most)), words(length, letters, room.min(700)))
                .prop_map(move |(secrets, guesses)| Case { rule, length, secrets, guesses })
        },
    )
}

fn check_tally(case: &Case) {
    let columns = Columns::new(case.secrets.iter(), case.length);
    let numbers: Vec<u32> = (0..case.secrets.len() as u32).collect();
    let mut tally = Tally::default();
    let mut members = Vec::new();
    for guess in case.guesses.iter().take(4) {
        assert_eq!(sorted(tally.sizes(case.rule, guess, &columns).to_vec()), case.sizes(guess));
        assert_eq!(tally.count_groups(case.rule, guess, &columns), case.sizes(guess).len());
        tally.grade(case.rule, guess, &columns);
        for (feedback, range) in tally.groups(&numbers, 1, &mut members) {
            let fits = |&at: &u32| case.feedback(guess, &case.secrets[at as usize]) == feedback;
            assert!(members[range].iter().all(fits));
        }
        assert_eq!(sorted(members.clone()), numbers);
    }
}

/// Does `check` with each instruction set that the machine has.
fn at_every_level(check: impl Fn() + Sync) {
    Tuning::of_every_level().for_each(|tuning| tuning.run(1, &check));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn tally_finds_the_groups(case in cases()) {
        at_every_level(|| check_tally(&case));
    }

    #[test]
    fn survey_finds_the_allowed_guesses_with_enough_groups(case in cases(), hard: bool, strict: bool, pick: usize) {
        let guesses = &Columns::new(case.guesses.iter(), case.length);
        prop_assume!(can_survey(case.length, case.secrets.len()));
        let first = &case.guesses[0];
        let secret = &case.secrets[0];
        let hints = Hints::NONE.after(if strict { Mode::Strict } else { Mode::Hard }, case.rule, first, case.feedback(first, secret), case.length);
        assert!(hints.allow(secret, case.length));
        let allowed = hard.then(|| Sieve::new(&case.guesses, case.length).allowed(&hints));
        let need = case.sizes(&case.guesses[pick % case.guesses.len()]).len();
        let legal = case.guesses.iter().enumerate().filter(|(_, guess)| !hard || hints.allow(guess, case.length));
        let groups = legal.map(|(index, guess)| (index, case.sizes(guess).len()));
        let expected: Vec<_> = groups.filter(|&(_, groups)| groups >= need).collect();
        let numbers: Vec<u32> = (0..case.secrets.len() as u32).collect();
        at_every_level(|| {
            // The table's ranks are those of a larger set, as they are in a search.
            let table = table(case.rule, case.length, &case.guesses, [&case.secrets[..], &case.guesses].concat());
            let ceilings = table.as_ref().map(|table| table.ceilings(&numbers, 0));
            for table in [None, table.as_ref()] {
                let mut found = Vec::new();
                let visit = &mut |index, groups| {
                    found.push((index, groups));
                    need
                };
                let mut survey = Survey { guesses: guesses.count, allowed: allowed.as_ref(), ceilings: ceilings.as_deref().filter(|_| strict), need, visit };
                match table {
                    Some(table) => table.survey(&mut survey, &numbers),
                    None => Words { rule: case.rule, guesses, candidates: &case.secrets }.survey(&mut survey, 0..guesses.blocks()),
                }
                assert_eq!(found, expected);
            }
        });
    }

    #[test]
    fn pegs_are_the_colours_sorted(case in cases()) {
        let sorted_colours = |guess: &Word, secret: &Word| {
            let colours = Feedback::of(Colouring::Counted, guess, secret, case.length);
            pegs::read(&colours.spell(case.length), case.length).unwrap()
        };
        let row = |guess: &Word| case.secrets.iter().map(|one| sorted_colours(guess, one).0).collect::<Vec<_>>();
        let guesses = &case.guesses[..case.guesses.len().min(70)];
        let groups: Vec<usize> = guesses.iter().map(|guess| BTreeSet::from_iter(row(guess)).len()).collect();
        assert_eq!(pegs::of(&guesses[0], &case.secrets[0], case.length).0, row(&guesses[0])[0]);
        at_every_level(|| {
            let mut tally = Tally::default();
            tally.grade_pegs(&guesses[0], &Columns::new(case.secrets.iter(), case.length));
            assert_eq!((&tally.codes, tally.last_sizes().len()), (&row(&guesses[0]), groups[0]));
            let mut found = Vec::new();
            let visit = &mut |_, groups| {
                found.push(groups);
                1
            };
            let columns = Columns::new(guesses.iter(), case.length);
            super::pegs::survey(&columns, &case.secrets, &mut Survey::of_all(guesses.len(), 1, visit));
            assert_eq!(found, groups);
        });
    }

    #[test]
    fn strings_are_found_by_their_groups(secrets in (2..6_usize).prop_flat_map(|length| (Just(length), words(length, 4, (1 << (2 * length)) / 3))), slack in 0..4_usize) {
        let (length, secrets) = secrets;
        let spell = |number: usize| Word(std::array::from_fn(|at| if at < length { (number >> (2 * (length - 1 - at))) as u8 % 4 } else { 0 }));
        let case = Case { rule: Colouring::Positional, length, secrets, guesses: (0..1 << (2 * length)).map(spell).collect() };
        let all: Vec<_> = case.guesses.iter().map(|guess| (*guess, case.sizes(guess).len())).collect();
        let most = all.iter().map(|found| found.1).max().unwrap();
        let need = most.saturating_sub(slack);
        let survey = |places: &[Vec<_>]| {
            let mut found = Vec::new();
            let visit = &mut |word, groups| {
                found.push((word, groups));
                need
            };
            Strings { places, span: 0..u128::MAX, need, visit, watch: &Watch::default() }.survey().unwrap();
            found
        };
        prop_assume!(case.secrets.len() > 1);
        at_every_level(|| {
            assert!(survey(&all_tiles(&case.secrets, length, 0..4)).iter().eq(all.iter().filter(|found| found.1 >= need)));
            assert_eq!(survey(&best_tiles(&case.secrets, length)).iter().map(|found| found.1).max(), Some(most));
        });
    }

    #[test]
    fn so_are_those_of_six_letters_from_a_whole_alphabet(secrets in words(6, 26, 300), first in 0..26_u128.pow(6) - 1500, slack in 0..12_usize) {
        let span = first..first + 1500;
        let spell = |number: u128| Word(std::array::from_fn(|at| if at < 6 { (number / 26_u128.pow(5 - at as u32) % 26) as u8 } else { 0 }));
        let case = Case { rule: Colouring::Positional, length: 6, secrets, guesses: span.clone().map(spell).collect() };
        prop_assume!(case.secrets.len() > 1);
        let all: Vec<_> = case.guesses.iter().map(|guess| (*guess, case.sizes(guess).len())).collect();
        let need = all.iter().map(|found| found.1).max().unwrap().saturating_sub(slack);
        let places = &all_tiles(&case.secrets, 6, 0..26);
        at_every_level(|| {
            let mut found = Vec::new();
            let visit = &mut |word, groups| {
                found.push((word, groups));
                need
            };
            Strings { places, span: span.clone(), need, visit, watch: &Watch::default() }.survey().unwrap();
            assert!(found.iter().eq(all.iter().filter(|found| found.1 >= need)));
        });
    }

    #[test]
    fn sieve_keeps_the_words_that_fit_any_feedback(case in cases(), code: u32) {
        let sieve = Sieve::new(&case.secrets, case.length);
        for guess in case.guesses.iter().take(8) {
            for feedback in [Feedback(code % PLACE[case.length]), case.feedback(guess, &case.secrets[0])] {
                let fits = |&index: &usize| case.feedback(guess, &case.secrets[index]) == feedback;
                assert!(sieve.fitting(case.rule, guess, feedback).iter().eq((0..case.secrets.len()).filter(fits)));
            }
        }
    }

    #[test]
    fn sweep_scores_every_letter(case in cases(), at: usize) {
        let (case, at) = (Case { rule: Colouring::Positional, ..case }, at % case.length);
        let of_size = (0..case.secrets.len() as u64 + 3).map(|size| size * (size + 7)).collect();
        let costs = GroupCosts { of_size, win: 3 };
        let scores = || Sweeper::new(&case.secrets, case.length, &costs).scores(&case.secrets[0], at).collect::<Vec<_>>();
        let mut word = case.secrets[0];
        let found = scores();
        for &(letter, score) in &found {
            word[at] = letter;
            assert_eq!(score, costs.sum(&case.sizes(&word), case.secrets.contains(&word)));
        }
        at_every_level(|| assert_eq!(scores(), found));
    }
}

/// Lists long enough to fill every histogram and more than one stripe of a table.
#[test]
fn the_paths_for_long_lists_agree_too() {
    for (length, count) in [(5, 40 * LANES), (6, 700), (7, 1700), (8, 5000)] {
        let word = |n: usize| {
            Word(std::array::from_fn(|at| {
                if at < length { (n * 7919 / 5_usize.pow(at as u32) % 5) as u8 } else { 0 }
            }))
        };
        let words: Vec<Word> = (0..count).map(word).collect();
        let case = Case {
            rule: Colouring::Counted,
            length,
            secrets: words.clone(),
            guesses: words[9..].to_vec(),
        };
        at_every_level(|| check_tally(&case));
        let case = Case { secrets: words[..30].to_vec(), ..case };
        if let Some(table) = table(case.rule, length, &words, words.clone()) {
            let mut found = Vec::new();
            let visit = &mut |_, groups| {
                found.push(groups);
                1
            };
            table.survey(&mut Survey::of_all(count, 1, visit), &(0..30).collect::<Vec<_>>());
            assert!(found.into_iter().eq(words.iter().map(|guess| case.sizes(guess).len())));
            at_every_level(|| check_hunts(&table, &words));
        }
    }
}

/// So many hunts at once that they go through the `table` of those `words` a block at a time.
fn check_hunts(table: &Table, words: &[Word]) {
    let sets: Vec<Vec<u32>> = (0..160).map(|at| (at * 10..at * 11 + 3).collect()).collect();
    let mut open = Bits::full(words.len());
    // Every kind of block: with both halves open, with one, and with neither.
    for (block, mask) in open.0.iter_mut().zip([!0, 0xff, 0xff << 40, 0].into_iter().cycle()) {
        *block &= mask;
    }
    let hunt = |set: &Vec<u32>| Hunt {
        secrets: set.clone().into(),
        open: open.clone(),
        groups: 0,
        found: None,
    };
    let mut hunts: Vec<Hunt> = sets.iter().map(hunt).collect();
    table.hunt(&mut hunts);
    for hunt in hunts.iter().step_by(23) {
        let secrets = hunt.secrets.iter().map(|&secret| words[secret as usize]).collect();
        let case = Case { rule: Colouring::Counted, length: 5, secrets, guesses: Vec::new() };
        let counts = open.iter().map(|at| (case.sizes(&words[at]).len(), Reverse(at)));
        assert_eq!(hunt.found.map(|at| (hunt.groups, Reverse(at))), counts.max());
    }
}
