//! The question behind proofs, plans, ranks and advice: what do these guesses cost at this
//! position, under this bar, with this much work?

use std::ops::Range;

use super::basics::breadth::Effort;
use super::basics::cost::{Cost, Price};
use super::engine::context::Search;
use super::minimiser::Minimiser;
use super::place::Place;
use super::race::guesses::{Entrant, Race};
use super::race::leaders::Leaders;
use crate::error::{Error, Stopped};
use crate::offers::Guess;
use crate::watch::{Ration, Watch};

/// The guesses to compare.
#[derive(Debug, Clone)]
pub enum Entrants<'a> {
    /// These, for as long as it takes.
    These(&'a [Entrant]),
    /// These in order, for as long as so many steps of work last. That work keeps to one thread,
    /// so that it gets equally far on every machine.
    Rationed(&'a [Entrant], usize),
    /// All, of which only a best one is wanted. This is far quicker than naming each.
    Best,
    /// The free guesses at these places, counting in alphabetical order.
    Strings(Range<u128>),
    /// These openings of several guesses, at the root. Not for hard mode.
    Openings(&'a [Vec<Guess>]),
    /// The same for the pairs at these places, counting all pairs of partners in order.
    Pairs(Range<usize>),
}

/// A comparison of guesses.
#[derive(Debug, Clone)]
pub struct Question<'a> {
    /// Where they are played. Costs count the turns before it too.
    pub place: &'a Place,
    /// The guesses.
    pub entrants: Entrants<'a>,
    /// How many of the best are wanted.
    pub keep: usize,
    /// Guesses that cost more, like those that find no tree within the limit, are left out.
    pub cutoff: Option<Price>,
    /// How widely to search after each.
    pub effort: Effort,
}

/// The best guesses that a comparison found.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Finish {
    /// Each cost with its guess, or with the several guesses of an opening; the best first.
    pub leaders: Vec<(Price, Vec<Guess>)>,
    /// Whether there was work enough for every entrant.
    pub is_complete: bool,
}

impl Finish {
    fn of<C: Cost, T: Ord>(leaders: Leaders<C, T>, guesses: fn(T) -> Vec<Guess>) -> Self {
        let is_complete = leaders.is_complete();
        let priced = leaders.into_vec().into_iter().map(|(cost, one)| (cost.price(), guesses(one)));
        Self { leaders: priced.collect(), is_complete }
    }
}

impl<C: Cost> Minimiser<C> {
    pub fn compare(&self, question: &Question, watch: &Watch) -> Result<Finish, Error> {
        let search = self.search(self.ground.breadth(question.effort, watch)?, watch);
        if question.place.size() == 0 || question.keep == 0 {
            return Ok(Finish { leaders: Vec::new(), is_complete: true });
        }
        let node = question.place.node(&self.ground.catalog, self.limit);
        let above = |price| C::of(price).next().min(C::IMPOSSIBLE);
        let bar = question.cutoff.as_ref().map_or(C::IMPOSSIBLE, above);
        let guesses = Leaders::new(question.keep, bar);
        let openings = Leaders::new(question.keep, bar);
        let unheeded = &|_, _| Ok(());
        match question.entrants {
            Entrants::These(entrants) => {
                // Where no bar will cut an opener off, a trap is far quicker to find than a cost.
                let has_no_bar = bar == C::IMPOSSIBLE && question.keep >= entrants.len();
                let looks_for_traps = has_no_bar && node.turns.played == 0;
                let safe =
                    if looks_for_traps { self.safe(&search, entrants)? } else { entrants.to_vec() };
                self.race(search, &node)?.run(
                    &safe,
                    &guesses,
                    &Ration::new(watch, None),
                    unheeded,
                )?;
            }
            Entrants::Rationed(entrants, steps) => {
                // A survey of the whole root might take more than the ration, so a shortlist stands in.
                let ration = Ration::new(watch, Some(steps));
                let mut parent = search.parent(&node);
                if node.size() > 1 {
                    ration.attempt(1, |watch| search.under(watch).shortlist(&mut parent))?;
                }
                Race { search, parent }.run(entrants, &guesses, &ration, unheeded)?;
            }
            Entrants::Best => {
                let best = search.best_guess(&node)?;
                self.race(search, &node)?.run_all(best.as_slice(), &guesses, unheeded)?;
            }
            Entrants::Strings(ref span) => {
                let strings = self.ground.catalog.offer.strings.as_deref();
                let strings = strings.ok_or(Error::NoFreeGuesses)?;
                self.race(search, &node)?.run_strings(
                    strings,
                    span,
                    &self.ground.stems,
                    &guesses,
                )?;
            }
            Entrants::Openings(listed) => {
                let race = self.race(search, &node)?;
                for opening in listed {
                    race.run_opening(opening.clone(), &openings)?;
                }
                return Ok(Finish::of(openings, |opening| opening));
            }
            Entrants::Pairs(ref span) => {
                self.race(search, &node)?.run_pairs(self.ground.partners(), span, &openings)?;
                return Ok(Finish::of(openings, |opening| opening));
            }
        }
        Ok(Finish::of(guesses, |entrant| vec![entrant.guess]))
    }

    /// Those of some openers that are not soon shown to lead into a trap.
    fn safe(&self, search: &Search<C>, openers: &[Entrant]) -> Result<Vec<Entrant>, Stopped> {
        let mut safe = Vec::new();
        for &opener in openers {
            if !self.is_trap(search, opener.guess)? {
                safe.push(opener);
            }
        }
        Ok(safe)
    }
}
