//! How games end with best play, for the referee.
//!
//! Each question gets new solvers, and a fixed and generous amount of work. Its figures are then
//! nearly always exact, never take long, and are the same whatever was asked before.

use std::sync::Arc;

use wordsieve_core::{MILLISECOND, Place, Watch, Word};

use super::appraiser::appraise_places;
use super::memo::Memo;
use super::openings::stored;
use super::optima::stored_optimum;
use super::outcome::{Certainty, Outcome};
use super::problem::Problem;
use super::selection::Wishes;
use super::solvers::{Ground, Solvers};
use super::strategist::Strategist;
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::{History, Setting};
use crate::records::Outlook;
use crate::tuning::tuning;

/// The work for the start of a game, for its first guess, and for any other question.
const FOR_THE_START: usize = 60_000 * MILLISECOND;
const FOR_AN_OPENER: usize = 20_000 * MILLISECOND;
const FOR_THE_REST: usize = 1000 * MILLISECOND;
/// Where a proof is seldom in reach, the first two get only one part in this many of their work.
const HOPELESS: usize = 10;

/// A position: some turns, besides a number of others that were wasted.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Spot<'a> {
    pub history: &'a History,
    pub wasted: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Outlooks {
    /// That of the start, by the turns that were wasted. Its table serves every later position.
    grounds: Memo<usize, Arc<Ground>>,
}

impl Outlooks {
    /// That of `spot`, which must have candidates and a turn left.
    pub fn at(&self, strategist: &Strategist, spot: Spot, watch: &Watch) -> Result<Outlook, Error> {
        let setting = &*strategist.setting;
        let is_start = spot.history.is_empty() && spot.wasted == 0;
        if is_start && let Some(outlook) = known_start(strategist, watch)? {
            return Ok(outlook);
        }
        let (ground, place) = self.find(setting, spot)?;
        let work = work_for(setting, spot, &place, FOR_THE_START);
        let found = appraise_places(&Solvers::new(&ground, watch), [&place], work)?;
        Ok(outlook(&place, found[0]))
    }

    /// That of each group of `guess`, with the guess not counted.
    pub fn after(
        &self,
        setting: &Setting,
        spot: Spot,
        guess: &Word,
        watch: &Watch,
    ) -> Result<Vec<Outlook>, Error> {
        let (ground, place) = self.find(setting, spot)?;
        let work = work_for(setting, spot, &place, FOR_AN_OPENER);
        let solvers = Solvers::new(&ground, watch);
        let groups = solvers.groups(&place, guess);
        let found = appraise_places(&solvers, groups.iter().map(|(_, group)| group), work)?;
        let mut outlooks = Vec::new();
        for ((feedback, group), found) in groups.iter().zip(found) {
            outlooks.push(Outlook {
                feedback: setting.game().spell_feedback(*feedback),
                chance: group.weight as f64 / place.weight as f64,
                ..outlook(group, found)
            });
        }
        Ok(outlooks)
    }

    fn find(&self, setting: &Setting, spot: Spot) -> Result<(Arc<Ground>, Place), Error> {
        let start = self.grounds.get_or(spot.wasted, || {
            let problem = Problem::with_every_word(setting, &setting.start, spot.wasted);
            Ok(Arc::new(problem.whole_ground()))
        })?;
        if let Some(place) = start.place_after(spot.history) {
            return Ok((start, place));
        }
        // No likely word is left, and the start knows only those.
        let position = setting.after(spot.history);
        let played = spot.history.len() + spot.wasted;
        let ground = Problem::with_every_word(setting, &position, played).whole_ground();
        let root = ground.root();
        Ok((Arc::new(ground), root))
    }
}

/// The stored optimum; or our advice, where that is stored or the game is too large to prove.
fn known_start(strategist: &Strategist, watch: &Watch) -> Result<Option<Outlook>, Error> {
    let setting = &*strategist.setting;
    let problem = Problem::with_every_word(setting, &setting.start, 0);
    let weight = problem.scope.weight();
    if let Some(best) = stored_optimum(&problem) {
        return Ok(Some(per_game(best.outcome, weight, true)));
    }
    let vocabulary = Vocabulary::Any;
    let has_advice = stored(&Problem::new(setting, &setting.start, 0, vocabulary)).is_some();
    // Without tiles, advice takes longer than a plan.
    if !has_advice && (problem.size() <= tuning().very_many || !setting.game().has_tiles()) {
        return Ok(None);
    }
    let wishes = Wishes { top: 0, vocabulary, exact: false, tried: &[] };
    let advice = strategist.shortlist(&[], wishes, watch)?;
    Ok(Some(per_game(advice.best().outcome, weight, false)))
}

fn work_for(setting: &Setting, spot: Spot, place: &Place, at_the_start: usize) -> usize {
    let is_tight = setting.game().is_hard() && setting.setup.limit.is_some();
    if !spot.history.is_empty() || spot.wasted > 0 {
        FOR_THE_REST
    } else if is_tight || place.size() > tuning().very_many {
        at_the_start / HOPELESS
    } else {
        at_the_start
    }
}

fn outlook(place: &Place, (mut outcome, certainty): (Outcome, Certainty)) -> Outlook {
    outcome.guesses -= place.weight * u64::from(place.played);
    per_game(outcome, place.weight, certainty == Certainty::Exact)
}

fn per_game(outcome: Outcome, weight: u64, exact: bool) -> Outlook {
    Outlook {
        feedback: String::new(),
        chance: 1.0,
        guesses: outcome.guesses as f64 / weight as f64,
        lost: outcome.lost as f64 / weight as f64,
        exact,
    }
}
