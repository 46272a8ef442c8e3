//! Dates as people write them. A day crosses as YYYY-MM-DD.

use pyo3::prelude::*;
use wordsieve_coach::{DateOrder, WrittenDate};

/// For each of the `texts` of one file, its day or else why its date gives none.
/// A text with no date has neither.
#[pyfunction]
#[allow(clippy::needless_pass_by_value, reason = "Python hands over a list")]
pub fn read_dates(texts: Vec<String>) -> Vec<(Option<String>, Option<String>)> {
    let dates: Vec<_> = texts.iter().map(|text| WrittenDate::find(text)).collect();
    let order = DateOrder::of(dates.iter().flatten());
    let read = |date: &Option<WrittenDate>| match date.as_ref().map(|date| date.day(order)) {
        Some(Ok(day)) => (Some(day.to_string()), None),
        Some(Err(cause)) => (None, Some(cause.to_string())),
        None => (None, None),
    };
    dates.iter().map(read).collect()
}

#[pyfunction]
pub fn day_of_puzzle(number: u32) -> Option<String> {
    wordsieve_coach::day_of_puzzle(number).map(|day| day.to_string())
}

#[pyfunction]
pub fn day_of_serial(serial: u32) -> Option<String> {
    wordsieve_coach::day_of_serial(serial).map(|day| day.to_string())
}
