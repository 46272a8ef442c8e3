//! Holding claims to every string of letters: the candidates, which can win, and each string of
//! the tiles that no other tile refines.

use std::slice::from_ref;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use crate::game::Word;
use crate::outcome::{Progress, Refusal};
use crate::reading::Claim;
use crate::rule::Book;
use crate::tiles::{Endings, Part, Tile, taken_out};

pub(crate) fn check(book: &Book, claims: &[&Claim], progress: Progress) -> Result<(), Refusal> {
    let done = AtomicUsize::new(0);
    let length = book.game.length();
    let check_claim = |&claim: &&Claim| {
        let candidates: Vec<&Word> =
            claim.position.candidates.iter().map(|&one| book.game.secret(one)).collect();
        for word in &candidates {
            book.check_guesses(claim, from_ref(word))?;
        }
        let places: Vec<_> = (0..length).map(|place| Tile::all(&candidates, place)).collect();
        let (first, last) = places.split_at(length.saturating_sub(2).max(1));
        let strings = Strings {
            book,
            claim,
            needed: book.repeats_needed(claim, false),
            endings: Endings::all(last, candidates.len()),
            goes_on: &|| progress(done.load(Relaxed), claims.len()),
        };
        strings.check(&Part::empty(candidates.len()), first)?;
        done.fetch_add(1, Relaxed);
        Ok(())
    };
    claims.par_iter().map(check_claim).find_first(Result::is_err).unwrap_or(Ok(()))
}

/// The strings that one claim is held to.
struct Strings<'a> {
    book: &'a Book<'a>,
    claim: &'a Claim,
    /// With so many repeats, a string needs no closer look.
    needed: usize,
    endings: Vec<Endings>,
    goes_on: &'a dyn Fn() -> bool,
}

impl Strings<'_> {
    /// Checks each string of `start`, a tile for each of `places`, and an ending.
    fn check(&self, start: &Part, places: &[Vec<Tile>]) -> Result<(), Refusal> {
        // Each place left splits a class into three at most.
        let most_groups = 3_usize.pow((self.book.game.length() - start.letters.len()) as u32);
        let sure_repeats = |class: &&[_]| class.len().saturating_sub(most_groups);
        if start.classes().iter().map(sure_repeats).sum::<usize>() >= self.needed {
            return Ok(());
        } else if !(self.goes_on)() {
            return Err(Refusal::stopped());
        }
        match places {
            [tiles] => self.finish(start, tiles),
            _ => places[0].iter().try_for_each(|tile| self.check(&start.with(tile), &places[1..])),
        }
    }

    /// The same with one place left. Its tile spares at most a repeat for each candidate that it
    /// takes out of its class, so the repeats without it settle most strings.
    fn finish(&self, start: &Part, tiles: &[Tile]) -> Result<(), Refusal> {
        let classes = start.classes();
        let fewest = |endings: &Endings| endings.repeats(&classes).into_iter().fold(!0, u16::min);
        let without: Vec<u16> = self.endings.iter().map(fewest).collect();
        for tile in tiles {
            let enough = self.needed + taken_out(&classes, tile);
            let all = self.endings.iter().zip(&without);
            let mut open = all.filter(|(_, fewest)| usize::from(**fewest) < enough).peekable();
            if open.peek().is_some() {
                self.check_endings(&start.with(tile), open.map(|(endings, _)| endings))?;
            }
        }
        Ok(())
    }

    fn check_endings<'e>(
        &self,
        start: &Part,
        open: impl Iterator<Item = &'e Endings>,
    ) -> Result<(), Refusal> {
        let classes = start.classes();
        for endings in open {
            for (ending, repeats) in endings.letters.iter().zip(endings.repeats(&classes)) {
                if usize::from(repeats) < self.needed {
                    let string = [&start.letters[..], ending].concat();
                    self.book.check_guesses(self.claim, &[string])?;
                }
            }
        }
        Ok(())
    }
}
