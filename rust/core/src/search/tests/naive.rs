//! Small generated games, and a solver that tries everything and shares nothing with the search.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::rules::{Colouring, Mode};
use crate::search::Objective;

/// Games won in one guess, in two, and so on.
pub type Histogram = Vec<u32>;

#[derive(Debug, Clone)]
pub struct Case {
    pub secrets: Vec<String>,
    pub others: Vec<String>,
    pub rule: Colouring,
    pub mode: Mode,
    pub objective: Objective,
    pub limit: Option<u32>,
}

pub fn feedback(rule: Colouring, guess: &str, secret: &str) -> Vec<u8> {
    let pairs = || guess.chars().zip(secret.chars());
    let mut spare: Vec<char> = pairs().filter(|(g, s)| g != s).map(|(_, s)| s).collect();
    let colour = |(letter, actual)| match rule {
        _ if letter == actual => 2,
        Colouring::Positional => u8::from(secret.contains(letter)),
        Colouring::Counted => {
            let found = spare.iter().position(|&other| other == letter);
            u8::from(found.map(|at| spare.remove(at)).is_some())
        }
    };
    pairs().map(colour).collect()
}

fn obeys(rule: Colouring, word: &str, guess: &str, colours: &[u8]) -> bool {
    let tiles = || guess.chars().zip(colours.iter().copied());
    tiles().zip(word.chars()).all(|((letter, colour), now)| {
        let shown = tiles().filter(|&(other, colour)| other == letter && colour > 0).count();
        let least = if rule == Colouring::Counted { shown } else { shown.min(1) };
        (colour < 2 || letter == now) && word.matches(letter).count() >= least
    })
}

pub type Memo<'a> = HashMap<(Vec<&'a str>, Vec<&'a str>, u32), Option<Histogram>>;

impl Case {
    pub fn pool(&self) -> Vec<&str> {
        let words = self.secrets.iter().chain(&self.others).map(String::as_str);
        words.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Whether `word` may be played after `guess` drew `colours`.
    pub fn allows(&self, word: &str, guess: &str, colours: &[u8]) -> bool {
        match self.mode {
            Mode::Normal => true,
            Mode::Hard => obeys(self.rule, word, guess, colours),
            Mode::Strict => feedback(self.rule, guess, word) == colours,
        }
    }

    /// Sorts histograms, best first.
    pub fn key(&self, histogram: &[u32]) -> (usize, Vec<u32>) {
        match self.objective {
            Objective::Worst => (histogram.len(), histogram.iter().rev().copied().collect()),
            _ => (0, vec![(1..).zip(histogram).map(|(n, count)| n * count).sum()]),
        }
    }

    pub fn best<'a>(
        &self,
        secrets: &[&'a str],
        pool: &[&'a str],
        turns: u32,
        memo: &mut Memo<'a>,
    ) -> Option<Histogram> {
        let turns = turns.min(secrets.len() as u32);
        let position = (secrets.to_vec(), pool.to_vec(), turns);
        if !memo.contains_key(&position) {
            let tried =
                pool.iter().filter_map(|guess| self.after(guess, secrets, pool, turns, memo));
            let best = tried.min_by_key(|histogram| self.key(histogram));
            memo.insert(position.clone(), best);
        }
        memo[&position].clone()
    }

    pub fn after<'a>(
        &self,
        guess: &str,
        secrets: &[&'a str],
        pool: &[&'a str],
        turns: u32,
        memo: &mut Memo<'a>,
    ) -> Option<Histogram> {
        let mut groups: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            groups.entry(feedback(self.rule, guess, secret)).or_default().push(secret);
        }
        let turns = turns.checked_sub(1)?;
        let mut histogram = vec![u32::from(secrets.contains(&guess))];
        for (colours, group) in groups {
            let legal = |word: &&str| self.allows(word, guess, &colours);
            let pool: Vec<&str> = pool.iter().copied().filter(legal).collect();
            let below = self.best(&group, &pool, turns, memo)?;
            histogram.resize(histogram.len().max(below.len() + 1), 0);
            histogram[1..].iter_mut().zip(below).for_each(|(sum, count)| *sum += count);
        }
        Some(histogram)
    }

    /// Every opener that has a tree, best first and then alphabetically.
    pub fn ranking(&self) -> Vec<((usize, Vec<u32>), &str)> {
        let pool = self.pool();
        let mut memo = Memo::new();
        let secrets: Vec<&str> = self.secrets.iter().map(String::as_str).collect();
        let turns = self.limit.unwrap_or(u32::MAX);
        let cost =
            |&word| Some((self.key(&self.after(word, &secrets, &pool, turns, &mut memo)?), word));
        pool.iter().filter_map(cost).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The histogram of a tree, which must be legal.
    pub fn replay(&self, tree: &[Vec<String>]) -> Histogram {
        let mut histogram = Vec::new();
        let mut played = BTreeMap::new();
        assert!(tree.iter().map(|path| path.last().unwrap()).eq(&self.secrets));
        for (path, secret) in tree.iter().zip(&self.secrets) {
            let mut history: Vec<(&str, Vec<u8>)> = Vec::new();
            for guess in path {
                assert_eq!(*played.entry(history.clone()).or_insert(guess), guess);
                assert!(history.iter().all(|(old, colours)| self.allows(guess, old, colours)));
                history.push((guess, feedback(self.rule, guess, secret)));
            }
            histogram.resize(histogram.len().max(path.len()), 0);
            histogram[path.len() - 1] += 1;
        }
        assert!(histogram.len() as u32 <= self.limit.unwrap_or(u32::MAX));
        histogram
    }
}

/// Up to `most` random secrets, a one-letter family, and some other guesses.
pub fn cases(most: usize) -> impl Strategy<Value = Case> {
    let lists = (
        prop_oneof![3 => 2..6_usize, 1 => 6..9_usize, 1 => Just(11)],
        proptest::char::range('c', 'k'),
    )
        .prop_flat_map(move |(length, last)| {
            let word =
                move || vec(proptest::char::range('a', last), length).prop_map(String::from_iter);
            let family = (word(), 0..length, btree_set(proptest::char::range('a', 'k'), 0..8));
            (vec(word(), 1..most), family, vec(word(), 0..12)).prop_map(
                |(mut secrets, (stem, at, letters), others)| {
                    secrets.extend(
                        letters
                            .iter()
                            .map(|letter| format!("{}{letter}{}", &stem[..at], &stem[at + 1..])),
                    );
                    (Vec::from_iter(BTreeSet::from_iter(secrets)), others)
                },
            )
        });
    let rule = prop_oneof![Just(Colouring::Counted), Just(Colouring::Positional)];
    let mode = prop_oneof![2 => Just(Mode::Normal), 1 => Just(Mode::Hard), 1 => Just(Mode::Strict)];
    let objective = prop_oneof![Just(Objective::Total), Just(Objective::Worst)];
    (lists, rule, mode, objective, proptest::option::weighted(0.7, 1..7_u32)).prop_map(
        |((secrets, others), rule, mode, objective, limit)| Case {
            secrets,
            others,
            rule,
            mode,
            objective,
            limit,
        },
    )
}

/// A game over a few letters in which every string is listed as a guess.
pub fn cases_with_all_strings() -> impl Strategy<Value = Case> {
    let small = [(2, 'e'), (3, 'd'), (3, 'e'), (4, 'd'), (5, 'c')];
    let shapes =
        prop_oneof![10 => select(small.to_vec()), 1 => Just((6, 'c')), 1 => Just((2, 'z'))];
    let secrets = shapes.prop_flat_map(|(length, last)| {
        btree_set(vec(proptest::char::range('a', last), length).prop_map(String::from_iter), 1..24)
    });
    (secrets, cases(2)).prop_map(|(secrets, case)| {
        let letters: BTreeSet<char> = secrets.iter().flat_map(|word| word.chars()).collect();
        let longer = |words: Vec<String>, _| {
            words
                .iter()
                .flat_map(|word| letters.iter().map(move |letter| format!("{word}{letter}")))
                .collect()
        };
        let others = secrets.first().unwrap().chars().fold(vec![String::new()], longer);
        Case {
            secrets: Vec::from_iter(secrets),
            others,
            rule: Colouring::Positional,
            mode: Mode::Normal,
            ..case
        }
    })
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
