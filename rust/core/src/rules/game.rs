//! A game: secrets, allowed guesses and rules.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::columns::Columns;
use super::feedback::own::{self, OwnRule};
use super::feedback::{Colouring, Feedback};
use super::hints::{Clue, Hints, Mode};
use super::sieve::Sieve;
use super::word::{Alphabet, Word};
use crate::error::Error;
use crate::limits::{MAX_LENGTH, MAX_WORDS, MIN_LENGTH};

/// What feedback tells.
#[derive(Debug, Clone, Default)]
pub enum Grading {
    /// A colour for each tile, by the game's [`Colouring`](super::Colouring).
    #[default]
    Tiles,
    /// Only how many tiles are green, and how many yellow.
    Pegs,
    /// Whatever a table says. Words are then names of any length.
    Own(Arc<OwnRule>),
}

/// What may be guessed. A secret always may.
#[derive(Debug, Clone, Copy)]
pub enum Guesses<'a> {
    /// The secrets and these words.
    Listed(&'a [&'a str]),
    /// Any letters.
    Free,
}

/// How a game is played. The default is Wordle.
#[derive(Debug, Clone, Default)]
pub struct Rules<'a> {
    /// What feedback tells.
    pub grading: Grading,
    /// When a tile is yellow.
    pub feedback: Colouring,
    /// How far earlier feedback binds a guess.
    pub mode: Mode,
    /// Characters that count as another letter, as in `('é', 'e')`.
    pub aliases: &'a [(char, char)],
    /// How likely each secret is, in the order given; none if all are alike. Their sum must be
    /// under 2^52.
    pub weights: &'a [u64],
}

/// The words and rules of a game. Nothing depends on the order in which words were given.
#[derive(Debug)]
pub struct Game {
    pub(crate) grading: Grading,
    pub(crate) rule: Colouring,
    pub(crate) mode: Mode,
    pub(crate) free: bool,
    pub(crate) length: usize,
    pub(crate) alphabet: Alphabet,
    pub(crate) secrets: Vec<Word>,
    /// The weight of each secret, at least one; empty if all are alike.
    pub(crate) weights: Vec<u64>,
    /// The listed guesses, the secrets among them, in order.
    pub(crate) guesses: Vec<Word>,
    pub(crate) guess_columns: Columns,
    /// The listed words that are spelled with aliases.
    spellings: FxHashMap<Word, String>,
    secret_sieve: OnceLock<Sieve>,
    guess_sieve: OnceLock<Sieve>,
}

impl Game {
    /// Builds a game. Each `char` is a letter, so normalise and lower-case words first, and give
    /// one spelling of each.
    ///
    /// # Errors
    /// If the words are missing, differ in length or pass a limit, or if free guesses are
    /// asked for under counted feedback.
    pub fn new(secrets: &[&str], guesses: Guesses, rules: Rules) -> Result<Self, Error> {
        let Rules { grading, feedback: rule, mode, aliases, weights } = rules;
        let first = secrets.first().ok_or(Error::NoSecrets)?;
        let has_tiles = matches!(grading, Grading::Tiles);
        if mode == Mode::Hard && !has_tiles {
            return Err(Error::NeedsTiles);
        }
        if let Grading::Own(own_rule) = grading {
            return Self::of_names(own_rule, secrets, mode, weights);
        }
        let length = first.chars().count();
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&length) {
            return Err(Error::UnsupportedLength((*first).to_owned()));
        }
        let (free, others) = match guesses {
            Guesses::Listed(others) => (false, others),
            Guesses::Free if has_tiles && rule == Colouring::Positional => (true, &[][..]),
            Guesses::Free => return Err(Error::FreeGuessesNeedPositional),
        };
        let alphabet = Alphabet::of(secrets.iter().chain(others).copied(), aliases)?;
        let sorted = |texts: &[&str], mut words: Vec<Word>| {
            for text in texts {
                words.push(alphabet.encode(text, length)?);
            }
            words.sort();
            words.dedup();
            if words.len() > MAX_WORDS { Err(Error::TooManyWords) } else { Ok(words) }
        };
        let secrets_given = secrets;
        let secrets = sorted(secrets, Vec::new())?;
        let guesses = sorted(others, secrets.clone())?;
        let mut spellings = FxHashMap::default();
        for &text in secrets_given.iter().chain(others).filter(|text| alphabet.has_alias(text)) {
            spellings.insert(alphabet.encode(text, length)?, text.to_owned());
        }
        let mut in_order = vec![1; if weights.is_empty() { 0 } else { secrets.len() }];
        for (text, &weight) in secrets_given.iter().zip(weights) {
            if let Ok(index) = secrets.binary_search(&alphabet.encode(text, length)?) {
                in_order[index] = weight.max(1);
            }
        }
        Ok(Self {
            weights: in_order,
            spellings,
            grading,
            rule,
            mode,
            free,
            length,
            alphabet,
            secrets,
            guess_columns: Columns::new(guesses.iter(), length),
            guesses,
            secret_sieve: OnceLock::new(),
            guess_sieve: OnceLock::new(),
        })
    }

    /// A game under a user's own `rule`, all of whose names may be guessed.
    fn of_names(
        rule: Arc<OwnRule>,
        secrets: &[&str],
        mode: Mode,
        weights: &[u64],
    ) -> Result<Self, Error> {
        let guesses = rule.words();
        if guesses.len() > MAX_WORDS {
            return Err(Error::TooManyWords);
        }
        let mut weighted = BTreeMap::new();
        for (at, name) in secrets.iter().enumerate() {
            weighted.insert(rule.word(name)?, weights.get(at).map(|&weight| weight.max(1)));
        }
        // In strict mode, each guess is graded as if it were the secret.
        let to_grade =
            if mode == Mode::Strict { guesses.clone() } else { weighted.keys().copied().collect() };
        if let Some(word) = to_grade.iter().find(|word| rule.column(word).is_none()) {
            return Err(Error::UngradedSecret(rule.name(word).to_owned()));
        }
        Ok(Self {
            grading: Grading::Own(rule),
            rule: Colouring::default(),
            mode,
            free: false,
            length: own::DIGITS,
            alphabet: Alphabet::of(std::iter::empty(), &[])?,
            secrets: weighted.keys().copied().collect(),
            weights: weighted.into_values().flatten().collect(),
            guess_columns: Columns::new(guesses.iter(), own::DIGITS),
            guesses,
            spellings: FxHashMap::default(),
            secret_sieve: OnceLock::new(),
            guess_sieve: OnceLock::new(),
        })
    }

    /// The words that may be the secret, in order.
    pub fn secrets(&self) -> &[Word] {
        &self.secrets
    }

    /// The listed guesses, the secrets among them, in order.
    pub fn guesses(&self) -> &[Word] {
        &self.guesses
    }

    /// The weight of each secret, at least one; empty if all are alike.
    pub fn weights(&self) -> &[u64] {
        &self.weights
    }

    /// When a tile is yellow.
    pub fn colouring(&self) -> Colouring {
        self.rule
    }

    /// How far earlier feedback binds a guess.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether any letters may be guessed, listed or not.
    pub fn is_free(&self) -> bool {
        self.free
    }

    /// Whether its secrets have weights.
    pub fn is_weighted(&self) -> bool {
        !self.weights.is_empty()
    }

    /// The weight of the secret with that number.
    pub(crate) fn weight(&self, secret: u32) -> u64 {
        self.weights.get(secret as usize).copied().unwrap_or(1)
    }

    /// Whether earlier feedback binds a guess at all.
    pub fn is_hard(&self) -> bool {
        self.mode != Mode::Normal
    }

    /// How many strings the game's letters spell.
    pub fn strings(&self) -> u128 {
        (self.alphabet.len() as u128).pow(self.length as u32)
    }

    /// The different letters of its words, in order.
    pub fn letters(&self) -> Vec<char> {
        (0..self.alphabet.len()).map(|number| self.alphabet.letter(number as u8)).collect()
    }

    /// Whether `letter` is one of those.
    pub fn has_letter(&self, letter: char) -> bool {
        self.alphabet.has(letter)
    }

    /// The number of letters in a word.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Encodes a word, listed or not. Letters outside the game's alphabet are always grey.
    ///
    /// # Errors
    /// If it has the wrong length, or is not one of the game's names.
    pub fn word(&self, text: &str) -> Result<Word, Error> {
        match &self.grading {
            Grading::Own(rule) => rule.word(text),
            _ => self.alphabet.encode(text, self.length),
        }
    }

    /// Whether `word` may be guessed, hard mode aside.
    pub fn allows(&self, word: &Word) -> bool {
        self.free || self.is_listed(word)
    }

    /// Whether `word` is one of the [listed guesses](Self::guesses).
    pub fn is_listed(&self, word: &Word) -> bool {
        self.guesses.binary_search(word).is_ok()
    }

    /// This game with other `secrets`, which have those `weights` if they are not all alike.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn with_secrets(&self, secrets: &[String], weights: &[u64]) -> Result<Self, Error> {
        let secrets: Vec<&str> = secrets.iter().map(String::as_str).collect();
        let guesses = self.spell_all(&self.guesses);
        let listed: Vec<&str> = guesses.iter().map(String::as_str).collect();
        let rules = Rules {
            grading: self.grading.clone(),
            feedback: self.rule,
            mode: self.mode,
            aliases: &self.alphabet.aliases(),
            weights,
        };
        Self::new(&secrets, if self.free { Guesses::Free } else { Guesses::Listed(&listed) }, rules)
    }

    /// The spelling of each of `words`.
    pub fn spell_all(&self, words: &[Word]) -> Vec<String> {
        words.iter().map(|word| self.spell(word)).collect()
    }

    /// The inverse of [`word`](Self::word), with `?` for a letter outside the alphabet.
    pub fn spell(&self, word: &Word) -> String {
        if let Grading::Own(rule) = &self.grading {
            return rule.name(word).to_owned();
        }
        let plain = || (0..self.length).map(|at| self.alphabet.letter(word[at])).collect();
        self.spellings.get(word).cloned().unwrap_or_else(plain)
    }

    pub(crate) fn secrets_fitting(&self, guess: &Word, feedback: Feedback) -> Bits {
        if !self.has_tiles() {
            let fits = |secret| self.feedback(guess, secret) == feedback;
            return Bits::of(self.secrets.iter().map(fits));
        }
        let sieve = self.secret_sieve.get_or_init(|| Sieve::new(&self.secrets, self.length));
        sieve.fitting(self.rule, guess, feedback)
    }

    /// The listed guesses that `hints` allow, or `None` when they demand nothing.
    pub(crate) fn guesses_allowed(&self, hints: &Hints) -> Option<Bits> {
        let sieve = || self.guess_sieve.get_or_init(|| Sieve::new(&self.guesses, self.length));
        if *hints == Hints::NONE {
            None
        } else if self.has_tiles() {
            Some(sieve().allowed(hints))
        } else {
            Some(Bits::of(self.guesses.iter().map(|guess| self.misfit(hints, guess).is_none())))
        }
    }

    /// The latest turn that `guess` does not fit, in strict mode.
    pub(crate) fn misfit<'h>(&self, hints: &'h Hints, guess: &Word) -> Option<&'h Clue> {
        hints.misfit_by(guess, |played, secret| self.feedback(played, secret))
    }

    /// The listed guesses that `hints` allow, in order.
    pub(crate) fn legal_guesses(&self, hints: &Hints) -> Vec<Word> {
        match self.guesses_allowed(hints) {
            Some(allowed) => allowed.iter().map(|index| self.guesses[index]).collect(),
            None => self.guesses.clone(),
        }
    }

    /// The hints that bind after a guess: none outside hard mode.
    pub(crate) fn hints_after(&self, hints: &Hints, guess: &Word, feedback: Feedback) -> Hints {
        match self.mode {
            _ if self.has_tiles() => {
                hints.clone().after(self.mode, self.rule, guess, feedback, self.length)
            }
            Mode::Strict => hints.clone().with_turn(self.rule, guess, feedback),
            _ => Hints::NONE,
        }
    }
}
