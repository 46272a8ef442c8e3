//! Each bound against the true optimum.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::naive::{Case, Histogram, Memo, cases, feedback, seeded};
use super::weights::{Naive, Outcome, weights};
use crate::search::basics::cost::{Cost, Objective, Total, Weighted, Worst};
use crate::search::basics::node::{Secrets, Turns};
use crate::search::bounds::formulas::{
    Bound, Stage, candidate_bound, chain_bound, family_bound, groups_bound, groups_needed,
    layered_bound, pair_bound, size_bound, split_bound, survey_bound,
};

fn cost<C: Cost>(histogram: Option<Histogram>, turns: Turns) -> C {
    let games = |(length, count): (u32, u32)| C::games(count.into(), length);
    histogram.map_or(C::IMPOSSIBLE, |counts| {
        (turns.played + 1..).zip(counts).map(games).fold(C::ZERO, |sum, more| sum + more)
    })
}

fn assert_holds<C: Cost>(bound: Bound<C>, optimum: C) {
    assert!(bound.cost <= optimum && (bound.stage != Stage::Exact || bound.cost == optimum));
}

/// The groups that `guess` makes of the secrets with those `numbers`, each with whether it is a win.
fn groups(case: &Case, guess: &str, numbers: impl Iterator<Item = u32>) -> Vec<(Vec<u32>, bool)> {
    let mut groups: BTreeMap<_, Vec<u32>> = BTreeMap::new();
    for number in numbers {
        let colours = feedback(case.rule, guess, &case.secrets[number as usize]);
        groups.entry(colours).or_default().push(number);
    }
    let win = feedback(case.rule, guess, guess);
    groups.into_iter().map(|(colours, group)| (group, colours == win)).collect()
}

fn is_chain(secrets: &[&str]) -> bool {
    let differs =
        |at: &usize| secrets.iter().any(|word| word.as_bytes()[*at] != secrets[0].as_bytes()[*at]);
    (0..secrets[0].len()).filter(differs).count() == 1
}

fn check<C: Cost>(case: &Case, played: u32, part: usize) {
    let left = case.limit.unwrap_or(20);
    let turns = Turns { played, limit: played + left };
    let pool = case.pool();
    let mut memo = Memo::new();
    let secrets: Vec<&str> = case.secrets.iter().map(String::as_str).collect();
    let size = secrets.len();
    let optimum = cost(case.best(&secrets, &pool, left, &mut memo), turns);
    let mut splits = BTreeSet::new();
    for guess in &pool {
        let groups: BTreeSet<_> =
            secrets.iter().map(|word| feedback(case.rule, guess, word)).collect();
        let groups = groups.len();
        let wins = secrets.contains(guess);
        let actual: C = cost(case.after(guess, &secrets, &pool, left, &mut memo), turns);
        assert!(split_bound::<C>(Secrets::alike(size), turns, groups, wins) <= actual);
        splits.insert((groups, wins));
    }
    let &(most, wins) = splits.last().unwrap();
    assert!(size_bound::<C>(Secrets::alike(size), turns, most) <= optimum);
    assert_holds(survey_bound(Secrets::alike(size), turns, most, wins), optimum);
    let best_candidate = splits.iter().rfind(|split| split.1).unwrap().0;
    assert_holds(candidate_bound(Secrets::alike(size), turns, best_candidate), optimum);
    for guess in &pool {
        let groups = groups(case, guess, 0..size as u32);
        let sizes = groups.iter().map(|(group, wins)| (Secrets::alike(group.len()), *wins));
        let actual: C = cost(case.after(guess, &secrets, &pool, left, &mut memo), turns);
        assert!(groups_bound::<C>(sizes, turns, most).min(C::IMPOSSIBLE) <= actual);
    }
    if is_chain(&secrets) {
        assert_holds(chain_bound(Secrets::alike(size), turns, most), optimum);
    }
    if part < size {
        let family = cost(case.best(&secrets[..part], &pool, left, &mut memo), turns);
        assert_holds(family_bound(family, Secrets::alike(size - part), turns), optimum);
    }
}

/// The first two words of the pool are played whatever their colours.
fn check_pair(case: &Case) {
    let pool = case.pool();
    let mut memo = Memo::new();
    let limit = 20;
    let secrets = || case.secrets.iter().map(String::as_str);
    let Some(pair) = pool.get(..2) else { return };
    let colours = |secret| [0, 1].map(|at| feedback(case.rule, pair[at], secret));
    let mut groups: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for secret in secrets() {
        groups.entry(colours(secret)).or_default().push(secret);
    }
    let mut actual = Total::ZERO;
    for group in groups.values() {
        let played = pair.iter().position(|word| group.contains(word)).unwrap_or(2) as u32;
        let histogram = case.best(group, &pool, limit, &mut memo);
        actual = actual + cost(histogram, Turns { played, limit });
    }
    let all = Secrets::alike(secrets().count());
    let turns = Turns { played: 0, limit };
    assert!(pair_bound::<Total>(all, turns, groups.len()) <= actual);
}

fn check_weighted(case: &Case, weights: &[u64], heavy: usize) {
    let turns = Turns { played: 0, limit: case.limit.unwrap_or(20) };
    let pool = case.pool();
    let mut naive = Naive::new(case, weights, Vec::new());
    let words: Vec<&str> = case.secrets.iter().map(String::as_str).collect();
    let mut numbers: Vec<u32> = (0..words.len() as u32).collect();
    numbers.sort_by_key(|&number| Reverse(weights[number as usize]));
    let all = Secrets { size: words.len(), numbers: &numbers, weights };
    let heavy = 1 + heavy % all.size;
    let cost = |outcome: Outcome| match outcome.lost {
        0 => Weighted::games(outcome.guesses, 1),
        _ => Weighted::IMPOSSIBLE,
    };
    let split = |guess: &str, count: usize| groups(case, guess, numbers[..count].iter().copied());
    let most_of = |guesses: &[&str]| guesses.iter().map(|word| split(word, all.size).len()).max();
    let most = most_of(&pool).unwrap();
    for guess in &pool {
        let actual = cost(naive.after(guess, &words, &pool, turns.limit));
        let groups = split(guess, all.size);
        let wins = words.contains(guess);
        assert!(split_bound::<Weighted>(all, turns, groups.len(), wins) <= actual);
        let known = groups
            .iter()
            .map(|(numbers, wins)| (Secrets { size: numbers.len(), numbers, weights }, *wins));
        assert!(groups_bound::<Weighted>(known, turns, most).min(Weighted::IMPOSSIBLE) <= actual);
        let layers = [split(guess, heavy).len(), most];
        assert!(layered_bound::<Weighted>(all, turns, heavy, layers, wins) <= actual);
    }
    let optimum = cost(naive.best(&words, &pool, turns.limit));
    assert!(size_bound::<Weighted>(all, turns, most) <= optimum);
    assert_holds(survey_bound(all, turns, most, false), optimum);
    assert_holds(candidate_bound(all, turns, most_of(&words).unwrap()), optimum);
    if is_chain(&words) {
        assert_holds(chain_bound(all, turns, most), optimum);
    }
}

/// Games whose secrets differ in their first letter alone.
fn families() -> impl Strategy<Value = Case> {
    cases(12).prop_map(|case| {
        let stem = &case.secrets[0][1..];
        let secrets = case.secrets.iter().map(|word| format!("{}{stem}", &word[..1]));
        Case { secrets: secrets.collect::<BTreeSet<_>>().into_iter().collect(), ..case.clone() }
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_bound_is_above_the_optimum(case in prop_oneof![cases(12), families()], played in 0..4_u32, part in 1..8_usize) {
        match case.objective {
            Objective::Worst => check::<Worst>(&case, played, part),
            _ => check::<Total>(&case, played, part),
        }
    }

    #[test]
    fn nor_for_two_fixed_guesses(case in cases(12)) {
        check_pair(&case);
    }

    #[test]
    fn nor_with_weights(case in prop_oneof![cases(12), families()], weights in weights(), heavy: usize) {
        check_weighted(&case, &weights, heavy);
    }
}

fn check_order<C: Cost>(size: usize, turns: Turns) {
    let bound = |groups, wins| split_bound::<C>(Secrets::alike(size), turns, groups, wins);
    let by_merit: Vec<C> = (1..=size).flat_map(|n| [bound(n, false), bound(n, true)]).collect();
    assert!(by_merit.iter().rev().is_sorted());
    for bar in by_merit.iter().flat_map(|&cost| [cost, cost.next()]) {
        let fewest = (2..=size).find(|&groups| bound(groups, false) < bar);
        assert_eq!(groups_needed(Secrets::alike(size), turns, bar), fewest.unwrap_or(size + 1));
    }
}

#[test]
fn more_groups_never_raise_the_split_bound_however_few_turns_are_left() {
    for (size, played, left) in (0..12 * 3 * 5).map(|n| (1 + n as usize / 15, n / 5 % 3, n % 5)) {
        let turns = Turns { played, limit: played + left };
        check_order::<Total>(size, turns);
        check_order::<Worst>(size, turns);
    }
}
