//! Reading guesses and feedback as people type and paste them.

use crate::error::Error;
use crate::rules::{Feedback, Game, Rule};

/// Each square of a shared result, its colour, and what chat programs call it.
const SQUARES: [(char, char, &str); 7] = [
    ('🟩', 'g', "green"),
    ('🟧', 'g', "orange"),
    ('🟨', 'y', "yellow"),
    ('🟦', 'y', "blue"),
    ('🟪', 'y', "purple"),
    ('⬛', 'b', "black"),
    ('⬜', 'b', "white"),
];

/// Guesses, as typed, and feedback, each in the order given. Either may run ahead of the other.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Typed {
    /// The guesses.
    pub guesses: Vec<String>,
    /// The feedback: a row, or with several boards all the rows that were given together.
    pub feedback: Vec<Vec<Feedback>>,
    /// Whether there was the first line of a shared result, such as `Wordle 1,010 4/6`.
    pub has_header: bool,
}

/// Reads what a player types.
pub struct Notation<'a> {
    /// The game being played.
    pub game: &'a Game,
    /// Whether some text stands for a word on the game's lists.
    pub is_listed: &'a dyn Fn(&str) -> bool,
    /// A number such as 10211 may be a guess or feedback. This says that feedback is due.
    pub wants_feedback: bool,
    /// Whether there are several boards, whose rows stand side by side, with or without a `/`.
    pub has_boards: bool,
}

impl Notation<'_> {
    /// Reads lines that each hold feedback, guesses, or guesses with their feedback.
    ///
    /// # Errors
    /// On feedback with a mark that is no colour, or of the wrong length.
    pub fn read(&self, text: &str) -> Result<Typed, Error> {
        let (mut typed, mut text) = (Typed::default(), text.to_owned());
        for (square, _, name) in SQUARES {
            for form in ["large_{}_square", "{}_large_square", "{}_medium_square", "{}_square"] {
                text =
                    text.replace(&format!(":{}:", form.replace("{}", name)), &square.to_string());
            }
        }
        let mut lines: Vec<String> = Vec::new();
        for line in text.split(['\n', '\r']).filter(|line| !is_footer(line)) {
            let (line, had_header) = self.without_header(line);
            typed.has_header |= had_header;
            let line = line.split('=').map(str::trim).collect::<Vec<_>>().join("=");
            match lines.last_mut() {
                Some(last) if last.ends_with('=') => last.push_str(&line),
                _ => lines.extend(Some(line).filter(|line| !line.is_empty())),
            }
        }
        let in_a_word = self.game.spell(&self.game.secrets[0]).matches('=').count();
        for line in &lines {
            let is_turn = |part: &&str| part.matches('=').count() > in_a_word;
            if self.wants_feedback && self.looks_like_feedback(line) {
                typed.feedback.push(self.feedback(line)?);
            } else if line.split_whitespace().filter(is_turn).count() > 1 {
                line.split_whitespace().try_for_each(|part| self.read_part(part, &mut typed))?;
            } else {
                self.read_part(line, &mut typed)?;
            }
        }
        Ok(typed)
    }

    fn read_part(&self, part: &str, typed: &mut Typed) -> Result<(), Error> {
        let (words, length): (Vec<&str>, _) = (part.split_whitespace().collect(), self.game.length);
        let is_turn = match words[..] {
            [first, _, ..] if self.has_boards => {
                ((self.is_listed)(first) || !self.looks_like_feedback(first))
                    && self.looks_like_feedback(&words[1..].concat())
            }
            [_, second] => self.looks_like_feedback(second),
            _ => false,
        };
        let is_square = |mark| SQUARES.iter().any(|square| square.0 == mark);
        // A guess of symbols may hold "=" and ":" itself, but feedback never does.
        let is_tile = |mark: char| self.game.alphabet.has(mark);
        let ends_guess = |&(count, (_, mark)): &(usize, (usize, char))| {
            let parts = mark.is_whitespace() || "=:,".contains(mark) || is_square(mark);
            parts && count > 0 && (count >= length || !is_tile(mark))
        };
        if words.iter().all(|word| (self.is_listed)(word)) && !is_turn {
            typed.guesses.extend(words.into_iter().map(str::to_owned));
        } else if self.looks_like_feedback(part) && !(is_turn && words[0].chars().count() == length)
        {
            typed.feedback.push(self.feedback(part)?);
        } else if let Some((_, (at, _))) = part.char_indices().enumerate().find(ends_guess) {
            typed.guesses.push(part[..at].to_owned());
            typed.feedback.push(self.feedback(part[at..].trim_start_matches([' ', '=', ':']))?);
        } else {
            typed.guesses.push(part.to_owned());
        }
        Ok(())
    }

    /// `line` without a title, number and score; but with any guess before them, and what follows.
    fn without_header(&self, line: &str) -> (String, bool) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let is_rows = |word: &str| self.has_boards && word.len() == 2 * self.game.length + 1;
        let score = words.iter().position(|word| is_score(word) && !is_rows(word));
        let Some(at) = score.filter(|&at| at > 0) else { return (line.to_owned(), false) };
        let guess = words[0].rfind('=').map_or("", |end| &words[0][..=end]);
        (guess.to_owned() + &words[at + 1..].join(" "), true)
    }

    fn parts_rows(&self, mark: char) -> bool {
        self.has_boards && "/|".contains(mark)
    }

    fn looks_like_feedback(&self, text: &str) -> bool {
        marks(text).all(|mark| {
            colour(mark).is_some() || ('0'..='3').contains(&mark) || self.parts_rows(mark)
        })
    }

    fn feedback(&self, text: &str) -> Result<Vec<Feedback>, Error> {
        let mut rows = Vec::new();
        for part in text.split(|mark| self.parts_rows(mark)) {
            let tiles: Vec<char> = marks(part).collect();
            if self.has_boards && tiles.len().is_multiple_of(self.game.length) {
                rows.extend(
                    tiles.chunks(self.game.length).map(|row| self.row(&String::from_iter(row))),
                );
            } else {
                rows.push(self.row(part));
            }
        }
        if rows.is_empty() {
            rows.push(self.row(""));
        }
        rows.into_iter().collect()
    }

    fn row(&self, text: &str) -> Result<Feedback, Error> {
        let digits =
            if self.game.rule == Rule::Counted { ['0', '1', '2'] } else { ['1', '2', '3'] };
        let shown = || text.trim().chars().take(30).collect::<String>();
        let read = |mark: char| {
            let digit =
                digits.iter().position(|&digit| digit == mark).map(|at| ['b', 'y', 'g'][at]);
            digit.or(colour(mark)).ok_or_else(|| Error::NoColour { mark, text: shown(), digits })
        };
        let (tiles, length) =
            (marks(text).map(read).collect::<Result<String, _>>()?, self.game.length);
        Feedback::parse(&tiles, length).map_err(|_| Error::WrongTiles {
            text: shown(),
            tiles: tiles.len(),
            length,
        })
    }
}

fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&mark| !(mark.is_whitespace() || mark == ',' || mark == '\u{fe0f}'))
}

fn colour(mark: char) -> Option<char> {
    match mark.to_ascii_lowercase() {
        letter @ ('g' | 'y' | 'b') => Some(letter),
        '.' | '-' | '_' | 'x' => Some('b'),
        _ => SQUARES.iter().find(|square| square.0 == mark).map(|square| square.1),
    }
}

/// Whether `word` is a score such as `4/6`, `X/6*` or `99/99`.
fn is_score(word: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    word.trim_end_matches('*').split_once('/').is_some_and(|(taken, most)| {
        (is_number(taken) || taken.eq_ignore_ascii_case("x")) && is_number(most)
    })
}

fn is_footer(line: &str) -> bool {
    match line.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        [word] => {
            word == "wordlebot" || word.starts_with("http://") || word.starts_with("https://")
        }
        ["skill" | "luck", score] => is_score(score),
        _ => false,
    }
}
