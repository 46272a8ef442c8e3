//! A game with what we believe about it.

use wordsieve_core::{Boards, Feedback, Game, Position, Word};

use crate::beliefs::{Beliefs, Vocabulary};
use crate::error::Error;
use crate::wording::counts::Count;
use crate::wording::game as say;

/// Each guess on one board so far, with its feedback.
pub(crate) type History = [(Word, Feedback)];

/// What the coach must know beyond the words and rules.
#[derive(Debug, Clone)]
pub struct Setup {
    /// What messages call the game.
    pub name: String,
    /// The most guesses in a game.
    pub limit: Option<u32>,
    /// The secrets that are played at once.
    pub boards: usize,
    /// The secrets that are expected, if not all.
    pub answers: Vec<String>,
    /// Words that most people know, besides the likeliest answers and those in the dictionary.
    pub well_known: Vec<String>,
}

impl Setup {
    /// One board with no limit, where every secret is expected.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            limit: None,
            boards: 1,
            answers: Vec::new(),
            well_known: Vec::new(),
        }
    }
}

/// One game, as every part of the coach sees it. It never changes, and it searches nothing.
#[derive(Debug)]
pub struct Setting {
    pub(crate) start: Position,
    pub(crate) setup: Setup,
    pub(crate) beliefs: Beliefs,
}

impl Setting {
    /// The setting of the game whose `start` that is.
    ///
    /// # Errors
    /// If the game cannot have so many boards, or an answer has the wrong length.
    pub fn new(start: Position, setup: Setup) -> Result<Self, Error> {
        Boards::start(&start, setup.boards)?;
        let game = start.game();
        let answers = encoded(game, &setup.answers)?;
        let well_known = encoded(game, &setup.well_known)?;
        let beliefs = Beliefs::of(game, &answers, &well_known);
        Ok(Self { start, setup, beliefs })
    }

    /// Its words and rules.
    pub fn game(&self) -> &Game {
        self.start.game()
    }

    /// Whether it can tell which words most people know.
    pub fn knows_familiar(&self) -> bool {
        self.beliefs.knows_familiar()
    }

    /// The guesses that most people know, and that we would say, in order.
    ///
    /// # Errors
    /// If it cannot tell.
    pub fn familiar_words(&self) -> Result<Vec<Word>, Error> {
        self.require(Vocabulary::Familiar)?;
        Ok(self.welcome_guesses(Vocabulary::Familiar))
    }

    /// The secrets that advice plans for at the start.
    pub fn likely_secrets(&self) -> Vec<String> {
        let scope = self.beliefs.scope(&self.start);
        scope.candidates().map(|word| self.game().spell(word)).collect()
    }

    /// Refuses a `vocabulary` whose words it cannot tell.
    pub(crate) fn require(&self, vocabulary: Vocabulary) -> Result<(), Error> {
        if vocabulary == Vocabulary::Familiar && !self.knows_familiar() {
            return Err(say::no_familiar_words(&self.setup.name));
        }
        Ok(())
    }

    /// The listed guesses that we would suggest even where they cannot be the answer, in order.
    pub(crate) fn welcome_guesses(&self, vocabulary: Vocabulary) -> Vec<Word> {
        let listed = self.game().guesses().iter().copied();
        listed.filter(|word| self.beliefs.is_welcome(word, vocabulary)).collect()
    }

    /// A word of the right length and kind, listed or not.
    pub(crate) fn word(&self, text: &str) -> Result<Word, Error> {
        let game = self.game();
        if game.has_names() {
            return Ok(game.word(text)?);
        } else if let Some(mark) = text.chars().find(|&mark| !self.is_tile(mark)) {
            return Err(say::no_tile(text, mark));
        }
        game.word(text).map_err(|_| say::wrong_length(text, &self.setup.name, game.length()))
    }

    /// The same for each of `texts`.
    pub(crate) fn words(&self, texts: &[String]) -> Result<Vec<Word>, Error> {
        texts.iter().map(|text| self.word(text)).collect()
    }

    /// Digits and signs are tiles only in a game that has some.
    fn is_tile(&self, mark: char) -> bool {
        if mark.is_alphabetic() {
            return true;
        }
        !mark.is_control() && self.game().letters().iter().any(|letter| !letter.is_alphabetic())
    }

    pub(crate) fn is_listed(&self, text: &str) -> bool {
        self.game().word(text).is_ok_and(|word| self.game().is_listed(&word))
    }

    /// One board after its `history`.
    pub(crate) fn after(&self, history: &History) -> Position {
        let mut position = self.start.clone();
        for (guess, feedback) in history {
            position = position.after(guess, *feedback);
        }
        position
    }

    /// The turns that are left after so many were `played`, if there is a limit.
    pub(crate) fn turns_left(&self, played: usize) -> Option<u32> {
        self.setup.limit.map(|limit| limit.saturating_sub(played as u32))
    }

    /// The same for a search, to which a limit that is past is no limit.
    pub(crate) fn turns_to_plan(&self, played: usize) -> Option<u32> {
        self.turns_left(played).filter(|&turns| turns > 0)
    }

    pub(crate) fn count(&self, position: &Position) -> Count {
        let likely = position.candidates().filter(|word| self.beliefs.is_likely(word)).count();
        Count { all: position.size(), likely: self.beliefs.has_likely().then_some(likely) }
    }

    /// Up to `count` candidates, the likeliest first.
    pub(crate) fn likeliest(&self, position: &Position, count: usize) -> Vec<String> {
        self.chances(position, count).into_iter().map(|(word, _)| word).collect()
    }

    /// The same with their chances.
    pub(crate) fn chances(&self, position: &Position, count: usize) -> Vec<(String, f64)> {
        let likeliest = self.beliefs.likeliest(position, count);
        likeliest.iter().map(|(word, chance)| (self.game().spell(word), *chance)).collect()
    }
}

fn encoded(game: &Game, texts: &[String]) -> Result<Vec<Word>, wordsieve_core::Error> {
    texts.iter().map(|text| game.word(text)).collect()
}
