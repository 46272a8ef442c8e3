//! Dates as people write them, for every file of games or of past answers.
//!
//! A date such as 04/05/2026 can be read in two ways. So a reader first finds all the dates of its
//! file, lets them settle the [`DateOrder`], and only then asks each for its day.
//!
//! ```
//! use wordsieve_coach::{DateOrder, WrittenDate};
//!
//! let lines = ["5/4/2026 crane moist", "played on 5/13/26"];
//! let dates: Vec<WrittenDate> = lines.into_iter().filter_map(WrittenDate::find).collect();
//! let order = DateOrder::of(&dates);
//! assert_eq!(dates[0].day(order)?.to_string(), "2026-05-04");
//! # Ok::<(), wordsieve_coach::Error>(())
//! ```

use std::ops::{Range, RangeInclusive};

use chrono::{Days, NaiveDate};

use crate::calendar::day_of;
use crate::error::Error;
use crate::wording::files as say;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// The day from which a spreadsheet counts.
const SERIAL_ZERO: Option<NaiveDate> = NaiveDate::from_ymd_opt(1899, 12, 30);
/// The serial dates from the day of the first puzzle to the end of 2099.
const SERIALS: RangeInclusive<u32> = 44_366..=73_050;

/// The day of the daily puzzle with that `number`. The first has the number 0.
pub fn day_of_puzzle(number: u32) -> Option<NaiveDate> {
    day_of(number).filter(|_| number < *SERIALS.start())
}

/// The day that a spreadsheet stores as `serial`, if a daily puzzle can have had that day.
pub fn day_of_serial(serial: u32) -> Option<NaiveDate> {
    SERIAL_ZERO?.checked_add_days(Days::new(serial.into())).filter(|_| SERIALS.contains(&serial))
}

/// Which part of a date such as 04/05/2026 comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DateOrder {
    /// It is 4 May.
    DayFirst,
    /// It is 5 April.
    MonthFirst,
    /// No date shows the order, or some show one order and some the other.
    #[default]
    Unknown,
}

impl DateOrder {
    /// The order that the `dates` of one file show, as 13/05/2026 shows that the day is first.
    pub fn of<'a>(dates: impl IntoIterator<Item = &'a WrittenDate<'a>>) -> Self {
        let mut shown = dates.into_iter().filter_map(|date| date.readings.order());
        match shown.next() {
            Some(first) if shown.all(|other| other == first) => first,
            _ => Self::Unknown,
        }
    }
}

/// Something in a text that has the form of a date.
///
/// The forms are `2026-05-04`, `20260504`, `4/5/2026`, `04.05.26`, `May 4, 2026`, `4th May 2026`
/// and `4-May-26`. Numbers may be parted by `-`, `/` or `.`, and a month's name may be cut short.
#[derive(Clone, Debug)]
pub struct WrittenDate<'a> {
    /// The date as it is written.
    pub text: &'a str,
    /// Where it stands in the text that was searched, in bytes.
    pub place: Range<usize>,
    readings: Readings,
}

impl<'a> WrittenDate<'a> {
    /// The first date in `text`.
    pub fn find(text: &'a str) -> Option<Self> {
        let parts = parts_of(text);
        (0..parts.len()).find_map(|at| {
            let start = parts[at].place.start;
            if text[..start].ends_with(|mark: char| mark.is_alphanumeric() || mark == '.') {
                return None;
            }
            let (count, readings) = date_at(&parts[at..])?;
            let place = start..parts[at + count - 1].place.end;
            Some(Self { text: &text[place.clone()], place, readings })
        })
    }

    /// Its day, in a file whose dates have that `order`.
    ///
    /// # Errors
    /// If the calendar has no such day, or if it could be either of two.
    pub fn day(&self, order: DateOrder) -> Result<NaiveDate, Error> {
        let Readings { day_first, month_first } = self.readings;
        let day = match order {
            DateOrder::Unknown if day_first.zip(month_first).is_some_and(|(a, b)| a != b) => {
                return Err(say::two_days(self.text));
            }
            DateOrder::MonthFirst => month_first.or(day_first),
            DateOrder::DayFirst | DateOrder::Unknown => day_first.or(month_first),
        };
        day.ok_or_else(|| say::no_day(self.text))
    }
}

/// What a date means under each order. A form that leaves no doubt means the same under both.
#[derive(Clone, Copy, Debug)]
struct Readings {
    day_first: Option<NaiveDate>,
    month_first: Option<NaiveDate>,
}

impl Readings {
    fn certain(year: i32, month: u32, day: u32) -> Self {
        let day = NaiveDate::from_ymd_opt(year, month, day);
        Self { day_first: day, month_first: day }
    }

    /// The order that it shows, by being a day under that order alone.
    fn order(self) -> Option<DateOrder> {
        match (self.day_first, self.month_first) {
            (Some(_), None) => Some(DateOrder::DayFirst),
            (None, Some(_)) => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }
}

/// A run of digits or of letters.
struct Part<'a> {
    text: &'a str,
    place: Range<usize>,
    /// The marks between it and the part before.
    gap: &'a str,
}

impl Part<'_> {
    fn day_or_month(&self) -> Option<u32> {
        self.text.parse().ok().filter(|_| self.text.len() <= 2)
    }

    fn full_year(&self) -> Option<i32> {
        self.text.parse().ok().filter(|&year| self.text.len() == 4 && year >= 1000)
    }

    fn year(&self) -> Option<i32> {
        let short = self.text.parse::<i32>().ok().filter(|_| self.text.len() == 2);
        self.full_year().or(short.map(|year| 2000 + year))
    }

    fn named_month(&self) -> Option<u32> {
        let written = self.text.to_ascii_lowercase();
        let (number, _) = (1..).zip(MONTHS).find(|(_, name)| name.starts_with(&written))?;
        (written.len() >= 3).then_some(number)
    }
}

/// The runs of digits and of letters in `text`. The `th` of `4th` is left out.
fn parts_of(text: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    let mut done = 0;
    while let Some(offset) = text[done..].find(char::is_alphanumeric) {
        let start = done + offset;
        let is_number = text[start..].starts_with(char::is_numeric);
        let is_other = |mark: char| !mark.is_alphanumeric() || mark.is_numeric() != is_number;
        let end = text[start..].find(is_other).map_or(text.len(), |length| start + length);
        let part = Part { text: &text[start..end], place: start..end, gap: &text[done..start] };
        let is_suffix = ["st", "nd", "rd", "th"].iter().any(|s| part.text.eq_ignore_ascii_case(s));
        if !(is_suffix && part.gap.is_empty()) {
            parts.push(part);
        }
        done = end;
    }
    parts
}

/// The date that `parts` begin with, and how many of them it takes.
fn date_at(parts: &[Part]) -> Option<(usize, Readings)> {
    if let Some(readings) = run_together(parts.first()?) {
        return Some((1, readings));
    }
    let readings = in_numbers(parts).or_else(|| month_then_day(parts));
    Some((3, readings.or_else(|| day_then_month(parts))?))
}

/// `20260504`. Eight digits that make no recent day are some other number.
fn run_together(part: &Part) -> Option<Readings> {
    let digits: u32 = part.text.parse().ok().filter(|_| part.text.len() == 8)?;
    let year = i32::try_from(digits / 10_000).ok().filter(|year| (2020..2100).contains(year))?;
    let readings = Readings::certain(year, digits / 100 % 100, digits % 100);
    readings.day_first.map(|_| readings)
}

/// `2026-05-04`, `4/5/2026` or `04.05.26`.
fn in_numbers(parts: &[Part]) -> Option<Readings> {
    let [first, second, third] = parts.first_chunk()?;
    if second.gap != third.gap || !["-", "/", "."].contains(&second.gap) {
        return None;
    }
    let middle = second.day_or_month()?;
    if let Some(year) = first.full_year() {
        return Some(Readings::certain(year, middle, third.day_or_month()?));
    }
    let leading = first.day_or_month()?;
    let year = third.year()?;
    Some(Readings {
        day_first: NaiveDate::from_ymd_opt(year, middle, leading),
        month_first: NaiveDate::from_ymd_opt(year, leading, middle),
    })
}

/// `May 4, 2026`.
fn month_then_day(parts: &[Part]) -> Option<Readings> {
    let [month, day, year] = parts.first_chunk()?;
    if !is_made_of(day.gap, ". -") || !is_made_of(year.gap, ", -") {
        return None;
    }
    let year = year.full_year().filter(|year| year / 100 == 20)?;
    Some(Readings::certain(year, month.named_month()?, day.day_or_month()?))
}

/// `4 May 2026` or `4-May-26`.
fn day_then_month(parts: &[Part]) -> Option<Readings> {
    let [day, month, year] = parts.first_chunk()?;
    // In `1 Feb 25 2026`, the 1 only counts the rows.
    let is_before_a_date = month_then_day(&parts[1..]).is_some();
    if is_before_a_date || !is_made_of(month.gap, ". -/") || !is_made_of(year.gap, "., -/") {
        return None;
    }
    let year = year.year().filter(|year| year / 100 == 20)?;
    Some(Readings::certain(year, month.named_month()?, day.day_or_month()?))
}

fn is_made_of(gap: &str, marks: &str) -> bool {
    !gap.is_empty() && gap.chars().all(|mark| marks.contains(mark))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The day of each line of a file, or the refusal.
    fn days(lines: &[&str]) -> Vec<String> {
        let dates: Vec<_> = lines.iter().filter_map(|line| WrittenDate::find(line)).collect();
        let order = DateOrder::of(&dates);
        let days = dates.iter().map(|date| date.day(order));
        days.map(|day| day.map_or_else(|error| error.to_string(), |day| day.to_string())).collect()
    }

    #[test]
    fn every_form_gives_the_same_day() {
        for text in [
            "2026-05-14T08:00:00Z",
            "crane 2026/5/14: moist",
            "20260514",
            "[14.05.26, 08:15:02] Ann",
            "Ann — 5/14/2026 8:15 AM",
            "-- May 14, 2026",
            "Thursday, 14th MAY 2026",
            "14-May-26",
            "1 May 14 2026",
        ] {
            assert_eq!(days(&[text]), ["2026-05-14"], "{text}");
        }
    }

    #[test]
    fn other_numbers_are_no_dates() {
        for text in ["Wordle 1.780 3/6", "08:15:02", "4 maybe 2026", "v1.2.26", "20269999", "½ é"]
        {
            assert!(WrittenDate::find(text).is_none(), "{text}");
        }
    }

    #[test]
    fn the_other_dates_settle_the_order() {
        assert_eq!(days(&["4/5/26", "13/5/26"])[0], "2026-05-04");
        assert_eq!(days(&["4/5/26", "5/13/26"])[0], "2026-04-05");
        assert_eq!(days(&["5/5/26"]), ["2026-05-05"]);
        assert!(days(&["4/5/26", "May 13, 2026"])[0].contains("either of two days"));
        assert!(days(&["4/5/26", "13/5/26", "5/13/26"])[0].contains("either of two days"));
        assert!(days(&["2026-02-30"])[0].contains("is no day"));
    }

    #[test]
    fn numbers_name_days() {
        let day = NaiveDate::from_ymd_opt(2026, 5, 1);
        assert_eq!(day_of_puzzle(1777), day);
        assert_eq!(day_of_serial(46_143), day);
        assert_eq!(day_of_puzzle(46_143), None);
        assert_eq!(day_of_serial(1777), None);
    }
}
