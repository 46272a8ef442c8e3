//! Estimating the misses to come, one guess ahead.
//!
//! The estimate is the mean of the misses for a board of each size. So its mean over all the
//! colours that the boards can show takes one pass over each board.

use std::sync::Arc;

use parking_lot::Mutex;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::position::Stack;
use crate::error::Stopped;
use crate::kernels::any::Tally;
use crate::rules::{Columns, Position, Word};
use crate::watch::Watch;

/// The guesses in one job for a thread.
const JOB: usize = 512;
const MEMO_BYTES: usize = 128 << 20;
/// Weights slow the kernels, so to sift many guesses, this many words of a board stand for all.
const SIFTED: usize = 800;
/// The closer estimate compares words in pairs, so it takes at most so many of a board.
const COMPARED: usize = 4000;
/// The words that stand for those that will be played on other boards.
pub(crate) const LATER: usize = 32;

/// The misses to come if every board has so many words: a fit to games on `wordle` with two to
/// eight boards. It uses no logarithm, whose last digit differs between machines.
fn misses_for(words: f32) -> f32 {
    2.35 * (1.0 - 1.0 / words.sqrt())
}

fn chances(board: &Position) -> Vec<f64> {
    let total = board.weights().sum::<u64>() as f64;
    board.weights().map(|weight| weight as f64 / total).collect()
}

/// The mean misses that each of `guesses` leaves on a board.
fn board_misses(board: &Position, guesses: &[Word], watch: &Watch) -> Result<Vec<f32>, Stopped> {
    let (game, count) = (board.game(), board.candidates.len());
    let (columns, chances) = (Columns::new(board.candidates(), game.length), chances(board));
    let of_size: Vec<f32> =
        (1..=count).map(|size| misses_for(size as f32) * size as f32 / count as f32).collect();
    let left = |tally: &mut Tally, guess: &Word| {
        if !game.is_weighted() {
            let sizes = tally.sizes(game.rule, guess, &columns).iter();
            return sizes.map(|&size| of_size[size as usize - 1]).sum();
        }
        // A group counts as so many equally likely words that two draws agree as often.
        tally.grade(game.rule, guess, &columns);
        let loads = tally.loads(&chances).iter();
        loads.map(|&[sum, squares]| misses_for((sum * sum / squares) as f32) * sum as f32).sum()
    };
    let mut found = vec![0.0; guesses.len()];
    if count > 1 {
        found.par_chunks_mut(JOB).zip(guesses.par_chunks(JOB)).try_for_each(
            |(found, guesses)| {
                Tally::with(|tally| {
                    found
                        .iter_mut()
                        .zip(guesses)
                        .for_each(|(one, guess)| *one = left(tally, guess));
                });
                watch.check()
            },
        )?;
    }
    Ok(found)
}

/// The same after one of `later` as well. It is higher where the words of a group are so much alike
/// that a word played for another board will seldom tell them apart.
fn lasting_misses(board: &Position, guesses: &[Word], later: &[Word; LATER]) -> Vec<f32> {
    let (game, chances) = (board.game(), chances(board));
    let (columns, numbers) = (
        Columns::new(board.candidates(), game.length),
        (0..chances.len() as u32).collect::<Vec<_>>(),
    );
    let (mut answers, mut members) = (vec![[0_u8; LATER]; chances.len()], Vec::new());
    Tally::with(|tally| {
        for (at, word) in later.iter().enumerate() {
            tally.grade(game.rule, word, &columns);
            answers
                .iter_mut()
                .zip(tally.pattern())
                .for_each(|(answers, group)| answers[at] = group as u8);
        }
        let mut left = |guess| {
            tally.grade(game.rule, guess, &columns);
            let mut sum = 0.0;
            for (_, group) in tally.groups(&numbers, 2, &mut members) {
                let group = || {
                    members[group.clone()]
                        .iter()
                        .map(|&word| (&answers[word as usize], chances[word as usize] as f32))
                };
                for (ours, chance) in group() {
                    let alike = |theirs: &[u8; LATER]| {
                        ours.iter().zip(theirs).map(|(a, b)| u8::from(a == b)).sum::<u8>()
                    };
                    let together: f32 =
                        group().map(|(theirs, chance)| f32::from(alike(theirs)) * chance).sum();
                    sum += chance * misses_for(together / LATER as f32 / chance);
                }
            }
            sum
        };
        guesses.iter().map(&mut left).collect()
    })
}

/// The misses after every listed guess, by a board's candidates. In many games with one opener, the
/// second guess meets the same few boards again and again.
#[derive(Debug, Default)]
pub(crate) struct Memo(Mutex<FxHashMap<Vec<u32>, Arc<[f32]>>>);

/// For each of `guesses`, the estimated misses from here on, its own included. With a `memo`,
/// they must be all the listed guesses.
pub(crate) fn estimates(
    stacks: &[Stack],
    guesses: &[Word],
    memo: Option<&Memo>,
    watch: &Watch,
) -> Result<Vec<f32>, Stopped> {
    let of_class = |stack: &Stack| {
        let key = &stack.position.candidates;
        if let Some(known) = memo.and_then(|memo| memo.0.lock().get(key).cloned()) {
            return Ok(known);
        }
        let is_slow = guesses.len() > SIFTED && stack.position.game.is_weighted();
        let board = stack.position.thinned(if is_slow { SIFTED } else { usize::MAX });
        let found: Arc<[f32]> = board_misses(&board, guesses, watch)?.into();
        let kept = memo.map(|memo| memo.0.lock());
        if let Some(mut kept) = kept.filter(|kept| kept.len() * size_of_val(&*found) < MEMO_BYTES) {
            kept.insert(key.clone(), found.clone());
        }
        Ok(found)
    };
    Ok(misses(stacks, guesses, &stacks.iter().map(of_class).collect::<Result<Vec<_>, _>>()?))
}

/// As [`estimates`], but better for comparing guesses, and far slower. It supposes that one of
/// `later` is played next or, if there are none, a candidate of another board.
pub(crate) fn closer_estimates(stacks: &[Stack], guesses: &[Word], later: &[Word]) -> Vec<f32> {
    let of_class = |stack: &Stack| {
        let is_other =
            |other: &&Stack| !std::ptr::eq(*other, stack) || stack.boards > 1 || stacks.len() == 1;
        let others: Vec<&Stack> = stacks.iter().filter(is_other).collect();
        let pick = |at: usize| {
            let board = &others[at % others.len()].position;
            let candidate = board.candidates[board.candidates.len() * at / LATER];
            if later.is_empty() {
                board.game.secrets[candidate as usize]
            } else {
                later[at % later.len()]
            }
        };
        // About half of those misses remain.
        lasting_misses(&stack.position.thinned(COMPARED), guesses, &std::array::from_fn(pick))
            .iter()
            .map(|misses| 2.0 * misses)
            .collect()
    };
    misses(stacks, guesses, &stacks.iter().map(of_class).collect::<Vec<_>>())
}

/// The misses of each guess, from those that it leaves on the boards of each stack.
fn misses(stacks: &[Stack], guesses: &[Word], board_misses: &[Arc<[f32]>]) -> Vec<f32> {
    let mut candidates = FxHashMap::default();
    for (number, stack) in stacks.iter().enumerate() {
        let chances = chances(&stack.position).into_iter().map(|chance| (number, chance as f32));
        candidates.extend(stack.position.candidates().zip(chances));
    }
    let boards = stacks.iter().map(|stack| stack.boards as f32).sum::<f32>();
    let estimate = |(at, guess)| {
        let sum: f32 = stacks
            .iter()
            .zip(board_misses)
            .map(|(stack, board_misses)| stack.boards as f32 * board_misses[at])
            .sum();
        let Some(&(number, chance)) = candidates.get(guess) else { return 1.0 + sum / boards };
        // A win is no miss, and leaves the other boards to share their misses among fewer.
        let (chance, others) =
            ((chance * stacks[number].boards as f32).min(1.0), sum - board_misses[number][at]);
        1.0 + sum / boards + chance * (others / (boards - 1.0).max(1.0) - others / boards - 1.0)
    };
    guesses.iter().enumerate().map(estimate).collect()
}
