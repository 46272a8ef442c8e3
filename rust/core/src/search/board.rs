//! The words of one search, and the quickest way to survey the guesses at each of its positions.

use std::sync::{Arc, OnceLock};

use xxhash_rust::xxh3::xxh3_128;

use super::cache::Key;
use super::families::Families;
use crate::columns::{Columns, Lanes, Side};
use crate::hints::Hints;
use crate::survey::{Survey, can_survey};
use crate::tally::Tally;
use crate::{Game, Position, Stopped, Watch, Word};

/// When hard mode allows fewer than one guess in this many, grading just those beats the table.
const SPARSE: usize = 16;

/// A position inside a search.
#[derive(Debug, Clone, Copy)]
pub(super) struct Node<'a> {
    /// Indices into the board's secrets, ascending.
    pub candidates: &'a [u32],
    /// The guesses made since the search's root.
    pub depth: u32,
    pub hints: Hints,
}

impl Node<'_> {
    pub fn size(&self) -> usize {
        self.candidates.len()
    }
}

#[derive(Debug)]
pub(super) struct Board {
    pub game: Arc<Game>,
    /// The candidates at the root.
    pub secrets: Vec<Word>,
    numbers: Vec<u32>,
    hints: Hints,
    keys: Vec<Key>,
    families: OnceLock<Families>,
    /// Each secret's feedback to every listed guess, graded on first use. `None` if too large.
    table: Option<Vec<OnceLock<Vec<Lanes>>>>,
}

impl Board {
    /// Also returns the bytes that its table may come to, which are at most `bytes`.
    pub fn new(position: &Position, bytes: usize) -> (Self, usize) {
        let game = position.game.clone();
        let secrets: Vec<Word> = position.candidates().copied().collect();
        let row = game.guess_columns.blocks() * game.guess_columns.planes() * size_of::<Lanes>();
        let needed = Some(row * secrets.len()).filter(|&needed| !game.free && needed <= bytes);
        let board = Self {
            game,
            numbers: (0..secrets.len() as u32).collect(),
            hints: position.hints,
            keys: secrets.iter().map(|word| xxh3_128(&word.0)).collect(),
            families: OnceLock::new(),
            table: needed.map(|_| vec![OnceLock::new(); secrets.len()]),
            secrets,
        };
        (board, needed.unwrap_or(0))
    }

    pub fn root(&self) -> Node<'_> {
        Node { candidates: &self.numbers, depth: 0, hints: self.hints }
    }

    pub fn words(&self, node: &Node) -> Vec<Word> {
        node.candidates.iter().map(|&index| self.secrets[index as usize]).collect()
    }

    pub fn columns(&self, node: &Node) -> Columns {
        let words = node.candidates.iter().map(|&index| &self.secrets[index as usize]);
        Columns::new(words, self.game.length)
    }

    pub fn families(&self) -> &Families {
        self.families.get_or_init(|| Families::new(&self.secrets, self.game.length))
    }

    /// A hash of the candidates and of the guesses that hard mode allows.
    pub fn key(&self, node: &Node) -> Key {
        let hints = if self.game.hard { xxh3_128(node.hints.bytes().as_flattened()) } else { 0 };
        node.candidates
            .iter()
            .fold(hints, |key, &index| key.wrapping_add(self.keys[index as usize]))
    }

    /// Calls `visit` with each candidate that makes at least `need` groups, and how many it
    /// makes, in alphabetical order. `visit` returns the new `need`.
    pub fn survey_candidates(
        &self,
        node: &Node,
        watch: &Watch,
        need: usize,
        mut visit: impl FnMut(Word, usize) -> usize,
    ) -> Result<(), Stopped> {
        let words = self.words(node);
        if !self.can_survey(node) {
            return self.one_by_one(node, words.into_iter(), watch, need, visit);
        }
        let guesses = &self.columns(node);
        let visit = |index: usize, groups| visit(words[index], groups);
        Survey { guesses, allowed: None, need, visit }.grading(
            self.game.rule,
            &words,
            0..guesses.blocks(),
        );
        Ok(())
    }

    /// As [`survey_candidates`](Self::survey_candidates), for every legal listed guess.
    pub fn survey_guesses(
        &self,
        node: &Node,
        watch: &Watch,
        need: usize,
        mut visit: impl FnMut(Word, usize) -> usize,
    ) -> Result<(), Stopped> {
        watch.check()?;
        let game = &*self.game;
        let allowed = game.guesses_allowed(&node.hints);
        let allowed = allowed.as_ref();
        if !self.can_survey(node) {
            let legal = (0..game.guesses.len())
                .filter(|&index| allowed.is_none_or(|bits| bits.contains(index)));
            return self.one_by_one(
                node,
                legal.map(|index| game.guesses[index]),
                watch,
                need,
                visit,
            );
        }
        if let Some(bits) = allowed.filter(|bits| bits.len() * SPARSE < game.guesses.len()) {
            let few: Vec<Word> = bits.iter().map(|index| game.guesses[index]).collect();
            let guesses = &Columns::new(few.iter(), game.length);
            let visit = |index: usize, groups| visit(few[index], groups);
            Survey { guesses, allowed: None, need, visit }.grading(
                game.rule,
                &self.words(node),
                0..guesses.blocks(),
            );
            return Ok(());
        }
        let visit = |index: usize, groups| visit(game.guesses[index], groups);
        let mut survey = Survey { guesses: &game.guess_columns, allowed, need, visit };
        let blocks = 0..game.guess_columns.blocks();
        if let Some(table) = &self.table {
            let row = |&index: &u32| &table[index as usize].get_or_init(|| self.row(index))[..];
            survey.reading(&node.candidates.iter().map(row).collect::<Vec<_>>(), blocks);
        } else {
            survey.grading(game.rule, &self.words(node), blocks);
        }
        Ok(())
    }

    /// Whether `node` is small enough for its surveys to be quick.
    pub fn can_survey(&self, node: &Node) -> bool {
        can_survey(&self.game.guess_columns, node.size())
    }

    fn row(&self, secret: u32) -> Vec<Lanes> {
        let guesses = &self.game.guess_columns;
        let mut row = vec![Lanes::ZERO; guesses.blocks() * guesses.planes()];
        guesses.grade(self.game.rule, Side::Guesses, &[self.secrets[secret as usize]], 0, &mut row);
        row
    }

    fn one_by_one(
        &self,
        node: &Node,
        guesses: impl Iterator<Item = Word>,
        watch: &Watch,
        mut need: usize,
        mut visit: impl FnMut(Word, usize) -> usize,
    ) -> Result<(), Stopped> {
        let columns = self.columns(node);
        for guess in guesses {
            watch.check()?;
            let groups = Tally::with(|tally| tally.sizes(self.game.rule, &guess, &columns).len());
            if groups >= need {
                need = visit(guess, groups);
            }
        }
        Ok(())
    }
}
