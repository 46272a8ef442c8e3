//! Holding claims to every guess of a list.
//!
//! Most guesses have so many *repeats*, candidates whose feedback another has too, that they need
//! no closer look. So repeats are counted three times: roughly for a whole batch of guesses, then
//! closely for each guess that is left, and at last exactly.

use std::array::from_fn;
use std::cmp::Reverse;
use std::ops::{Add, BitOr};
use std::slice::from_ref;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use crate::game::{Feedback, Game, Word};
use crate::outcome::{Progress, Refusal};
use crate::reading::Claim;
use crate::rule::Book;

/// The guesses that go through the claims together.
const BATCH: usize = 32;
/// Where few repeats are needed, so many candidates for each nearly always have them.
const PER_REPEAT: usize = 24;

/// A guess of a batch.
struct Guess<'a> {
    word: &'a Word,
    /// The secret that it is, if any.
    secret: Option<u16>,
    /// The feedback of each secret.
    shown: Vec<Feedback>,
    /// The place of that feedback among all that it can draw, the commonest first.
    ranks: Vec<u16>,
}

impl Guess<'_> {
    /// A number of repeats that it surely has among `secrets`. It is exact unless some have a
    /// feedback beyond its commonest 256.
    fn sure_repeats(&self, secrets: &[u16]) -> usize {
        let mut common = [0_u8; 256];
        let mut rare = 0;
        for &secret in secrets {
            match common.get_mut(usize::from(self.ranks[usize::from(secret)])) {
                Some(seen) => *seen = 1,
                None => rare += 1,
            }
        }
        let groups: u16 = common.into_iter().map(u16::from).sum();
        secrets.len() - usize::from(groups) - rare
    }
}

struct Batch<'a> {
    guesses: Vec<Guess<'a>>,
    /// For each secret and guess, a bit for its feedback if that is among the guess's 32 commonest.
    common: Vec<[u32; BATCH]>,
    /// For each secret and guess, one if it is not.
    rare: Vec<[u16; BATCH]>,
}

impl<'a> Batch<'a> {
    fn new(game: &Game, words: &'a [Word]) -> Self {
        let mut guesses = Vec::new();
        let mut common = vec![[0; BATCH]; game.secrets.len()];
        let mut rare = vec![[0; BATCH]; game.secrets.len()];
        for (place, word) in words.iter().enumerate() {
            let shown: Vec<_> = game.secrets.iter().map(|one| game.feedback(word, one)).collect();
            let mut secrets: Vec<usize> = (0..shown.len()).collect();
            secrets.sort_unstable_by_key(|&secret| shown[secret]);
            let mut groups: Vec<_> = secrets.chunk_by(|&a, &b| shown[a] == shown[b]).collect();
            groups.sort_by_key(|group| Reverse(group.len()));
            let mut ranks = vec![0; shown.len()];
            for (rank, group) in (0..=u16::MAX).zip(groups) {
                for &secret in group {
                    ranks[secret] = rank;
                    match 1_u32.checked_shl(rank.into()) {
                        Some(bit) => common[secret][place] = bit,
                        None => rare[secret][place] = 1,
                    }
                }
            }
            let secret = game.secrets.iter().position(|secret| secret == word).map(|at| at as u16);
            guesses.push(Guess { word, secret, shown, ranks });
        }
        Self { guesses, common, rare }
    }

    /// For each guess, a number of repeats that it surely has among `secrets`. Nearly all the time
    /// goes here, so each secret with a rare feedback is simply taken for a group of its own.
    fn sure_repeats(&self, secrets: &[u16]) -> [usize; BATCH] {
        let common = combined(&self.common, secrets, u32::bitor);
        let rare = combined(&self.rare, secrets, u16::add);
        let groups = |place: usize| common[place].count_ones() + u32::from(rare[place]);
        from_fn(|place| secrets.len() - groups(place) as usize)
    }

    /// Checks a claim that counting settles at `needed` repeats: for a guess that cannot win, and
    /// for one that can.
    fn check(&self, book: &Book, claim: &Claim, needed: [usize; 2]) -> Result<(), Refusal> {
        let candidates = &claim.position.candidates;
        let enough_for_any = needed[0].max(needed[1]);
        let counted = &candidates[..candidates.len().min(PER_REPEAT * enough_for_any)];
        for (guess, repeats) in self.guesses.iter().zip(self.sure_repeats(counted)) {
            if repeats >= enough_for_any || !book.game.allows(&claim.position.hints, guess.word) {
                continue;
            }
            let wins = guess.secret.is_some_and(|secret| candidates.binary_search(&secret).is_ok());
            let needed = needed[usize::from(wins)];
            let has_a_lower_like = || claim.symmetries().iter().any(|one| one.lowers(guess.word));
            if repeats < needed && !has_a_lower_like() && guess.sure_repeats(candidates) < needed {
                look_closer(book, claim, guess, needed)?;
            }
        }
        Ok(())
    }
}

/// For each guess, what the `rows` of some `secrets` come to together.
#[inline(never)] // Only on its own does it get whole vector instructions.
fn combined<T: Copy + Default>(
    rows: &[[T; BATCH]],
    secrets: &[u16],
    combine: impl Fn(T, T) -> T,
) -> [T; BATCH] {
    let mut all = [T::default(); BATCH];
    for &secret in secrets {
        let row = &rows[usize::from(secret)];
        all = from_fn(|place| combine(all[place], row[place]));
    }
    all
}

/// Counts the repeats of a guess exactly. If they are fewer than `needed`, it is held to the rule.
fn look_closer(book: &Book, claim: &Claim, guess: &Guess, needed: usize) -> Result<(), Refusal> {
    let grade = |&secret: &u16| (guess.shown[usize::from(secret)], secret);
    let mut graded: Vec<_> = claim.position.candidates.iter().map(grade).collect();
    graded.sort_unstable_by_key(|&(shown, secret)| u64::from(shown) << 16 | u64::from(secret));
    let repeats = graded.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
    if repeats >= needed {
        return Ok(());
    }
    book.check_graded(claim, from_ref(guess.word), &graded)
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
        for (claim, &needed) in claims.iter().zip(&needed) {
            batch.check(book, claim, needed)?;
        }
        let goes_on = progress(done.fetch_add(words.len(), Relaxed), guesses.len());
        if goes_on { Ok(()) } else { Err(Refusal::stopped()) }
    };
    guesses.par_chunks(BATCH).map(check_batch).find_first(Result::is_err).unwrap_or(Ok(()))
}
