//! Writing out the strategy behind a cost.

use parking_lot::Mutex;

use super::board::Node;
use super::cost::Cost;
use super::moves::Move;
use super::pass::{Pass, each};
use crate::tally::Tally;
use crate::{Feedback, Stopped, Word};

/// For each secret, in alphabetical order, the guesses that find it.
pub type Tree = Vec<Vec<Word>>;

impl<C: Cost> Pass<'_, C> {
    /// The tree of an opener whose cost is possible.
    ///
    /// The cache holds costs, not guesses. Each position takes the first guess, in the search's
    /// fixed order, that reaches its cost, so the tree owes nothing to threads or to the cache.
    pub fn tree(&self, opener: &Word) -> Result<Tree, Stopped> {
        let tree = Mutex::new(vec![Vec::new(); self.board.secrets.len()]);
        self.write(&self.board.root(), opener, &tree)?;
        Ok(tree.into_inner())
    }

    fn write(&self, node: &Node, guess: &Word, tree: &Mutex<Tree>) -> Result<(), Stopped> {
        let game = &*self.board.game;
        for &secret in node.candidates {
            tree.lock()[secret as usize].push(*guess);
        }
        let mut members = Vec::new();
        let groups = Tally::with(|tally| {
            tally.grade(game.rule, guess, &self.board.columns(node));
            tally.groups(node.candidates, 1, &mut members)
        });
        each(&groups, node.depth == 0, |(feedback, range)| {
            if *feedback == Feedback::win(game.length) {
                return Ok(());
            }
            let child = self.child(node, guess, *feedback, &members[range.clone()]);
            self.write(&child, &self.best_guess(&child)?, tree)
        })
    }

    fn best_guess(&self, node: &Node) -> Result<Word, Stopped> {
        if node.size() <= 2 {
            return Ok(self.board.secrets[node.candidates[0] as usize]);
        }
        let (candidate, groups) = self.widest_candidate(node)?;
        if groups == node.size() {
            return Ok(candidate);
        }
        let (beta, columns) = (self.cost(node)?.next(), self.board.columns(node));
        let moves = self.shortlist(node, &columns)?;
        let first_to_reach = |list: &[Move]| {
            for choice in list {
                if self.guess_cost(node, &columns, &choice.word, moves.widest, beta)? < beta {
                    return Ok(Some(choice.word));
                }
            }
            Ok(None)
        };
        if let Some(word) = first_to_reach(&moves.list)? {
            return Ok(word);
        }
        let others = self.other_moves(node, &moves.list, beta)?.0;
        Ok(first_to_reach(&others)?.expect("a cost is that of some guess"))
    }
}
