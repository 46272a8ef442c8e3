//! A file of games: a game a line, or shared results with their words. docs/playing.md has the form.

use std::collections::BTreeSet;
use std::sync::Arc;

use chrono::NaiveDate;

use super::notation::{Spell, is_square, with_squares};
use super::records::{Entered, Log, Logged, Skipped};
use super::session::Session;
use super::setting::Coach;
use super::wording::{counted, number, quote};
use crate::error::Error;

/// The most lines in a file.
const MOST_LINES: usize = 100_000;

impl Logged {
    /// Its line in a file.
    pub fn line(&self) -> String {
        let mut parts = Vec::from_iter(self.date.clone());
        parts.extend(self.guesses.iter().cloned());
        let is_lone = parts.len() == 1;
        parts.extend(self.feedback.iter().map(|row| format!("?={row}")));
        let answer = self.secret.as_ref().or(self.guesses.first().filter(|_| is_lone));
        parts.extend(answer.map(|answer| format!("({answer})")));
        parts.extend(self.hard.then(|| "*".to_owned()));
        parts.join(" ")
    }
}

impl Log {
    /// The games in `text`, and the lines that are none.
    ///
    /// # Errors
    /// If it is past the limit.
    pub fn read(coach: &Arc<Coach>, text: &str, spell: Spell) -> Result<Self, Error> {
        if text.lines().nth(MOST_LINES).is_some() {
            let limit = number(MOST_LINES);
            return Err(Error::Refused(format!("the limit is {limit} lines; split the file")));
        }
        let (text, reader, mut log) =
            (with_squares(text), Reader { coach, spell }, Self::default());
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let mut at = 0;
        while let Some(line) = lines.get(at) {
            let (count, game) = if has_score(line) || line.contains(is_square) {
                let count = reader.length_of_result(&lines[at..]);
                (count, reader.result(&lines[at..at + count].join("\n")))
            } else if cells(line).next().is_none() || line.starts_with('#') {
                at += 1;
                continue;
            } else {
                (1, reader.line(line))
            };
            match game {
                Ok(game) => log.games.push(Logged { line: at + 1, ..game }),
                Err(error) => log.skipped.push(Skipped { line: at + 1, cause: error.to_string() }),
            }
            at += count;
        }
        Ok(log)
    }
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split(|mark: char| mark.is_whitespace() || ",;\"".contains(mark));
    parts.filter(|cell| !cell.is_empty())
}

/// Whether it is a heading such as `Wordle 1,010 4/6`.
fn has_score(line: &str) -> bool {
    let is_score = |cell: &str| {
        let halves = cell.trim_end_matches('*').split_once('/');
        halves.is_some_and(|(taken, most)| taken.len() == 1 && most.parse::<u8>().is_ok())
    };
    cells(line).skip(1).any(is_score)
}

/// The day that `cell` gives, if it looks like one.
fn day_in(cell: &str) -> Option<Result<NaiveDate, Error>> {
    let parts: Vec<&str> = cell.trim_end_matches(':').split(['-', '/', '.']).collect();
    let looks_so = parts.len() == 3 && parts.iter().all(|part| part.parse::<u16>().is_ok());
    if !looks_so {
        return None;
    }
    let orders = [[0, 1, 2], [2, 1, 0], [2, 0, 1]].into_iter();
    let orders = orders.filter(|order| parts[order[0]].len() == 4);
    let days: BTreeSet<NaiveDate> =
        orders.filter_map(|order| order.map(|at| parts[at]).join("-").parse().ok()).collect();
    let cause = if days.is_empty() { "is no day" } else { "could be either of two days" };
    let refusal =
        || Error::Refused(format!("{} {cause}; write the day as YYYY-MM-DD", quote(cell)));
    Some(days.first().copied().filter(|_| days.len() == 1).ok_or_else(refusal))
}

struct Reader<'a> {
    coach: &'a Arc<Coach>,
    spell: Spell<'a>,
}

impl Reader<'_> {
    fn line(&self, line: &str) -> Result<Logged, Error> {
        let (mut game, mut turns) = (Logged::default(), Vec::new());
        let is_word = |cell: &str| self.word(cell).is_ok();
        for cell in cells(line).take_while(|cell| !cell.starts_with('#') || is_word(cell)) {
            let unstarred = cell.strip_suffix('*').filter(|_| !is_word(cell));
            game.hard |= unstarred.is_some();
            let cell = unstarred.unwrap_or(cell);
            let answer =
                cell.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
            if let Some(day) = day_in(cell) {
                game.date = Some(day?.to_string());
            } else if let Some(answer) = answer {
                game.secret = Some(self.word(answer)?);
            } else if let Some(row) = cell.strip_prefix("?=") {
                let length = self.coach.game().length;
                game.feedback.push(crate::rules::Feedback::parse(row, length)?.spell(length));
            } else if cell.contains('=') && self.word(cell).is_err() {
                turns.push(cell);
            } else if !cell.is_empty() {
                game.guesses.push(self.word(cell)?);
            }
        }
        if !game.feedback.is_empty() && turns.is_empty() && game.guesses.is_empty() {
            return Ok(game);
        } else if !game.feedback.is_empty() {
            return Err(Error::Refused("give a word for every row, or for none".into()));
        } else if !turns.is_empty() && !game.guesses.is_empty() {
            return Err(Error::Refused("give colours for every guess, or for none".into()));
        } else if !turns.is_empty() {
            return self.with_colours(game, self.entered(&turns.join("\n"))?);
        }
        self.with_answer(game)
    }

    /// `game` with any answer that stands after its guesses.
    fn with_answer(&self, mut game: Logged) -> Result<Logged, Error> {
        let is_over = |count| self.coach.setup.limit.is_some_and(|most| count as u32 == most + 1);
        match &game.guesses[..] {
            [] => return Err(Error::Refused("give the guesses on the same line".into())),
            _ if game.secret.is_some() => {}
            [only] if game.date.is_none() => {
                let cause = "a word alone may be no game; if it won at once, write it as";
                return Err(Error::Refused(format!("{cause} {only} ({only})")));
            }
            [.., last, answer] if last == answer => game.secret = game.guesses.pop(),
            all if is_over(all.len()) => game.secret = game.guesses.pop(),
            _ => {}
        }
        let is_won = game.secret.as_ref() == game.guesses.last();
        Ok(Logged { secret: game.secret.filter(|_| !is_won), ..game })
    }

    /// How many of `lines` belong to the shared result that they begin with.
    fn length_of_result(&self, lines: &[&str]) -> usize {
        let is_row = |line: &&&str| line.is_empty() || line.contains(is_square) && !has_score(line);
        let mut count = 1 + lines[1..].iter().take_while(is_row).count();
        let lacks_words = |count: usize| {
            self.entered(&lines[..count].join("\n")).is_ok_and(|one| !one.feedback.is_empty())
        };
        while let Some(next) = lines.get(count) {
            let is_dated = cells(next).any(|cell| day_in(cell).is_some());
            let is_answer = next.starts_with('(');
            if has_score(next) || is_dated || !(is_answer || lacks_words(count)) {
                break;
            }
            count += 1;
        }
        count
    }

    fn result(&self, text: &str) -> Result<Logged, Error> {
        if !text.contains(is_square) {
            let cause = "a score needs its squares; without them, give just a date and the guesses";
            return Err(Error::Refused(cause.into()));
        }
        let answer = text.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
        let answer = answer.and_then(|(rest, word)| Some((rest, self.word(word).ok()?)));
        let entered = self.entered(answer.as_ref().map_or(text, |answer| answer.0))?;
        let heading = entered.heading.clone().unwrap_or_default();
        let game = Logged {
            date: heading.date,
            hard: heading.hard,
            secret: answer.map(|answer| answer.1),
            ..Logged::default()
        };
        self.with_colours(game, entered)
    }

    /// `game` with the turns that were `entered`, whose colours must be those of its answer.
    fn with_colours(&self, game: Logged, mut entered: Entered) -> Result<Logged, Error> {
        let refuse = |cause: String| Err(Error::Refused(cause));
        if entered.turns.is_empty() && entered.guesses.is_empty() && !entered.feedback.is_empty() {
            return Ok(Logged { feedback: entered.feedback, ..game });
        }
        let Some(last) = entered.turns.last().filter(|_| entered.feedback.is_empty()) else {
            let rows = counted(entered.feedback.len(), "row");
            return refuse(format!(
                "that result has {rows} with no word; add your guesses below it"
            ));
        };
        let won = last.feedback.chars().all(|colour| colour == 'g');
        let missed = game.secret.or(entered.guesses.pop()).filter(|_| !won);
        let Some(secret) = missed.clone().or(won.then(|| last.guess.clone())) else {
            return refuse("the game was not won; add its answer in brackets, as (moist)".into());
        };
        let (rules, answer) = (self.coach.game(), self.coach.word(&secret)?);
        for turn in &entered.turns {
            let shown = rules.feedback(&self.coach.word(&turn.guess)?, &answer);
            if shown.spell(rules.length) != turn.feedback {
                let (guess, secret) = (quote(&turn.guess), quote(&secret));
                return refuse(format!(
                    "{guess} has other colours against {secret}; check the words"
                ));
            }
        }
        let guesses = entered.turns.into_iter().map(|turn| turn.guess).collect();
        Ok(Logged { guesses, secret: missed, ..game })
    }

    fn entered(&self, text: &str) -> Result<Entered, Error> {
        Session::of(self.coach.clone(), text, self.spell)?.entered()
    }

    fn word(&self, text: &str) -> Result<String, Error> {
        let word = (self.spell)(text);
        self.coach.word(&word).map(|_| word)
    }
}
