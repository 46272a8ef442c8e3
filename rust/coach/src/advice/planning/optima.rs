//! The best that can be done in a position, and its stored value at the start of the named games.
//!
//! The lines of `data/optima.txt` have the form of those of `data/openings.txt`. Each has one
//! opener, which an exhaustive search showed to be the best of all.

use wordsieve_core::Watch;

use super::appraiser::{Patience, Safety, appraise};
use super::openings::{Stored, line_of, stored_in};
use super::outcome::Rating;
use super::problem::Problem;
use super::solvers::Solvers;
use crate::error::Error;
use crate::game::Setting;

const STORED: &str = include_str!("../../../data/optima.txt");

/// Proves the best guess.
pub(super) fn optimum(problem: &Problem, watch: &Watch) -> Result<Rating, Error> {
    let ground = problem.whole_ground();
    let solvers = Solvers::new(&ground, watch);
    let best = solvers.prove(None)?.best().ok_or(wordsieve_core::Error::CannotProveFreeGuesses)?;
    appraise(&solvers, best, Patience::Endless, Safety::Unknown)
}

/// The same without its groups, if it is stored.
pub(super) fn stored_optimum(problem: &Problem) -> Option<Rating> {
    match stored_in(STORED, problem)? {
        Stored::Rated(ratings) => ratings.into_iter().next(),
        Stored::OnlySafe(_) => None,
    }
}

/// Works out a line of the file, but for its label. It has no opener if none wins every game.
///
/// # Errors
/// If nothing can be proven, or if stopped.
pub fn optimum_line(setting: &Setting, watch: &Watch) -> Result<String, Error> {
    let problem = Problem::with_every_word(setting, &setting.start, 0);
    let mut best = vec![optimum(&problem, watch)?];
    best.retain(|rating| rating.outcome.lost == 0);
    Ok(line_of(&problem, &best))
}
