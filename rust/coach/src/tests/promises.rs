//! What advice and reviews say, held to brute force and played out. The tuning is lowered, so that
//! these small games take the paths of large ones.

use std::collections::BTreeSet;
use std::sync::Arc;

use wordsieve_core::{Position, Watch, split};

use super::naive::{Case, NO_LIMIT, Naive, cases, for_each};
use crate::advice::Adviser;
use crate::advice::planning::Outcome;
use crate::beliefs::Vocabulary;
use crate::game::{Setting, Setup};
use crate::records::{Advice, Ask, Played, Suggestion};
use crate::review::Reviewer;
use crate::tuning::{Path, Tuning};

const NOISE: f64 = 1e-6;

/// As with over 700 secrets.
const MANY: Tuning = Tuning { provable: 4, sample: 6, rescored: 5, ..Tuning::USUAL };
/// As with over 4,000.
const VERY_MANY: Tuning = Tuning { very_many: 8, promising: 3, part_of_the_list: 4, ..MANY };

impl Tuning {
    /// With so many `steps` for each search.
    fn starved(self, steps: usize) -> Self {
        let rations = Self { proving: steps, planning: steps, saving: steps, ..self };
        Self { proof: steps, rivals: steps, safety: steps, ..rations }
    }
}

fn adviser(case: &Case) -> Adviser {
    let setup = Setup { limit: case.limit, ..Setup::named("words") };
    Adviser::new(Arc::new(Setting::new(case.start.clone(), setup).unwrap()))
}

/// Follows the advice against every secret.
struct Player {
    adviser: Adviser,
    naive: Naive,
    limit: Option<u32>,
    turns: Vec<Played>,
}

impl Player {
    fn play_all(case: &Case) {
        let adviser = adviser(case);
        let mut player =
            Self { adviser, naive: Naive::default(), limit: case.limit, turns: vec![] };
        player.play(&case.start);
    }

    fn turns_left(&self) -> u32 {
        self.limit.map_or(NO_LIMIT, |limit| limit.saturating_sub(self.turns.len() as u32))
    }

    /// Plays on from `position`, and gives the advice there and how the games ended.
    fn play(&mut self, position: &Position) -> (Advice, Outcome) {
        let game = position.game();
        let legal = position.legal_guesses();
        let tried = vec![game.spell(&legal[legal.len() / 2])];
        let ask = Ask { top: 3, tried, ..Ask::default() };
        let advice = self.adviser.advise(&self.turns, &ask, &Watch::default()).unwrap();
        self.check_figures(position, &advice);

        let best = &advice.suggestions[0];
        let played = self.follow(position, best);
        if advice.safe == Some(true) {
            assert_eq!(played.lost, 0, "a promised win was lost");
        }
        if advice.tried[0].safe == Some(true) && self.turns.is_empty() {
            assert_eq!(self.follow(position, &advice.tried[0]).lost, 0);
        }
        if self.turns_left() == 1 && position.size() > 1 {
            assert_eq!(advice.safe, Some(false));
            assert_eq!(
                position.weight_of(&game.word(&best.word).unwrap()),
                position.weights().max()
            );
        }
        (advice, played)
    }

    fn follow(&mut self, position: &Position, suggestion: &Suggestion) -> Outcome {
        let game = position.game();
        let guess = game.word(&suggestion.word).unwrap();
        let mut played = Outcome { lost: 0, guesses: position.weight() };
        for (feedback, group) in split(position, &guess) {
            if group.is_candidate(&guess) {
                continue;
            }
            let feedback = feedback.spell(game.length());
            self.turns.push(Played { guess: suggestion.word.clone(), feedback });
            let (next, later) = self.play(&group);
            self.turns.pop();
            assert!(suggestion.safe != Some(true) || next.safe == Some(true), "a promise lapsed");
            played.lost += later.lost;
            played.guesses += later.guesses;
        }
        if self.turns_left() == 0 {
            played.lost = position.weight();
        }
        played
    }

    /// No figure is better than the truth, and one that is called exact or proven is the truth.
    fn check_figures(&mut self, position: &Position, advice: &Advice) {
        let turns = self.turns_left();
        if turns == 0 {
            assert_eq!(advice.safe, Some(false));
            return;
        }
        let weight = position.weight() as f64;
        let optimum = self.naive.best(position, turns);
        assert!(advice.safe.is_none_or(|safe| safe == (optimum.lost == 0)));
        for one in advice.suggestions.iter().chain(&advice.tried) {
            let truth =
                self.naive.after(&position.game().word(&one.word).unwrap(), position, turns);
            let expected = truth.guesses as f64 / weight;
            let win_chance = 1.0 - truth.lost as f64 / weight;
            assert!(one.safe.is_none_or(|safe| safe == (truth.lost == 0)));
            assert!(one.win_chance.is_none_or(|chance| chance < win_chance + NOISE));
            assert!(one.safe != Some(true) || one.expected > expected - NOISE);
            if one.exact {
                assert!((one.expected - expected).abs() < NOISE);
                assert!(one.win_chance.is_none_or(|chance| chance > win_chance - NOISE));
            }
        }
        if advice.proven {
            assert_eq!(optimum.lost, 0);
            assert!(
                (advice.suggestions[0].expected - optimum.guesses as f64 / weight).abs() < NOISE
            );
        }
    }
}

fn assert_reaches(reached: &BTreeSet<Path>, wanted: &[Path]) {
    let missed: Vec<&Path> = wanted.iter().filter(|path| !reached.contains(path)).collect();
    assert!(missed.is_empty(), "no game took {missed:?}");
}

fn paths_of_games(tuning: Tuning) -> BTreeSet<Path> {
    tuning.paths_of(|| for_each(60, &cases(30), |case| Player::play_all(&case)))
}

#[test]
fn proven_advice_plays_out_as_it_says() {
    for_each(60, &cases(30), |case| {
        let adviser = adviser(&case);
        let mut player =
            Player { adviser, naive: Naive::default(), limit: case.limit, turns: vec![] };
        let (advice, outcome) = player.play(&case.start);
        let best = &advice.suggestions[0];
        let weight = case.start.weight() as f64;
        let won = 1.0 - outcome.lost as f64 / weight;
        assert!(best.exact && advice.proven == (outcome.lost == 0));
        assert!((best.expected - outcome.guesses as f64 / weight).abs() < NOISE);
        assert!((best.win_chance.unwrap_or(1.0) - won).abs() < NOISE);
    });
}

#[test]
fn promises_hold_with_too_many_secrets_for_a_proof() {
    use Path::{LastChance, NoProofTried, NoSafeGuess, SafeGuessSought, Sampled};
    let wanted = [NoProofTried, Sampled, LastChance, SafeGuessSought, NoSafeGuess];
    assert_reaches(&paths_of_games(MANY), &wanted);
}

#[test]
fn promises_hold_with_too_many_secrets_for_every_guess() {
    use Path::{GroupPlanned, LastChance, OnlyPromising, PartOfTheList, SafetyUnsettled};
    let wanted = [OnlyPromising, PartOfTheList, LastChance, GroupPlanned, SafetyUnsettled];
    assert_reaches(&paths_of_games(VERY_MANY), &wanted);
}

#[test]
fn promises_hold_when_the_work_runs_out() {
    use Path::{GreedyPlan, GroupSaved, PromiseKept, ProofGivenUp, SafetyUnsettled};
    let mut reached = paths_of_games(Tuning::USUAL.starved(0));
    reached.extend(paths_of_games(Tuning::USUAL.starved(20)));
    reached.extend(paths_of_games(Tuning { safety: Tuning::USUAL.safety, ..MANY.starved(0) }));
    // A greedy plan seldom loses a small game that can be won, so this takes more games.
    let only_saving = Tuning { saving: Tuning::USUAL.saving, ..Tuning::USUAL.starved(0) };
    let many_games = || for_each(250, &cases(40), |case| Player::play_all(&case));
    reached.extend(only_saving.paths_of(many_games));
    assert_reaches(&reached, &[ProofGivenUp, GreedyPlan, GroupSaved, SafetyUnsettled, PromiseKept]);
}

/// Guesses the last candidate until it has found the first.
fn careless_game(start: &Position) -> Vec<String> {
    let game = start.game();
    let mut position = start.clone();
    let mut guesses = Vec::new();
    while let Some(guess) = position.candidates().last().copied() {
        guesses.push(game.spell(&guess));
        if guess == game.secrets()[0] {
            break;
        }
        position = position.after(&guess, game.feedback(&guess, &game.secrets()[0]));
    }
    guesses
}

#[test]
fn a_game_takes_the_best_mean_plus_what_skill_cost_less_what_luck_saved() {
    for_each(60, &cases(30), |case| {
        let adviser = adviser(&Case { limit: None, ..case.clone() });
        let guesses = careless_game(&case.start);
        let reviewer = Reviewer::new(&adviser, Vocabulary::Any);
        let review = reviewer.review(&guesses, None, &Watch::default()).unwrap();
        let optimum = Naive::default().best(&case.start, NO_LIMIT);
        let mean = optimum.guesses as f64 / case.start.weight() as f64;
        assert!((mean + review.cost - review.gain - guesses.len() as f64).abs() < NOISE);
    });
}

#[test]
fn a_review_of_a_large_game_is_whole_even_past_the_last_turn() {
    let reached = VERY_MANY.starved(20).paths_of(|| {
        for_each(60, &cases(30), |case| {
            let adviser = adviser(&case);
            let guesses = careless_game(&case.start);
            let reviewer = Reviewer::new(&adviser, Vocabulary::Any);
            let review = reviewer.review(&guesses, None, &Watch::default()).unwrap();
            assert_eq!(review.won, guesses.len() as u32 <= case.limit.unwrap_or(NO_LIMIT));
            assert_eq!(review.ours.last(), guesses.last());
            for turn in &review.turns {
                assert!(turn.cost >= 0.0 && (0.0..1.0 + NOISE).contains(&turn.luck));
            }
        });
    });
    assert_reaches(&reached, &[Path::PartOfTheList, Path::LastChance]);
}
