//! The first line of a shared result, such as `Wordle 1,010 4/6*`.

use super::tiles::is_tile;
use crate::input::dates::day_of_puzzle;
use crate::records::Heading;
use crate::wording::input as say;

/// A heading, and the score in it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Title {
    pub heading: Heading,
    pub score: Score,
    /// Whether it has a puzzle's number that is not Wordle's, as `Worldle #1565 2/6` does.
    pub is_of_another_game: bool,
}

impl Title {
    /// The title that the `parts` of a line begin with, and how many of them it takes.
    pub fn find(parts: &[&str]) -> Option<(Self, usize)> {
        let is_no_row = |part: &&&str| part.chars().filter(|&mark| is_tile(mark)).count() < 2;
        let mut before_rows = parts.iter().take_while(is_no_row).enumerate().skip(1);
        let (at, score) = before_rows.find_map(|(at, part)| Some((at, Score::of(part)?)))?;
        let puzzle = puzzle_in(&parts[..at]);
        let heading = Heading {
            hard: parts[at].ends_with('*'),
            puzzle,
            date: puzzle.and_then(day_of_puzzle).map(|day| day.to_string()),
        };
        let is_of_another_game = puzzle.is_none() && is_number_sign(parts[at - 1]);
        Some((Self { heading, score, is_of_another_game }, at + 1))
    }
}

/// The number after the name Wordle. A chat may put the time and the sender before that name.
fn puzzle_in(parts: &[&str]) -> Option<u32> {
    let is_name = |part: &&str| {
        let name = part.rsplit(['=', '#']).next().unwrap_or(part);
        name.eq_ignore_ascii_case("wordle")
    };
    let number = parts[parts.iter().rposition(is_name)? + 1..].concat();
    // A game such as `Wordle (ES)` numbers its days in its own way.
    if number.starts_with('(') && number.contains(char::is_alphabetic) {
        return None;
    }
    number.chars().filter(char::is_ascii_digit).collect::<String>().parse().ok()
}

/// Whether `part` is such as `#1565`.
fn is_number_sign(part: &str) -> bool {
    part.strip_prefix('#').is_some_and(|rest| rest.starts_with(|mark: char| mark.is_ascii_digit()))
}

/// Such as `4/6`, `X/6*` or, on two boards, `3&4/7`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Score {
    written: String,
    /// The turn at which each board was won; `None` for one that was lost.
    wins: Vec<Option<usize>>,
    most: Option<usize>,
}

impl Score {
    fn of(text: &str) -> Option<Self> {
        let written = text.trim_end_matches('*');
        let (wins, most) = written.split_once('/')?;
        let is_count = |count: &str| {
            let is_number = count.len() <= 3 && count.chars().all(|mark| mark.is_ascii_digit());
            count.eq_ignore_ascii_case("x") || (is_number && !count.is_empty())
        };
        (wins.split('&').all(is_count) && is_count(most)).then(|| Self {
            written: written.to_owned(),
            wins: wins.split('&').map(|turn| turn.parse().ok()).collect(),
            most: most.parse().ok(),
        })
    }

    pub fn is_loss(&self) -> bool {
        self.wins.contains(&None)
    }

    /// A notice, if the score cannot be that of so many `turns` with these `wins` on the boards.
    /// Rows that only stop short contradict nothing, since a player may paste a part to get hints.
    pub fn contradiction(&self, wins: &[Option<usize>], turns: usize) -> Option<String> {
        let agrees = |(said, shown): (&Option<usize>, &Option<usize>)| match (said, shown) {
            (Some(said), Some(shown)) => said == shown,
            (Some(said), None) => turns < *said,
            (None, Some(shown)) => self.most.is_some_and(|most| *shown > most),
            (None, None) => true,
        };
        if self.wins.len() != wins.len() || self.wins.iter().zip(wins).all(agrees) {
            return None;
        }
        Some(say::wrong_score(&self.written, wins))
    }
}
