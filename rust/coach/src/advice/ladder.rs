//! Hints that give away only what is asked for: the words left, a letter, a guess, or the answers.

use wordsieve_core::Watch;

use super::adviser::Adviser;
use super::letters::letters;
use super::planning::{Problem, by_promise};
use super::words_left::words_left;
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::check;
use crate::records::{Ask, Glance, Hints, Played};
use crate::wording::{self, hints as say};

/// A suggestion that may be the answer gives it away if so few words are left.
const FEW: usize = 50;
/// It does so too if it is at least so likely.
const LIKELY: f64 = 0.02;

/// Gives the advice of an [`Adviser`] as hints.
#[derive(Debug, Clone, Copy)]
pub struct Ladder<'a> {
    adviser: &'a Adviser,
}

impl<'a> Ladder<'a> {
    /// The hints of that `adviser`.
    pub fn new(adviser: &'a Adviser) -> Self {
        Self { adviser }
    }

    /// What needs no search after `turns`. Those may break the rules, as while a tile is mended.
    ///
    /// # Errors
    /// If a turn cannot be read.
    pub fn glance(self, turns: &[Played]) -> Result<Glance, Error> {
        let fit = self.adviser.fit(turns)?;
        let setting = &*fit.strategist.setting;
        let boards = &fit.replay.boards;
        let counts: Vec<_> = boards.open().map(|(_, board)| setting.count(board)).collect();
        let ending = if counts.is_empty() {
            Some(wording::game::solved(turns.len(), setting.setup.limit))
        } else {
            wording::game::out_of_turns(turns.len(), setting.setup.limit)
        };
        let notices = check(self.adviser.setting(), turns);
        Ok(Glance {
            boards: words_left(setting, boards).boards,
            ending,
            left: say::words_left(&counts),
            letters: letters(setting, &fit.replay),
            notices: notices.unwrap_or_else(|error| vec![error.to_string()]),
        })
    }

    /// Some guesses that cannot be the answer, the most promising first, with no search.
    ///
    /// # Errors
    /// If a turn cannot be read, or if stopped.
    pub fn first_look(
        self,
        turns: &[Played],
        ask: &Ask,
        watch: &Watch,
    ) -> Result<Vec<String>, Error> {
        let fit = self.adviser.fit(turns)?;
        let setting = &*fit.strategist.setting;
        let together = match &fit.replay.histories[..] {
            [only] => setting.after(only),
            _ => fit.replay.boards.together(),
        };
        if together.size() < 2 {
            return Ok(Vec::new());
        }
        let vocabulary = Vocabulary::familiar_if(ask.familiar);
        let problem = Problem::new(setting, &together, turns.len(), vocabulary);
        let mut words = by_promise(&problem, watch)?;
        words.retain(|word| !together.is_candidate(word));
        Ok(setting.game().spell_all(&words))
    }

    /// The best guesses, and which of them may give the answer away.
    ///
    /// # Errors
    /// As for [`Adviser::advise`].
    pub fn hints(self, turns: &[Played], ask: &Ask, watch: &Watch) -> Result<Hints, Error> {
        let advice = self.adviser.advise(turns, ask, watch)?;
        let are_few = advice.boards.iter().any(|board| !board.won && board.in_scope <= FEW);
        let shown = advice.suggestions.iter().chain(&advice.familiar);
        let spoiling = shown.filter(|one| one.can_win && (are_few || one.chance >= LIKELY));
        let spoilers = spoiling.map(|one| one.word.clone()).collect();
        Ok(Hints { advice, spoilers })
    }

    /// Every word that fits each board, with its chance, the likeliest first.
    ///
    /// # Errors
    /// If a turn cannot be read.
    pub fn answers(self, turns: &[Played]) -> Result<Vec<Vec<(String, f64)>>, Error> {
        let fit = self.adviser.fit(turns)?;
        let setting = &fit.strategist.setting;
        Ok(fit.replay.boards.all().map(|board| setting.chances(board, usize::MAX)).collect())
    }
}
