//! Writing out the strategy behind a cost.

use parking_lot::Mutex;

use super::bounds::groups_needed;
use super::cost::Cost;
use super::guesses::Choice;
use super::node::Node;
use super::recursion::{Search, each};
use crate::error::Stopped;
use crate::kernels::Tally;
use crate::rules::{Feedback, Word};

/// For each secret, in alphabetical order, the guesses that find it.
pub type Tree = Vec<Vec<Word>>;

/// The tree of an opener whose cost at `root` is possible.
///
/// The cache holds costs, not guesses. Each position takes the first guess, in the search's
/// fixed order, that reaches its cost, so the tree owes nothing to threads or to the cache.
pub(crate) fn tree<C: Cost>(
    search: &Search<C>,
    root: &Node,
    opener: &Word,
) -> Result<Tree, Stopped> {
    let tree = Mutex::new(vec![Vec::new(); root.size()]);
    write(search, root, opener, &tree)?;
    Ok(tree.into_inner())
}

fn write<C: Cost>(
    search: &Search<C>,
    node: &Node,
    guess: &Word,
    tree: &Mutex<Tree>,
) -> Result<(), Stopped> {
    let (tables, game) = (search.picker.tables, &*search.picker.tables.game);
    for &secret in node.candidates {
        tree.lock()[secret as usize].push(*guess);
    }
    let mut members = Vec::new();
    let groups = Tally::with(|tally| {
        tally.grade(game.rule, guess, &tables.columns(node));
        tally.groups(node.candidates, 1, &mut members)
    });
    each(&groups, node.turns.played == 0, |(feedback, range)| {
        if *feedback == Feedback::win(game.length) {
            return Ok(());
        }
        let child = node.child(game, guess, *feedback, &members[range.clone()]);
        write(search, &child, &best_guess(search, &child)?, tree)
    })
}

fn best_guess<C: Cost>(search: &Search<C>, node: &Node) -> Result<Word, Stopped> {
    let (picker, tables) = (search.picker, search.picker.tables);
    if node.size() <= 2 {
        return Ok(tables.secrets[node.candidates[0] as usize]);
    }
    let (candidate, groups) = tables.best_candidate(node, picker.watch)?;
    if groups == node.size() {
        return Ok(candidate);
    }
    let (bar, columns) = (search.cost(node)?.next(), tables.columns(node));
    let shortlist = picker.shortlist(node, &columns, search.breadth)?;
    let first_to_reach = |choices: &[Choice]| {
        for choice in choices {
            if search.guess_cost(node, &columns, &choice.word, shortlist.most_groups, bar)? < bar {
                return Ok(Some(choice.word));
            }
        }
        Ok(None)
    };
    if let Some(word) = first_to_reach(&shortlist.choices)? {
        return Ok(word);
    }
    let need = groups_needed(node.size(), node.turns, bar);
    let others = picker.others(node, &shortlist.choices, need)?;
    Ok(first_to_reach(&others)?.expect("a cost is that of some guess"))
}
