//! A game on several boards, after some guesses.

use crate::error::Error;
use crate::limits::MAX_BOARDS;
use crate::rules::{Feedback, Position, Word};

/// The boards of a game. Their secrets differ from each other.
#[derive(Debug, Clone)]
pub struct Boards {
    pub(crate) start: Position,
    /// Each board, and whether it is won.
    each: Vec<(Position, bool)>,
    pub(crate) played: u32,
}

/// Boards that have shown the same colours so far, and so have the same candidates. Those of two
/// stacks have no word in common.
#[derive(Debug, Clone)]
pub(crate) struct Stack {
    pub position: Position,
    pub boards: usize,
}

impl Boards {
    /// So many boards, each as at `start`.
    ///
    /// # Errors
    /// In hard mode, or if there are too many boards.
    pub fn start(start: &Position, count: usize) -> Result<Self, Error> {
        let most = MAX_BOARDS.min(start.candidates.len());
        if count > 1 && start.game.is_hard() {
            return Err(Error::HardBoards);
        } else if count > 1 && !start.game.has_tiles() {
            return Err(Error::NeedsTiles);
        } else if !(1..=most).contains(&count) {
            return Err(Error::TooManyBoards(most));
        }
        Ok(Self { start: start.clone(), each: vec![(start.clone(), false); count], played: 0 })
    }

    /// The guesses so far.
    pub fn played(&self) -> u32 {
        self.played
    }

    /// Every board; one that is won stays as it was then.
    pub fn all(&self) -> impl Iterator<Item = &Position> {
        self.each.iter().map(|board| &board.0)
    }

    /// The boards still to win, with their numbers from zero.
    pub fn open(&self) -> impl Iterator<Item = (usize, &Position)> {
        let open = self.each.iter().enumerate().filter(|(_, board)| !board.1);
        open.map(|(number, board)| (number, &board.0))
    }

    /// One position with the candidates of all open boards.
    pub fn together(&self) -> Position {
        self.start.with_all_of(self.open().map(|(_, board)| board))
    }

    /// The boards after a guess, which drew one of `rows` on each open board.
    ///
    /// # Errors
    /// If there are more or fewer rows, or if it won two boards.
    pub fn after(&self, guess: &Word, rows: &[Feedback]) -> Result<Self, Error> {
        let (open, win) = (self.open().count(), self.start.game.win());
        if rows.len() != open {
            return Err(Error::WrongRows { rows: rows.len(), open });
        } else if rows.iter().filter(|&&row| row == win).count() > 1 {
            return Err(Error::TwoBoardsWon);
        }
        let mut each = self.each.clone();
        for (board, &row) in each.iter_mut().filter(|board| !board.1).zip(rows) {
            *board = (board.0.after(guess, row), row == win);
        }
        Ok(Self { start: self.start.clone(), each, played: self.played + 1 })
    }

    /// The open boards that no word fits, or too few to give each such board its own.
    pub fn stuck(&self) -> Vec<usize> {
        let alike = |one: &Position| {
            self.open().filter(|(_, other)| other.candidates == one.candidates).count()
        };
        let stuck = self.open().filter(|(_, board)| board.candidates.len() < alike(board));
        stuck.map(|(number, _)| number).collect()
    }

    /// The boards that `guess` could win.
    pub fn winnable(&self, guess: &Word) -> Vec<usize> {
        let fitting = self.open().filter(|(_, board)| board.weight_of(guess).is_some());
        fitting.map(|(number, _)| number).collect()
    }

    /// The open boards by stack, in an order that does not depend on theirs.
    pub(crate) fn stacks(&self) -> Vec<Stack> {
        let mut open: Vec<&Position> = self.open().map(|(_, board)| board).collect();
        open.sort_by_key(|board| board.candidates.first());
        let alike = open.chunk_by(|one, other| one.candidates == other.candidates);
        alike.map(|alike| Stack { position: alike[0].clone(), boards: alike.len() }).collect()
    }
}

impl Stack {
    pub fn len(&self) -> usize {
        self.position.candidates.len()
    }

    /// In how many ways its boards can have their secrets, in any order.
    pub fn cases(&self) -> f64 {
        (0..self.boards).map(|taken| (self.len() - taken) as f64 / (taken + 1) as f64).product()
    }
}
