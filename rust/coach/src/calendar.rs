//! The days of the daily game.

use chrono::{Days, NaiveDate};

use crate::wording::past as say;

/// The day of puzzle number 0.
const FIRST_DAY: Option<NaiveDate> = NaiveDate::from_ymd_opt(2021, 6, 19);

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
        let mut ages = Vec::new();
        for (word, then) in answers {
            if let Some(earlier) = puzzle_on(then)
                && earlier < puzzle
            {
                ages.push((word, Some(puzzle - earlier)));
            }
        }
        Self { ages, puzzle }
    }

    /// Says up to which day it is known.
    pub fn describe(&self) -> String {
        let newest = self.ages.iter().filter_map(|&(_, age)| age).min();
        if let Some(age) = newest
            && let Some(day) = day_of(self.puzzle - age)
        {
            return say::known_up_to(day, age - 1);
        }
        say::NONE_KNOWN.to_owned()
    }
}
