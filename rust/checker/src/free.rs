//! Holding claims to every string of letters.
//!
//! Under positional feedback, a letter in a place sorts the candidates into three classes whatever
//! the other letters are. If another letter there splits those classes further, or just the same,
//! it tells all that this one does, so this one need not be tried; but for the candidates, as they
//! can win.

use std::collections::BTreeSet;
use std::slice::from_ref;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use crate::game::Word;
use crate::outcome::{Progress, Refusal};
use crate::reading::Claim;
use crate::rule::Book;

/// A letter for one place, with the colour that each candidate gives it.
struct Tile {
    letter: char,
    colours: Vec<u8>,
}

impl Tile {
    /// Whether any two candidates that `other` tells apart, this does too.
    fn refines(&self, other: &Self) -> bool {
        let mut theirs_for = [None; 3];
        let mut pairs = self.colours.iter().zip(&other.colours);
        pairs.all(|(&ours, &theirs)| *theirs_for[usize::from(ours)].get_or_insert(theirs) == theirs)
    }
}

/// The tiles that must be tried in `place`. A letter that no candidate has tells nothing.
fn tiles(candidates: &[&Word], place: usize) -> Vec<Tile> {
    let letters: BTreeSet<char> = candidates.iter().copied().flatten().copied().collect();
    let mut kept: Vec<Tile> = Vec::new();
    for letter in letters {
        let colour =
            |word: &&Word| u8::from(word.contains(&letter)) + u8::from(word[place] == letter);
        let tile = Tile { letter, colours: candidates.iter().map(colour).collect() };
        if !kept.iter().any(|other| other.refines(&tile)) {
            kept.retain(|other| !tile.refines(other));
            kept.push(tile);
        }
    }
    kept
}

pub(crate) fn check(book: &Book, claims: &[&Claim], progress: Progress) -> Result<(), Refusal> {
    let done = AtomicUsize::new(0);
    let check_claim = |&claim: &&Claim| {
        let candidates: Vec<&Word> =
            claim.position.candidates.iter().map(|&one| book.game.secret(one)).collect();
        for word in &candidates {
            book.check_guesses(claim, from_ref(word))?;
        }
        let places: Vec<_> =
            (0..book.game.length()).map(|place| tiles(&candidates, place)).collect();
        let goes_on = &|| progress(done.load(Relaxed), claims.len());
        let strings =
            Strings { book, claim, places, needed: book.repeats_needed(claim, false), goes_on };
        strings.check(&mut Word::new(), &[(0..candidates.len() as u16).collect()])?;
        done.fetch_add(1, Relaxed);
        Ok(())
    };
    claims.par_iter().map(check_claim).find_first(Result::is_err).unwrap_or(Ok(()))
}

/// The strings that one claim is held to.
struct Strings<'a> {
    book: &'a Book<'a>,
    claim: &'a Claim,
    places: Vec<Vec<Tile>>,
    needed: usize,
    goes_on: &'a dyn Fn() -> bool,
}

impl Strings<'_> {
    /// Checks the strings that begin with `start`, whose letters sort the candidates into
    /// `classes`. A class of one is left out, as it has no repeat.
    fn check(&self, start: &mut Word, classes: &[Vec<u16>]) -> Result<(), Refusal> {
        let Some(tiles) = self.places.get(start.len()) else {
            return self.book.check_guesses(self.claim, from_ref(start));
        };
        let places_left = self.places.len() - start.len() - 1;
        if places_left >= 2 && !(self.goes_on)() {
            return Err(Refusal::stopped());
        }
        let most_groups = 3_usize.pow(places_left as u32);
        for tile in tiles.iter().filter(|tile| !self.is_settled(classes, tile, most_groups)) {
            let mut finer = Vec::new();
            for class in classes {
                for colour in 0..3 {
                    let members =
                        class.iter().filter(|&&at| tile.colours[usize::from(at)] == colour);
                    if members.clone().count() > 1 {
                        finer.push(members.copied().collect());
                    }
                }
            }
            start.push(tile.letter);
            self.check(start, &finer)?;
            start.pop();
        }
        Ok(())
    }

    /// Whether there are enough repeats after `tile`, even if the places left split each class into
    /// `most_groups`.
    fn is_settled(&self, classes: &[Vec<u16>], tile: &Tile, most_groups: usize) -> bool {
        let mut repeats = 0;
        for class in classes.iter().filter(|class| class.len() > most_groups) {
            let mut sizes = [0_usize; 3];
            for &at in class {
                sizes[usize::from(tile.colours[usize::from(at)])] += 1;
            }
            repeats += sizes.iter().map(|size| size.saturating_sub(most_groups)).sum::<usize>();
            if repeats >= self.needed {
                break;
            }
        }
        repeats >= self.needed
    }
}
