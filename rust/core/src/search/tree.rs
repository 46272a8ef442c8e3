//! Writing out the strategy behind a cost.

use parking_lot::Mutex;

use super::cost::Cost;
use super::filter::Filter;
use super::guesses::Choice;
use super::node::Node;
use super::recursion::{Search, each};
use crate::error::Stopped;
use crate::kernels::groups_of;
use crate::rules::{Feedback, Word};

/// For each secret, the heaviest first and then alphabetically, the guesses that find it.
pub type Tree = Vec<Vec<Word>>;

/// The guesses of a tree that are settled in advance.
#[derive(Debug, Clone, Copy, Default)]
pub struct Opening<'a> {
    /// The first guesses, whatever their colours.
    pub fixed: &'a [Word],
    /// For some of the groups that those leave: a candidate of the group, and a best next guess.
    pub then: &'a [(Word, Word)],
}

/// The best tree that begins with `opening`, if one fits the limit.
///
/// The cache holds costs, not guesses. Each position takes the first guess, in the search's
/// fixed order, that reaches its cost, so the tree owes nothing to threads or to the cache.
pub(crate) fn tree<C: Cost>(
    search: &Search<C>,
    root: &Node,
    opening: Opening,
) -> Result<Option<Tree>, Stopped> {
    let tree = Mutex::new(Some(vec![Vec::new(); root.size()]));
    write(search, root, opening, &tree)?;
    Ok(tree.into_inner())
}

pub(crate) fn cost_of<C: Cost>(tree: &Tree, root: &Node) -> C {
    let weight = |at| root.secrets().weight::<C>(at..at + 1);
    (0..).zip(tree).fold(C::ZERO, |cost, (at, game)| cost + C::games(weight(at), game.len() as u32))
}

fn write<C: Cost>(
    search: &Search<C>,
    node: &Node,
    opening: Opening,
    tree: &Mutex<Option<Tree>>,
) -> Result<(), Stopped> {
    let (catalog, game) = (search.picker.catalog, &*search.picker.catalog.game);
    let Opening { fixed, then } = opening;
    let known = then.iter().find(|next| catalog.is_candidate(node, &next.0));
    let guess = match (fixed.first(), known) {
        _ if node.turns.left() == 0 || tree.lock().is_none() => None,
        (Some(&guess), _) => Some(guess),
        (None, Some((_, best))) => {
            // Any best guess gives the cost, and then the usual one is quick to find.
            search.learn(node, search.guess_cost(&search.open(node)?.0, best, C::IMPOSSIBLE)?);
            best_guess(search, node)?
        }
        (None, None) => best_guess(search, node)?,
    };
    let Some(guess) = guess else {
        *tree.lock() = None;
        return Ok(());
    };
    if let Some(tree) = &mut *tree.lock() {
        node.candidates.iter().for_each(|&secret| tree[secret as usize].push(guess));
    }
    let mut members = Vec::new();
    let groups =
        groups_of(game.rule, &guess, &catalog.columns(node), node.candidates, 1, &mut members);
    each(&groups, !fixed.is_empty(), |(feedback, range)| {
        if *feedback == Feedback::win(game.length) {
            return Ok(());
        }
        let child = node.child(game, &guess, *feedback, &members[range.clone()]);
        let rest = fixed.get(1..).map(|fixed| Opening { fixed, then });
        write(search, &child, rest.unwrap_or_default(), tree)
    })
}

/// The guess that reaches the cost of `node`, unless that is impossible.
pub(crate) fn best_guess<C: Cost>(
    search: &Search<C>,
    node: &Node,
) -> Result<Option<Word>, Stopped> {
    let (picker, catalog, size) = (search.picker, search.picker.catalog, node.size());
    let (candidate, groups) = match size {
        ..=2 => (catalog.secrets[node.candidates[0] as usize], size),
        _ => catalog.best_candidate(node, picker.watch)?,
    };
    if groups == size && (size <= 2 || !C::WEIGHTED) {
        return Ok((C::PLAYS_ON || node.turns.left() >= size.min(2)).then_some(candidate));
    }
    let bar = search.cost(node)?.next();
    if bar > C::IMPOSSIBLE {
        return Ok(None);
    }
    let (parent, shortlist) = search.open(node)?;
    let first_to_reach = |choices: &[Choice]| {
        for choice in choices {
            if search.guess_cost(&parent, &choice.word, bar)? < bar {
                return Ok(Some(choice.word));
            }
        }
        Ok(None)
    };
    let mut found = first_to_reach(&shortlist)?;
    if found.is_none() {
        let filter = Filter::new(&picker, node, parent.most_groups, bar);
        let need = filter.groups_needed(bar);
        picker.others(node, &filter.part, &shortlist, need, |batch| {
            if found.is_none() {
                found = first_to_reach(batch)?;
            }
            Ok(if found.is_some() { size + 1 } else { need })
        })?;
    }
    Ok(found)
}
