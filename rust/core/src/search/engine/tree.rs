//! Writing out the strategy behind a cost.

use parking_lot::Mutex;

use super::context::{Chooser, Search};
use super::parent::Parent;
use crate::error::Stopped;
use crate::offers::Guess;
use crate::search::basics::catalog::Catalog;
use crate::search::basics::cost::Cost;
use crate::search::basics::node::Node;
use crate::search::basics::threads::each;
use crate::search::bounds::filter::Filter;
use crate::search::guesses::Choice;

/// For each secret, the heaviest first and then alphabetically, the guesses that find it.
pub type Tree = Vec<Vec<Guess>>;

/// The guesses of a tree that are settled in advance.
#[derive(Debug, Clone, Copy, Default)]
pub struct Opening<'a> {
    /// The first guesses, whatever their colours.
    pub fixed: &'a [Guess],
    /// For some of the groups that those leave: a candidate of the group, and a best next guess.
    pub then: &'a [(Guess, Guess)],
}

impl<'a> Opening<'a> {
    /// Just some `fixed` guesses.
    pub fn of(fixed: &'a [Guess]) -> Self {
        Self { fixed, then: &[] }
    }
}

pub(crate) fn cost_of<C: Cost>(tree: &Tree, root: &Node) -> C {
    let mut cost = C::ZERO;
    for (secret, game) in tree.iter().enumerate() {
        let weight = root.secrets().weight::<C>(secret..secret + 1);
        cost = cost + C::games(weight, game.len() as u32);
    }
    cost
}

/// The tree that plays the `fixed` guesses and then those of `choose`, if it fits the limit.
pub(crate) fn play_out(
    catalog: &Catalog,
    root: &Node,
    fixed: &[Guess],
    choose: Chooser,
) -> Result<Option<Tree>, Stopped> {
    let tree = Mutex::new(Some(vec![Vec::new(); root.size()]));
    let writer = TreeWriter { catalog, fixed, choose, tree };
    writer.write(root)?;
    Ok(writer.tree.into_inner())
}

struct TreeWriter<'a> {
    catalog: &'a Catalog,
    fixed: &'a [Guess],
    choose: Chooser<'a>,
    /// `None` once some game cannot be won.
    tree: Mutex<Option<Tree>>,
}

impl TreeWriter<'_> {
    fn write(&self, node: &Node) -> Result<(), Stopped> {
        let depth = node.turns.played as usize;
        let guess = match self.fixed.get(depth) {
            _ if node.turns.left() == 0 || self.tree.lock().is_none() => None,
            Some(&guess) => Some(guess),
            None => (self.choose)(node)?,
        };
        let Some(guess) = guess else {
            *self.tree.lock() = None;
            return Ok(());
        };
        if let Some(tree) = &mut *self.tree.lock() {
            for &secret in node.candidates {
                tree[secret as usize].push(guess);
            }
        }
        let mut members = Vec::new();
        let mut children =
            self.catalog.children(node, &*self.catalog.grader(node), guess, &mut members);
        children.retain(|(feedback, _)| *feedback != self.catalog.win);
        let is_near_the_root = depth < self.fixed.len().max(1);
        each(&children, is_near_the_root, |(_, child)| self.write(child))
    }
}

impl<C: Cost> Search<'_, C> {
    /// The best tree that begins with `opening`, if one fits the limit.
    ///
    /// The cache holds costs, not guesses. Each position takes the first guess, in the search's
    /// fixed order, that reaches its cost, so the tree owes nothing to threads or to the cache.
    pub fn tree(&self, root: &Node, opening: Opening) -> Result<Option<Tree>, Stopped> {
        let catalog = self.picker.catalog;
        let choose = |node: &Node| {
            let follows_the_opening = node.turns.played as usize == opening.fixed.len();
            let is_here = |secret| follows_the_opening && catalog.is_candidate(node, secret);
            if let Some(&(_, best)) = opening.then.iter().find(|(secret, _)| is_here(*secret)) {
                // Any best guess gives the cost, and then the usual one is quick to find.
                let mut parent = self.parent(node);
                self.shortlist(&mut parent)?;
                self.learn(node, self.guess_cost(&parent, best, C::IMPOSSIBLE)?);
            }
            self.best_guess(node)
        };
        play_out(catalog, root, opening.fixed, &choose)
    }

    /// The guess that reaches the cost of `node`, unless that is impossible.
    pub fn best_guess(&self, node: &Node) -> Result<Option<Guess>, Stopped> {
        let catalog = self.picker.catalog;
        let size = node.size();
        let (candidate, groups) = match size {
            ..=2 => (catalog.winning_guess(node.candidates[0]), size),
            _ => catalog.best_candidate(node, self.picker.watch)?,
        };
        let is_perfect = groups == size && (size <= 2 || !C::WEIGHTED);
        if is_perfect {
            let is_in_time = C::PLAYS_ON || node.turns.left() >= size.min(2);
            return Ok(is_in_time.then_some(candidate));
        }
        let cost = self.cost(node)?;
        if cost >= C::IMPOSSIBLE {
            return Ok(None);
        }
        self.first_guess_under(node, cost.next())
    }

    fn first_guess_under(&self, node: &Node, bar: C) -> Result<Option<Guess>, Stopped> {
        let mut parent = self.parent(node);
        let shortlist = self.shortlist(&mut parent)?;
        let mut found = self.first_choice_under(&parent, &shortlist, bar)?;
        if found.is_some() {
            return Ok(found);
        }
        let filter = Filter::new(&self.picker, node, parent.most_groups, bar);
        let need = filter.groups_needed(bar);
        self.picker.others(node, &filter.part, &shortlist, need, &mut |batch| {
            if found.is_none() {
                found = self.first_choice_under(&parent, batch, bar)?;
            }
            Ok(if found.is_some() { node.size() + 1 } else { need })
        })?;
        Ok(found)
    }

    fn first_choice_under(
        &self,
        parent: &Parent,
        choices: &[Choice],
        bar: C,
    ) -> Result<Option<Guess>, Stopped> {
        for choice in choices {
            if self.guess_cost(parent, choice.guess, bar)? < bar {
                return Ok(Some(choice.guess));
            }
        }
        Ok(None)
    }
}
