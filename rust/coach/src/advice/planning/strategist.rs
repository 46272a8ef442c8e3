//! The best guesses after some turns.
//!
//! **A promise binds later advice.** A guess that is called safe is so because a strategy was found,
//! but a later search may run out of work before it finds that one again. So whatever is said of a
//! guess depends only on the position and the guess. Where a search cannot settle safety, it asks
//! again about the turn before, and if that guess was safe it goes on until it has a way to win.

use std::sync::Arc;

use wordsieve_core::{Feedback, Position, Watch, Word};

use super::appraiser::{Patience, Safety};
use super::memo::Memo;
use super::openers::Openers;
use super::outcome::{Group, Rating};
use super::problem::Problem;
use super::proofs::Proofs;
use super::selection::{RatingKey, Selection, Wishes};
use super::shortlist::Shortlist;
use super::solvers::Solvers;
use crate::beliefs::Vocabulary;
use crate::error::Error;
use crate::game::{History, Setting};

/// All that a shortlist depends on, until the words that were asked about join it.
#[derive(Debug, PartialEq, Eq, Hash)]
struct ShortlistKey {
    history: Vec<(Word, Feedback)>,
    kept: usize,
    vocabulary: Vocabulary,
    exact: bool,
}

/// Finds the best guesses on one board of a game, and keeps them.
#[derive(Debug)]
pub(crate) struct Strategist {
    pub setting: Arc<Setting>,
    pub proofs: Proofs,
    shortlists: Memo<ShortlistKey, Shortlist>,
    rated_alone: Memo<RatingKey, Rating>,
    openers: Openers,
}

impl Strategist {
    pub fn new(setting: Arc<Setting>) -> Self {
        Self {
            setting,
            proofs: Proofs::default(),
            shortlists: Memo::default(),
            rated_alone: Memo::default(),
            openers: Openers::default(),
        }
    }

    /// One for a `setting` that differs from ours in a few weights, and so can share much work.
    pub fn reweighted(&self, setting: Arc<Setting>) -> Self {
        Self { openers: self.openers.reweighted(), ..Self::new(setting) }
    }

    /// The best guesses after `history`, which must leave candidates.
    pub fn shortlist(
        &self,
        history: &History,
        wishes: Wishes,
        watch: &Watch,
    ) -> Result<Shortlist, Error> {
        let position = self.setting.after(history);
        let Wishes { vocabulary, exact, .. } = wishes;
        let key =
            ShortlistKey { history: history.to_vec(), kept: wishes.kept(), vocabulary, exact };
        let mut shortlist =
            self.shortlists.get_or(key, || self.safest(&position, history, wishes, watch))?;

        let vocabulary = if shortlist.needs_obscure { Vocabulary::Any } else { vocabulary };
        let selection = self.selection(&position, history, Wishes { vocabulary, ..wishes }, watch);
        selection.rate_tried(&mut shortlist)?;
        shortlist.tidy(&selection.problem);
        Ok(shortlist)
    }

    /// The groups of a stored opener, which its rating comes without.
    pub fn groups_of_opener(
        &self,
        word: Word,
        vocabulary: Vocabulary,
        watch: &Watch,
    ) -> Result<Vec<Group>, Error> {
        let problem = Problem::new(&self.setting, &self.setting.start, 0, vocabulary);
        Ok(self.openers.rate(&problem, word, Patience::Usual, Safety::Known, watch)?.groups)
    }

    /// Safety comes before familiarity, and a promise before the ration of work.
    fn safest(
        &self,
        position: &Position,
        history: &History,
        wishes: Wishes,
        watch: &Watch,
    ) -> Result<Shortlist, Error> {
        let wants_familiar = wishes.vocabulary == Vocabulary::Familiar;
        let any_word = Wishes { vocabulary: Vocabulary::Any, ..wishes };
        let mut shortlist = self.selection(position, history, wishes, watch).shortlist()?;
        if wants_familiar && shortlist.safe != Some(true) {
            let other = self.selection(position, history, any_word, watch).shortlist()?;
            if other.safe == Some(true) {
                return Ok(Shortlist { needs_obscure: true, ..other });
            }
            shortlist.safe = other.safe;
        }
        if shortlist.safe.is_none() && self.was_promised(history, wishes, watch)? {
            let promised = self.selection(position, history, any_word, watch).keep_promise()?;
            return Ok(Shortlist { needs_obscure: wants_familiar, ..promised });
        }
        Ok(shortlist)
    }

    /// Whether the last guess of `history` was called safe, for secrets that are still in scope.
    fn was_promised(
        &self,
        history: &History,
        wishes: Wishes,
        watch: &Watch,
    ) -> Result<bool, Error> {
        let Some(((guess, feedback), before)) = history.split_last() else { return Ok(false) };
        let position = self.setting.after(before);
        let problem = Problem::new(&self.setting, &position, before.len(), Vocabulary::Any);
        if problem.scope.after(guess, *feedback).is_empty() {
            return Ok(false);
        }
        let ground = if before.is_empty() {
            self.openers.ground(&problem)?
        } else {
            problem.ground().into()
        };
        if Solvers::new(&ground, watch).has_plain_trap(guess)? {
            return Ok(false);
        }
        let earlier =
            self.shortlist(before, Wishes { top: 1, tried: &[*guess], ..wishes }, watch)?;
        Ok(earlier.tried[0].safe == Some(true))
    }

    fn selection<'a>(
        &'a self,
        position: &'a Position,
        history: &'a History,
        wishes: Wishes<'a>,
        watch: &'a Watch,
    ) -> Selection<'a> {
        let problem = Problem::new(&self.setting, position, history.len(), wishes.vocabulary);
        let Self { rated_alone, openers, .. } = self;
        Selection { problem, history, wishes, rated_alone, openers, watch }
    }
}
