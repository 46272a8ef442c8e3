//! The days of the daily game.

use chrono::{Days, NaiveDate};

/// The day of puzzle number 0.
const FIRST_DAY: Option<NaiveDate> = NaiveDate::from_ymd_opt(2021, 6, 19);
/// A record of answers that ends this many days early is pointed out.
const STALE: u32 = 7;

pub(crate) fn day_of(puzzle: u32) -> Option<NaiveDate> {
    FIRST_DAY?.checked_add_days(Days::new(puzzle.into()))
}

/// The number of the puzzle on a `day` that is written as YYYY-MM-DD.
pub(crate) fn puzzle_on(day: &str) -> Option<u32> {
    (day.parse::<NaiveDate>().ok()? - FIRST_DAY?).num_days().try_into().ok()
}

/// The answers before the day of a game.
#[derive(Debug)]
pub struct Past<'a> {
    /// Each, with the days since.
    pub ages: Vec<(&'a str, Option<u32>)>,
    puzzle: u32,
}

impl<'a> Past<'a> {
    /// Those of `answers`, each a word and its day, that have a sound day before `day`.
    pub fn before(day: &str, answers: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let puzzle = puzzle_on(day).unwrap_or(0);
        let age = |then| puzzle.checked_sub(puzzle_on(then)?).filter(|&age| age > 0);
        let ages = answers.map(|(word, then)| (word, age(then))).filter(|one| one.1.is_some());
        Self { ages: ages.collect(), puzzle }
    }

    /// Says up to which day it is known.
    pub fn describe(&self) -> String {
        let newest = self.ages.iter().filter_map(|one| one.1).min();
        match newest.and_then(|age| Some((day_of(self.puzzle - age)?, age - 1))) {
            None => "no past answers known".to_owned(),
            Some((day, ..STALE)) => format!("past answers known up to {day}"),
            Some((day, missing)) => {
                format!("past answers known only up to {day}: the last {missing} days are missing")
            }
        }
    }
}
