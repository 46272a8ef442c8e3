//! What one line holds, as people type and paste it.

use super::days::day_of;
use super::records::Heading;
use super::setting::Coach;
use crate::error::Error;
use crate::rules::{Feedback, Rule};

/// Gives a game's spelling of some text: in lower case, and with its accents as the lists have them.
pub type Spell<'a> = &'a dyn Fn(&str) -> String;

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
/// What hides or stresses a word in a chat, on both its sides, as in `||crane||` and `>!crane!<`.
const WRAPPING: [char; 9] = ['|', '>', '<', '!', '*', '_', '`', '(', ')'];

/// A row of colours for each of some boards.
pub(super) type Rows = Vec<Feedback>;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Line {
    Blank,
    /// No part of the game, such as a footer.
    Remark,
    /// A remark with a score, as in `Wordle 1,010 4/6`.
    Heading(Heading),
    Words(Vec<String>),
    /// Letters or digits, with or without their word.
    Typed(Option<String>, Rows),
    /// Squares, with or without their word.
    Squares(Option<String>, Rows),
}

/// Reads what a player types.
pub(super) struct Notation<'a> {
    pub coach: &'a Coach,
    pub spell: Spell<'a>,
    /// A number such as 10211 may be a guess or feedback. This says that feedback is due.
    pub wants_feedback: bool,
    /// Whether a shared result is being pasted, in which any other text is a remark.
    pub is_pasting: bool,
}

/// `text` with squares for their names in chat programs, as in `:large_green_square:`.
pub(super) fn with_squares(text: &str) -> String {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{fe0f}', "");
    for (square, _, name) in SQUARES {
        for form in ["large_{}_square", "{}_large_square", "{}_medium_square", "{}_square"] {
            text = text.replace(&format!(":{}:", form.replace("{}", name)), &square.to_string());
        }
    }
    text
}

pub(super) fn is_square(mark: char) -> bool {
    SQUARES.iter().any(|square| square.0 == mark)
}

impl Notation<'_> {
    /// A line may hold several turns, or a word and the beginning of a result that was pasted after it.
    pub fn read(&self, line: &str) -> Result<Vec<Line>, Error> {
        let line = line.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let parts: Vec<&str> = line.split_whitespace().collect();
        let in_a_word = self.coach.game().spell(&self.coach.game().secrets[0]).matches('=').count();
        let is_turn = |part: &&&str| part.matches('=').count() > in_a_word;
        if parts.is_empty() {
            Ok(vec![Line::Blank])
        } else if let Some(at) = self.score_among(&parts) {
            self.heading(&parts, at)
        } else if self.wants_feedback
            && self.looks_like_feedback(&line)
            && !line.contains(is_square)
        {
            Ok(vec![Line::Typed(None, self.feedback(&line)?)])
        } else if let Some(words) = self
            .listing(&line)
            .filter(|_| self.is_pasting && !self.looks_like_feedback(parts[parts.len() - 1]))
        {
            Ok(vec![Line::Words(words)])
        } else if parts.iter().filter(is_turn).count() > 1 {
            parts.iter().map(|part| self.read_part(part)).collect()
        } else {
            Ok(vec![self.read_part(&line)?])
        }
    }

    fn read_part(&self, part: &str) -> Result<Line, Error> {
        let length = self.coach.game().length;
        let words: Vec<&str> = part.split_whitespace().collect();
        let is_turn = match words[..] {
            [first, _, ..] if self.has_boards() => {
                (self.is_listed(first) || !self.looks_like_feedback(first))
                    && self.looks_like_feedback(&words[1..].concat())
            }
            [_, second] => self.looks_like_feedback(second),
            _ => false,
        };
        // A guess of symbols may hold "=" and ":" itself, but feedback never does.
        let ends_guess = |&(count, (_, mark)): &(usize, (usize, char))| {
            let parts = mark.is_whitespace() || "=:,".contains(mark);
            parts && count > 0 && (count >= length || !self.coach.game().alphabet.has(mark))
        };
        let all_words = || words.iter().map(|word| self.word(word)).collect::<Result<Vec<_>, _>>();
        if part.contains(is_square) && !part.contains(['🟥', '\u{20e3}']) {
            return self.squares(part);
        } else if words.iter().all(|word| self.is_listed(word)) && !is_turn {
            return Ok(Line::Words(all_words()?));
        } else if self.looks_like_feedback(part) && !(is_turn && words[0].chars().count() == length)
        {
            return self
                .feedback(part)
                .map(|rows| Line::Typed(None, rows))
                .or_else(|error| self.remark(part, "", error));
        }
        let Some((_, (at, _))) = part.char_indices().enumerate().find(ends_guess) else {
            let word = self.unwrapped(part);
            return word
                .map(|word| Line::Words(vec![word]))
                .or_else(|error| self.remark(part, "", error));
        };
        let (word, rest) = (&part[..at], part[at..].trim_start_matches([' ', '=', ':']));
        let turn = || match rest {
            "" => Ok(Line::Words(vec![self.word(word)?])),
            _ => Ok(Line::Typed(Some(self.word(word)?), self.feedback(rest)?)),
        };
        turn().or_else(|error| self.remark(word, rest, error))
    }

    /// A line that could not be read is a remark, unless it looks like a slip in typing a turn.
    fn remark(&self, first: &str, rest: &str, error: Error) -> Result<Line, Error> {
        let near_a_word = first.chars().count().abs_diff(self.coach.game().length) <= 1;
        let colours =
            marks(rest).filter(|&mark| colour(mark).is_some() || "0123/|".contains(mark)).count();
        let is_wordy =
            rest.chars().filter(|&mark| mark.is_alphabetic() && colour(mark).is_none()).count() > 2;
        let is_slip = near_a_word
            && !first.ends_with(['!', '?'])
            && !is_wordy
            && 2 * colours >= marks(rest).count()
            && (rest.is_empty() || colours + 1 >= self.coach.game().length);
        let is_sign = |mark: char| !mark.is_ascii() && !mark.is_alphabetic();
        let is_shared = first.contains(is_sign)
            || (is_wordy && rest.contains(char::is_numeric))
            || first.starts_with("http")
            || (first.contains('.')
                && first.contains('/')
                && !near_a_word
                && first.contains(char::is_alphabetic)
                && !self.looks_like_feedback(first));
        if first.contains(is_sign) || ((self.is_pasting || is_shared) && !is_slip) {
            Ok(Line::Remark)
        } else {
            Err(error)
        }
    }

    /// Squares, and the one word of the game's length beside them if there is one.
    fn squares(&self, line: &str) -> Result<Line, Error> {
        let length = self.coach.game().length;
        let beside = line.split(|mark: char| is_square(mark) || mark.is_whitespace());
        let mut words: Vec<String> =
            beside.clone().filter_map(|text| self.unwrapped(text).ok()).collect();
        let is_slip = |text: &&str| {
            text.chars().all(char::is_alphabetic) && text.chars().count().abs_diff(length) == 1
        };
        if let Some(slip) = beside.clone().find(is_slip).filter(|_| words.is_empty()) {
            self.word(slip)?;
        }
        let tiles: String = line.chars().filter(|&mark| is_square(mark)).collect();
        if words.len() > 1 {
            return Err(Error::Refused(
                "a row of squares has more than one word beside it; leave only its guess".into(),
            ));
        }
        let rows = if tiles.chars().count().is_multiple_of(length) {
            self.rows(&tiles)
        } else {
            self.row(&tiles).map(|row| vec![row])
        };
        Ok(Line::Squares(words.pop(), rows?))
    }

    /// The place of a score such as `4/6`, `X/6*` or `3&4/7`, after some name.
    fn score_among(&self, parts: &[&str]) -> Option<usize> {
        let is_count = |text: &str| {
            !text.is_empty()
                && text.chars().all(|mark| mark.is_ascii_digit() || "xX&".contains(mark))
        };
        let is_rows =
            |part: &str| self.has_boards() && part.len() == 2 * self.coach.game().length + 1;
        let is_score = |part: &&str| {
            let halves = part.trim_end_matches('*').split_once('/');
            halves.is_some_and(|(taken, most)| is_count(taken) && is_count(most)) && !is_rows(part)
        };
        parts.iter().position(is_score).filter(|&at| at > 0)
    }

    /// A heading whose score is at `at`, with any guess before it and any squares after.
    fn heading(&self, parts: &[&str], at: usize) -> Result<Vec<Line>, Error> {
        let (guess, name) = parts[0].rsplit_once('=').unwrap_or(("", parts[0]));
        // A chat puts the time and the sender before the name.
        let words = std::iter::once(name).chain(parts[1..at].iter().copied());
        let is_other = |word: &&str| !word.trim_start_matches('#').eq_ignore_ascii_case("wordle");
        let number = words.skip_while(is_other).flat_map(str::chars);
        let puzzle = number.filter(char::is_ascii_digit).collect::<String>().parse().ok();
        let date = puzzle.and_then(day_of).map(|day| day.to_string());
        let heading = Heading { hard: parts[at].ends_with('*'), puzzle, date };
        let (rest, mut lines) = (parts[at + 1..].join(" "), Vec::new());
        if !guess.is_empty() {
            lines.push(Line::Words(vec![self.word(guess)?]));
        }
        lines.push(Line::Heading(heading));
        if rest.chars().filter(|&mark| is_square(mark)).count() >= self.coach.game().length {
            lines.push(self.squares(&rest)?);
        }
        Ok(lines)
    }

    fn word(&self, text: &str) -> Result<String, Error> {
        let word = (self.spell)(text);
        self.coach.word(&word).map(|_| word)
    }

    /// A word, with any wrapping taken off, and any sign that leads on to its colours.
    fn unwrapped(&self, text: &str) -> Result<String, Error> {
        let bare = text.trim_end_matches(['=', ':', ',']);
        let bare = if bare.starts_with(WRAPPING) { bare.trim_matches(WRAPPING) } else { bare };
        self.word(text).or_else(|error| self.word(bare).or(Err(error)))
    }

    /// Listed words in a row, as in `crane, sloth`, `crane -> sloth` or `1. crane`.
    fn listing(&self, line: &str) -> Option<Vec<String>> {
        let line = line.replace("->", " ").replace([',', '→'], " ");
        let is_number = |text: &&str| {
            text.strip_suffix(['.', ')', ':']).is_some_and(|number| number.parse::<u8>().is_ok())
        };
        let texts = line.split_whitespace().filter(|text| !is_number(text));
        let words: Vec<String> =
            texts.map(|text| self.unwrapped(text).ok()).collect::<Option<_>>()?;
        (!words.is_empty() && words.iter().all(|word| self.coach.is_listed(word))).then_some(words)
    }

    fn is_listed(&self, text: &str) -> bool {
        self.coach.is_listed(&(self.spell)(text))
    }

    fn has_boards(&self) -> bool {
        self.coach.setup.boards > 1
    }

    fn parts_rows(&self, mark: char) -> bool {
        self.has_boards() && "/|".contains(mark)
    }

    fn looks_like_feedback(&self, text: &str) -> bool {
        marks(text).all(|mark| {
            colour(mark).is_some() || ('0'..='3').contains(&mark) || self.parts_rows(mark)
        })
    }

    fn feedback(&self, text: &str) -> Result<Rows, Error> {
        let mut rows = Vec::new();
        for part in text.split(|mark| self.parts_rows(mark)) {
            if self.has_boards() && marks(part).count().is_multiple_of(self.coach.game().length) {
                rows.extend(self.rows(part)?);
            } else {
                rows.push(self.row(part)?);
            }
        }
        if rows.is_empty() { self.row("").map(|row| vec![row]) } else { Ok(rows) }
    }

    fn rows(&self, text: &str) -> Result<Rows, Error> {
        let tiles: Vec<char> = marks(text).collect();
        tiles
            .chunks(self.coach.game().length)
            .map(|row| self.row(&String::from_iter(row)))
            .collect()
    }

    fn row(&self, text: &str) -> Result<Feedback, Error> {
        let game = self.coach.game();
        let digits = if game.rule == Rule::Counted { ['0', '1', '2'] } else { ['1', '2', '3'] };
        let shown = || text.trim().chars().take(30).collect::<String>();
        let read = |mark: char| {
            let digit =
                digits.iter().position(|&digit| digit == mark).map(|at| ['b', 'y', 'g'][at]);
            digit.or(colour(mark)).ok_or_else(|| Error::NoColour { mark, text: shown(), digits })
        };
        let tiles = marks(text).map(read).collect::<Result<String, _>>()?;
        let wrong =
            |_| Error::WrongTiles { text: shown(), tiles: tiles.len(), length: game.length };
        Feedback::parse(&tiles, game.length).map_err(wrong)
    }
}

fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&mark| !(mark.is_whitespace() || mark == ','))
}

fn colour(mark: char) -> Option<char> {
    match mark.to_ascii_lowercase() {
        letter @ ('g' | 'y' | 'b') => Some(letter),
        '.' | '-' | '_' | 'x' => Some('b'),
        _ => SQUARES.iter().find(|square| square.0 == mark).map(|square| square.1),
    }
}
