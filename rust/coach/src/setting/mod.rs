//! A game with what we believe about it, and the turns that are played in it.

use std::sync::{Arc, OnceLock};

use wordsieve_core::{Boards, Feedback, Game, LONGEST_GAME, Mode, Position, Word};

use crate::advice::memo::Memos;
use crate::beliefs::Beliefs;
use crate::error::Error;
use crate::records::{Objection, Played, Widening};
use crate::wording::{Count, counted, quote};

/// What a coach must know beyond the words and rules.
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

/// Gives advice and reviews in one game.
#[derive(Debug)]
pub struct Coach {
    pub(crate) start: Position,
    pub(crate) setup: Setup,
    pub(crate) beliefs: Beliefs,
    pub(crate) memos: Memos,
    wider: OnceLock<Option<Box<Coach>>>,
}

/// The boards after some turns, and each board's own turns.
pub(crate) struct Replay {
    pub boards: Boards,
    pub histories: Vec<Vec<(Word, Feedback)>>,
}

impl Coach {
    /// The coach of the game whose `start` that is.
    ///
    /// # Errors
    /// If the game cannot have so many boards, or an answer has the wrong length.
    pub fn new(start: Position, setup: Setup) -> Result<Self, Error> {
        Boards::start(&start, setup.boards)?;
        let words = |texts: &[String]| {
            texts.iter().map(|text| start.game().word(text)).collect::<Result<Vec<_>, _>>()
        };
        let beliefs =
            Beliefs::of(start.game(), &words(&setup.answers)?, &words(&setup.well_known)?);
        Ok(Self { start, setup, beliefs, memos: Memos::default(), wider: OnceLock::new() })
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
        self.require_familiar()?;
        let guesses = self.game().guesses().iter().copied();
        Ok(guesses.filter(|word| self.beliefs.is_welcome(word, true)).collect())
    }

    /// The secrets that advice plans for at the start.
    pub fn likely_secrets(&self) -> Vec<String> {
        let scope = self.beliefs.scope(&self.start, 1);
        scope.candidates().map(|word| self.game().spell(word)).collect()
    }

    /// What the player should know of `turns`, such as that a word is not on the list.
    ///
    /// # Errors
    /// If they are too many, go on after the win, break hard mode, or lack a board's colours.
    pub fn check(&self, turns: &[Played]) -> Result<Vec<String>, Error> {
        if turns.len() > LONGEST_GAME {
            return Err(Error::Refused(format!(
                "a game has at most {LONGEST_GAME} turns; give fewer"
            )));
        }
        let mut boards = Boards::start(&self.start, self.setup.boards)?;
        let mut notices = Vec::new();
        for turn in turns {
            let Some((_, board)) = boards.open().next() else {
                let cause = format!("the game was won before {}", quote(&turn.guess));
                return Err(Error::Refused(format!("{cause}; leave it out, or undo")));
            };
            match self.objection(board, &turn.guess)? {
                Some(Objection { message, is_breach: true, .. }) => {
                    return Err(Error::Refused(format!(
                        "{message}; check the word, the colours and the mode"
                    )));
                }
                Some(one) => notices.push(format!("{}, but it is taken as played", one.message)),
                None => {}
            }
            boards = boards.after(&self.word(&turn.guess)?, &self.rows(&turn.feedback)?)?;
        }
        Ok(notices)
    }

    /// Plays `turns`, legal or not, until every board is won.
    pub(crate) fn replay(&self, turns: &[Played]) -> Result<Replay, Error> {
        let mut boards = Boards::start(&self.start, self.setup.boards)?;
        let mut histories = vec![Vec::new(); self.setup.boards];
        for turn in turns {
            let (guess, rows) = (self.word(&turn.guess)?, self.rows(&turn.feedback)?);
            for ((number, _), &row) in boards.open().zip(&rows) {
                histories[number].push((guess, row));
            }
            if boards.open().next().is_some() {
                boards = boards.after(&guess, &rows)?;
            }
        }
        Ok(Replay { boards, histories })
    }

    /// Plays `turns` in this game; or, if no secret fits them and some guess does, in the wider one.
    pub(crate) fn fitting(&self, turns: &[Played]) -> Result<(&Self, Replay), Error> {
        let replay = self.replay(turns)?;
        if !replay.boards.stuck().is_empty()
            && let Some(wider) = self.wider()
            && let again = wider.replay(turns)?
            && again.boards.stuck().is_empty()
        {
            return Ok((wider, again));
        }
        Ok((self, replay))
    }

    /// A word of the right length and kind, listed or not.
    pub(crate) fn word(&self, text: &str) -> Result<Word, Error> {
        let game = self.game();
        let has_symbols = || game.letters().iter().any(|letter| !letter.is_alphabetic());
        let is_tile = |mark: char| mark.is_alphabetic() || (!mark.is_control() && has_symbols());
        if let Some(mark) = text.chars().find(|&mark| !is_tile(mark)) {
            let cause = format!("{} is no tile of this game", quote(&mark.to_string()));
            return Err(Error::Refused(format!(
                "{} is not a word, as {cause}; check its spelling",
                quote(text)
            )));
        }
        game.word(text).map_err(|_| {
            let has = format!("{} has {}", quote(text), counted(text.chars().count(), "letter"));
            Error::Refused(format!(
                "{has}, but the words of {} have {}",
                self.setup.name,
                game.length()
            ))
        })
    }

    fn rows(&self, feedback: &str) -> Result<Vec<Feedback>, Error> {
        let rows = feedback.split('/').map(|row| Feedback::parse(row, self.game().length()));
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub(crate) fn is_listed(&self, text: &str) -> bool {
        self.game().word(text).is_ok_and(|word| self.game().is_listed(&word))
    }

    /// Why `text` may not be played at `position`, if it may not.
    pub(crate) fn objection(
        &self,
        position: &Position,
        text: &str,
    ) -> Result<Option<Objection>, Error> {
        let word = self.word(text)?;
        let mode = if self.game().mode() == Mode::Strict { "strict" } else { "hard" };
        let breach = position.breach(&word);
        let cause = match &breach {
            Some(breach) => format!("breaks {mode} mode: {breach}"),
            None if self.game().allows(&word) => return Ok(None),
            None => format!("is not among the guesses of {}", self.setup.name),
        };
        let message = format!("{} {cause}", quote(text));
        Ok(Some(Objection { word: text.to_owned(), message, is_breach: breach.is_some() }))
    }

    pub(crate) fn turns_left(&self, played: usize) -> Option<u32> {
        self.setup.limit.map(|limit| limit.saturating_sub(played as u32))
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

    pub(crate) fn require_familiar(&self) -> Result<(), Error> {
        let cause = format!(
            "only English words of five or six letters are known to be familiar; leave that off for {}",
            self.setup.name
        );
        if self.knows_familiar() {
            Ok(())
        } else {
            Err(Error::RefusedOption { cause, option: "familiar" })
        }
    }

    /// The coach of this game with one more `secret`, which is as unlikely as any.
    pub(crate) fn with_secret(&self, secret: &str) -> Result<Self, Error> {
        let game = self.game();
        let mut secrets = game.spell_all(game.secrets());
        let mut weights = game.weights().to_vec();
        secrets.push(secret.to_owned());
        weights.extend(game.weights().iter().min());
        let start = Position::start(Arc::new(game.with_secrets(&secrets, &weights)?));
        Self::new(start, self.setup.clone())
    }

    /// The game that advice is for when no secret fits: every allowed guess is a secret in it.
    pub fn widening(&self) -> Widening {
        let game = self.game();
        // The boards that some answer still fits go on expecting one.
        let expects_secrets = self.setup.answers.is_empty() && self.setup.boards > 1;
        Widening {
            secrets: game.spell_all(game.guesses()),
            weights: self.beliefs.weights_of_all_guesses(game),
            answers: if expects_secrets {
                game.spell_all(game.secrets())
            } else {
                self.setup.answers.clone()
            },
        }
    }

    /// The coach of the widened game, if that is another game.
    fn wider(&self) -> Option<&Self> {
        let game = self.game();
        if game.is_free() || game.guesses().len() == game.secrets().len() {
            return None;
        }
        let build = || {
            let Widening { secrets, weights, answers } = self.widening();
            let start = Position::start(Arc::new(game.with_secrets(&secrets, &weights).ok()?));
            let mut wider = Self::new(start, Setup { answers, ..self.setup.clone() }).ok()?;
            wider.beliefs.take_familiarity_of(&self.beliefs);
            Some(Box::new(wider))
        };
        self.wider.get_or_init(build).as_deref()
    }
}
