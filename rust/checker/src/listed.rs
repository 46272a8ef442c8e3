//! Holding claims to every guess of a list.

use std::collections::HashMap;
use std::ops::Range;
use std::slice::from_ref;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use crate::game::{Feedback, Game, Word};
use crate::outcome::{Progress, Refusal};
use crate::reading::Claim;
use crate::rule::Book;

/// The guesses that go through the claims together.
const BATCH: usize = 16;
/// Where few repeats are needed, so many candidates for each nearly always have them.
const PER_REPEAT: usize = 24;

/// A guess of a batch.
struct Guess<'a> {
    word: &'a Word,
    /// The secret that it is, if any.
    secret: Option<u16>,
    /// Its place in the batch.
    place: usize,
    /// The boxes of its feedbacks.
    boxes: Range<usize>,
}

/// Some guesses, with a numbered *box* for each feedback that each can draw.
struct Batch<'a> {
    guesses: Vec<Guess<'a>>,
    /// For each secret, its box under each guess. Box 0 serves the places that a last batch lacks.
    box_of: Vec<[u32; BATCH]>,
    /// The feedback of each box.
    shown: Vec<Feedback>,
}

impl<'a> Batch<'a> {
    fn new(game: &Game, words: &'a [Word]) -> Self {
        let mut guesses = Vec::new();
        let mut shown = vec![0];
        let mut box_of = vec![[0; BATCH]; game.secrets.len()];
        for (place, word) in words.iter().enumerate() {
            let first = shown.len();
            let mut numbers = HashMap::new();
            for (secret, boxes) in game.secrets.iter().zip(&mut box_of) {
                let feedback = game.feedback(word, secret);
                boxes[place] = *numbers.entry(feedback).or_insert_with(|| {
                    shown.push(feedback);
                    shown.len() as u32 - 1
                });
            }
            let secret = game.secrets.iter().position(|secret| secret == word).map(|at| at as u16);
            guesses.push(Guess { word, secret, place, boxes: first..shown.len() });
        }
        Self { guesses, box_of, shown }
    }

    /// Checks a claim that counting settles at `needed` repeats: for a guess that cannot win, and
    /// for one that can. Nearly all the time goes into marking the boxes that are `used`.
    fn check(
        &self,
        book: &Book,
        claim: &Claim,
        needed: [usize; 2],
        used: &mut [bool],
    ) -> Result<(), Refusal> {
        let candidates = &claim.position.candidates;
        let hints = &claim.position.hints;
        let is_legal = |guess: &&Guess| book.game.allows(hints, guess.word);
        let mut legal = self.guesses.iter().filter(is_legal).peekable();
        if legal.peek().is_none() {
            return Ok(());
        }
        used.fill(false);
        let counted = &candidates[..candidates.len().min(PER_REPEAT * needed[0].max(needed[1]))];
        for &secret in counted {
            for number in self.box_of[usize::from(secret)] {
                used[number as usize] = true;
            }
        }
        for guess in legal {
            let groups: u16 = used[guess.boxes.clone()].iter().map(|&used| u16::from(used)).sum();
            let wins = guess.secret.is_some_and(|secret| candidates.binary_search(&secret).is_ok());
            if counted.len() - usize::from(groups) < needed[usize::from(wins)] {
                let graded =
                    candidates.iter().map(|&secret| (self.feedback(guess, secret), secret));
                book.check_graded(claim, from_ref(guess.word), graded.collect())?;
            }
        }
        Ok(())
    }

    fn feedback(&self, guess: &Guess, secret: u16) -> Feedback {
        self.shown[self.box_of[usize::from(secret)][guess.place] as usize]
    }
}

pub(crate) fn check(
    book: &Book,
    claims: &[&Claim],
    guesses: &[Word],
    progress: Progress,
) -> Result<(), Refusal> {
    let needed = |&claim| [false, true].map(|wins| book.repeats_needed(claim, wins));
    let needed: Vec<[usize; 2]> = claims.iter().map(needed).collect();
    let done = AtomicUsize::new(0);
    let check_batch = |words: &[Word]| {
        let batch = Batch::new(book.game, words);
        let mut used = vec![false; batch.shown.len()];
        for (claim, &needed) in claims.iter().zip(&needed) {
            batch.check(book, claim, needed, &mut used)?;
        }
        let goes_on = progress(done.fetch_add(words.len(), Relaxed), guesses.len());
        if goes_on { Ok(()) } else { Err(Refusal::stopped()) }
    };
    guesses.par_chunks(BATCH).map(check_batch).find_first(Result::is_err).unwrap_or(Ok(()))
}
