//! The rules of play, and what games cost.

use std::iter::repeat_n;

/// Its letters.
pub type Word = Vec<char>;
/// The colours of a guess as a number in base three, the first tile most significant:
/// 0 is grey, 1 yellow and 2 green. Under a table, it is the number there.
pub(crate) type Feedback = u32;

/// A cost that some games cannot go under.
pub type Bound = u128;
/// The cost when some game cannot be won within the limit.
pub const IMPOSSIBLE: Bound = Bound::MAX;
/// Any other cost is cut down to this, which leaves it a true bound.
const HIGHEST: Bound = IMPOSSIBLE - 1;

pub(crate) const MAX_LENGTH: usize = 12;

/// How far earlier feedback binds a guess.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    /// Not at all.
    #[default]
    Normal,
    /// Greens stay in place, and revealed letters are used.
    Hard,
    /// A guess must fit all the feedback so far.
    Strict,
}

/// How a guess is graded.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Rule {
    /// Wordle's colours.
    #[default]
    Counted,
    /// A letter is yellow whenever the secret has it, however often it was guessed.
    Positional,
    /// Wordle's colours, sorted: the greens, the yellows, and then the greys.
    Pegs,
    /// By a table. Each word is then its number, in decimal digits.
    Table {
        /// For each word, its column, if it has one.
        columns: Vec<usize>,
        /// For each word, its feedback in each column.
        rows: Vec<Vec<u16>>,
    },
}

/// Under a table, the feedback for a guess that is the secret.
const WIN: Feedback = Feedback::MAX;

/// A game. All its words have one length.
#[derive(Debug, Clone, Default)]
pub struct Game {
    /// Each secret once.
    pub secrets: Vec<Word>,
    /// What each secret's game counts for: at least one, and together under 2^64.
    pub weights: Vec<u64>,
    /// All that may be guessed, the secrets too; `None` for any letters.
    pub guesses: Option<Vec<Word>>,
    /// How a guess is graded.
    pub rule: Rule,
    /// How far earlier feedback binds a guess.
    pub mode: Mode,
    /// The most guesses in a game.
    pub limit: Option<usize>,
}

/// What a turn demands of every later guess.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Hint {
    Green { place: usize, letter: char },
    Copies { letter: char, least: usize },
    Fits { guess: Word, shown: Feedback },
}

#[derive(Debug, Clone)]
pub(crate) struct Position {
    /// Their places among the secrets, ascending.
    pub candidates: Vec<u16>,
    /// In order, each once.
    pub hints: Vec<Hint>,
    /// The guesses that the limit still allows.
    pub left: usize,
}

impl Game {
    pub(crate) fn length(&self) -> usize {
        self.secrets[0].len()
    }

    pub(crate) fn secret(&self, number: u16) -> &Word {
        &self.secrets[usize::from(number)]
    }

    pub(crate) fn weight(&self, candidates: &[u16]) -> u64 {
        candidates.iter().map(|&number| self.weights[usize::from(number)]).sum()
    }

    pub(crate) fn feedback(&self, guess: &[char], secret: &[char]) -> Feedback {
        match &self.rule {
            Rule::Counted | Rule::Positional => self.colours(guess, secret),
            Rule::Pegs => sorted(self.colours(guess, secret), guess.len()),
            Rule::Table { .. } if guess == secret => WIN,
            Rule::Table { columns, rows } => rows[number(guess)][columns[number(secret)]].into(),
        }
    }

    /// Whether `word` can be graded. Any letters can, unless there is a table.
    pub(crate) fn can_grade(&self, word: &[char]) -> bool {
        let Rule::Table { rows, .. } = &self.rule else { return true };
        word.iter().all(char::is_ascii_digit) && number(word) < rows.len()
    }

    /// No guess makes more groups than this. Only that of pegs is low enough to matter.
    pub(crate) fn most_groups(&self) -> usize {
        let length = self.length();
        if self.rule == Rule::Pegs { length * (length + 3) / 2 } else { usize::MAX }
    }

    fn colours(&self, guess: &[char], secret: &[char]) -> Feedback {
        let is_positional = self.rule == Rule::Positional;
        // A bit for each letter of the secret that a green or a yellow has used.
        let greens = (0..guess.len()).filter(|&at| guess[at] == secret[at]);
        let mut used: u32 = greens.map(|at| 1 << at).sum();
        let mut shown = 0;
        for (&letter, &actual) in guess.iter().zip(secret) {
            let is_spare = |&at: &usize| is_positional || used & 1 << at == 0;
            shown *= 3;
            if letter == actual {
                shown += 2;
            } else if let Some(at) =
                (0..secret.len()).find(|at| secret[*at] == letter && is_spare(at))
            {
                used |= 1 << at;
                shown += 1;
            }
        }
        shown
    }

    pub(crate) fn allows(&self, hints: &[Hint], word: &[char]) -> bool {
        hints.iter().all(|hint| match hint {
            Hint::Green { place, letter } => word[*place] == *letter,
            Hint::Copies { letter, least } => {
                word.iter().filter(|&l| l == letter).count() >= *least
            }
            Hint::Fits { guess, shown } => self.feedback(guess, word) == *shown,
        })
    }

    pub(crate) fn start(&self) -> Position {
        let candidates = (0..self.secrets.len() as u16).collect();
        Position { candidates, hints: Vec::new(), left: self.limit.unwrap_or(usize::MAX) }
    }

    /// The position after a turn that leaves `candidates`.
    pub(crate) fn after(
        &self,
        before: &Position,
        guess: &[char],
        shown: Feedback,
        candidates: Vec<u16>,
    ) -> Position {
        let mut hints = before.hints.clone();
        match self.mode {
            Mode::Normal => {}
            Mode::Hard => hints.extend(self.revealed(guess, shown)),
            Mode::Strict => hints.push(Hint::Fits { guess: guess.to_vec(), shown }),
        }
        hints.sort();
        hints.dedup();
        let left = before.left.saturating_sub(usize::from(self.limit.is_some()));
        Position { candidates, hints, left }
    }

    fn revealed(&self, guess: &[char], mut shown: Feedback) -> Vec<Hint> {
        let mut hints = Vec::new();
        let mut coloured = Vec::new();
        for (place, &letter) in guess.iter().enumerate().rev() {
            if shown % 3 == 2 {
                hints.push(Hint::Green { place, letter });
            }
            if !shown.is_multiple_of(3) {
                coloured.push(letter);
                let copies = coloured.iter().filter(|&&other| other == letter).count();
                let least = if self.rule == Rule::Positional { 1 } else { copies };
                hints.push(Hint::Copies { letter, least });
            }
            shown /= 3;
        }
        hints
    }
}

/// The colours of so many tiles, with the greens first and the greys last.
fn sorted(mut colours: Feedback, length: usize) -> Feedback {
    let mut counts = [0; 3];
    for _ in 0..length {
        counts[(colours % 3) as usize] += 1;
        colours /= 3;
    }
    let tiles = (0..3).rev().flat_map(|colour| repeat_n(colour as Feedback, counts[colour]));
    tiles.fold(0, |code, colour| 3 * code + colour)
}

fn number(digits: &[char]) -> usize {
    digits.iter().fold(0, |number, &digit| 10 * number + digit as usize - usize::from(b'0'))
}

/// What a game of each length costs.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Objective {
    /// Its length.
    Total,
    /// One if it takes one guess, and `base` times as much for each further guess. As `base` is
    /// over the number of secrets, one longer game outweighs all shorter ones.
    Worst { base: Bound },
}

impl Objective {
    /// What games of that `weight` and `cost` come to with one more guess before them.
    pub fn later(self, cost: Bound, weight: u64) -> Bound {
        match self {
            _ if cost == IMPOSSIBLE => IMPOSSIBLE,
            Self::Total => add(cost, weight.into()),
            Self::Worst { base } => cost.saturating_mul(base).min(HIGHEST),
        }
    }

    /// The cost of games of that `weight` which take `length` guesses, when `left` are allowed.
    pub fn games(self, weight: u64, length: usize, left: usize) -> Bound {
        if weight > 0 && length > left {
            return IMPOSSIBLE;
        }
        (1..length).fold(weight.into(), |cost, _| self.later(cost, weight))
    }
}

pub(crate) fn add(one: Bound, other: Bound) -> Bound {
    if one == IMPOSSIBLE || other == IMPOSSIBLE {
        return IMPOSSIBLE;
    }
    one.saturating_add(other).min(HIGHEST)
}
