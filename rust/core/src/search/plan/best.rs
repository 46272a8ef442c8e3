//! The best complete tree so far.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::offers::Guess;
use crate::search::basics::cost::Cost;
use crate::search::basics::node::Node;
use crate::search::engine::tree::{Tree, cost_of};

/// A tree's cost and its opener. The lesser is the better.
pub(crate) type Standing<C> = (C, Guess);

/// Which ties a new tree wins. A proof's tree must not depend on the plans that came before it.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Ties {
    /// Those against a later opener.
    ByOpener,
    /// Those against the same opener too.
    SameOpener,
    All,
    None,
}

pub(crate) struct Best<C>(Mutex<Option<(Standing<C>, Arc<Tree>)>>);

impl<C: Cost> Best<C> {
    pub fn new() -> Self {
        Self(Mutex::new(None))
    }

    pub fn tree(&self) -> Option<Arc<Tree>> {
        self.0.lock().as_ref().map(|(_, tree)| tree.clone())
    }

    pub fn standing(&self) -> Option<Standing<C>> {
        self.0.lock().as_ref().map(|(standing, _)| *standing)
    }

    /// Keeps `tree`, which begins at `root`, if it is the best so far.
    pub fn offer(&self, tree: Tree, root: &Node, ties: Ties) {
        let new = (cost_of::<C>(&tree, root), tree[0][0]);
        let mut best = self.0.lock();
        let is_better = best.as_ref().is_none_or(|(old, _)| match ties {
            Ties::ByOpener => new < *old,
            Ties::SameOpener => new <= *old,
            Ties::All => new.0 <= old.0,
            Ties::None => new.0 < old.0,
        });
        if is_better {
            *best = Some((new, Arc::new(tree)));
        }
    }

    /// Takes the tree of `other`, even if it costs more.
    pub fn replace_by(&self, other: Self) {
        *self.0.lock() = other.0.into_inner();
    }
}
