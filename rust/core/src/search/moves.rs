//! Which guesses a search tries at a position, and in what order.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::board::Node;
use super::cost::Cost;
use super::pass::Pass;
use crate::columns::Columns;
use crate::free::Descent;
use crate::tally::Tally;
use crate::top::Top;
use crate::{Stopped, Word};

/// A shortlist is picked from this many times as many guesses, found by a rougher measure.
const OVERSAMPLE: usize = 4;

/// A guess, and what its split bound needs. Moves order best first, then alphabetically.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move {
    /// Twice the groups, and one more for a candidate. The split bound never rises with it.
    merit: Reverse<u32>,
    pub word: Word,
}

impl Move {
    fn new(word: Word, groups: usize, wins: bool) -> Self {
        Self { merit: Reverse(2 * groups as u32 + u32::from(wins)), word }
    }

    pub fn groups(self) -> usize {
        self.merit.0 as usize / 2
    }

    pub fn wins(self) -> bool {
        self.merit.0 % 2 == 1
    }
}

/// Some guesses to try.
pub(super) struct Moves {
    pub list: Vec<Move>,
    /// No legal guess, in the list or not, makes more groups.
    pub widest: usize,
}

impl<C: Cost> Pass<'_, C> {
    /// The few most promising guesses, best first. They depend on the position alone, which is
    /// what makes a plan the same however the threads run.
    ///
    /// The move with the least split bound is always among them, so where a bound says that it
    /// is reached, a plan does reach it.
    pub fn shortlist(&self, node: &Node, columns: &Columns) -> Result<Moves, Stopped> {
        let (game, width) = (&*self.board.game, self.breadth.width(node.depth));
        let (pool, widest) = if game.free {
            (self.free_moves(node, columns, width)?, node.size())
        } else {
            let pool = self.widest_moves(node, width * OVERSAMPLE)?;
            let widest = pool[0].groups();
            (pool, widest)
        };
        let (mut seen, mut scored) = (FxHashSet::default(), Vec::with_capacity(pool.len()));
        for &choice in &pool {
            Tally::with(|tally| {
                tally.grade(game.rule, &choice.word, columns);
                // In hard mode, guesses that split alike may still allow different guesses later.
                if game.hard || seen.insert((tally.pattern(), choice.wins().then_some(choice.word)))
                {
                    scored.push((self.weights.sum(tally.last_sizes(), choice.wins()), choice));
                }
            });
        }
        scored.sort_unstable();
        let mut list: Vec<Move> = scored.iter().take(width).map(|&(_, choice)| choice).collect();
        if !list.contains(&pool[0]) {
            list.push(pool[0]);
        }
        Ok(Moves { list, widest })
    }

    /// The `count` listed guesses of most merit, in order.
    fn widest_moves(&self, node: &Node, count: usize) -> Result<Vec<Move>, Stopped> {
        let (candidates, mut top) = (self.board.words(node), Top::<Move>::new(count));
        let need = |top: &Top<Move>| top.bar().map_or(2, |bar| bar.groups());
        self.board.survey_candidates(node, self.watch, 2, |word, groups| {
            top.offer(Move::new(word, groups, true));
            need(&top)
        })?;
        // From here on a guess loses a tie, be it to a candidate or to an earlier word.
        let need = |top: &Top<Move>| top.bar().map_or(2, |bar| bar.groups() + 1);
        self.board.survey_guesses(node, self.watch, need(&top), |word, groups| {
            if candidates.binary_search(&word).is_err() {
                top.offer(Move::new(word, groups, false));
            }
            need(&top)
        })?;
        Ok(top.into_vec())
    }

    /// The best free guesses that a descent meets, and the widest candidate, in order.
    fn free_moves(
        &self,
        node: &Node,
        columns: &Columns,
        width: usize,
    ) -> Result<Vec<Move>, Stopped> {
        let (game, candidates) = (&*self.board.game, self.board.words(node));
        let descent = Descent::new(
            game,
            &candidates,
            node.hints,
            self.weights,
            width * OVERSAMPLE,
            self.watch,
        );
        let found = descent.run(self.breadth.evaluations(node.depth))?;
        let words = found.into_iter().map(|(_, word)| word).chain([self.widest_candidate(node)?.0]);
        let to_move = |word| {
            let groups = Tally::with(|tally| tally.sizes(game.rule, &word, columns).len());
            Move::new(word, groups, candidates.binary_search(&word).is_ok())
        };
        let mut moves: Vec<Move> =
            words.map(to_move).filter(|choice| choice.groups() > 1).collect();
        moves.sort_unstable();
        moves.dedup();
        Ok(moves)
    }

    /// Every listed guess outside `tried` whose split bound is under `beta`, in order, and a
    /// bound on all that this leaves out. A guess that splits nothing is never worth a turn.
    pub fn other_moves(
        &self,
        node: &Node,
        tried: &[Move],
        beta: C,
    ) -> Result<(Vec<Move>, C), Stopped> {
        let (candidates, need) = (self.board.words(node), self.groups_needed(node, beta));
        let mut moves = Vec::new();
        self.board.survey_candidates(node, self.watch, 2, |word, groups| {
            moves.push(Move::new(word, groups, true));
            2
        })?;
        self.board.survey_guesses(node, self.watch, need, |word, groups| {
            if candidates.binary_search(&word).is_err() {
                moves.push(Move::new(word, groups, false));
            }
            need
        })?;
        moves.retain(|choice| !tried.contains(choice));
        moves.sort_by_key(|choice| choice.merit);
        let left_out = if need > 2 {
            self.split_bound(node.size(), node.depth, need - 1, false)
        } else {
            C::IMPOSSIBLE
        };
        Ok((moves, left_out))
    }
}
