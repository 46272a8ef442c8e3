//! The claims so far, and the bounds that a checker will read from them.

use std::fmt::Write;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_128;

use super::worth::{INFINITE, Scale, Worth};
use crate::error::Error;
use crate::rules::Mode;
use crate::search::bounds::size_bound;
use crate::search::cache::Key;
use crate::search::catalog::Catalog;
use crate::search::cost::Cost;
use crate::search::node::Node;

pub(super) struct Claims<'a> {
    catalog: &'a Catalog,
    scale: Scale,
    has_limit: bool,
    /// For some candidates and hints: the turns played and the bound, of each claim on them.
    made: FxHashMap<Key, Vec<(u32, Worth)>>,
    room: usize,
    pub text: String,
}

impl<'a> Claims<'a> {
    /// With `room` for so many lines.
    pub fn new(catalog: &'a Catalog, scale: Scale, has_limit: bool, room: usize) -> Self {
        let mut text = "wordsieve-certificate 1\n".to_owned();
        if scale.base.is_some() {
            text += "objective worst\n";
        }
        let room = room.saturating_sub(text.lines().count());
        Self { catalog, scale, has_limit, made: FxHashMap::default(), room, text }
    }

    /// A hash of the candidates and hints. In strict mode a checker's hints are the turns.
    pub fn key(&self, node: &Node) -> Key {
        if self.catalog.game.mode != Mode::Strict {
            return self.catalog.key(node);
        }
        let mut bytes = Vec::new();
        for turn in node.hints.turns() {
            bytes.extend(turn.guess.0);
            bytes.extend(turn.feedback.0.to_le_bytes());
        }
        self.catalog.key_of_candidates(node) ^ xxh3_128(&bytes)
    }

    /// What a checker knows `node` to cost at least.
    pub fn bound<C: Cost>(&self, node: &Node) -> Worth {
        let plain =
            self.scale.worth(size_bound::<C>(node.secrets(), node.turns, node.size()), node);
        if node.size() <= 2 {
            return plain;
        }
        let made = self.made.get(&self.key(node)).into_iter().flatten();
        let with_the_turns = made.filter(|claim| !self.has_limit || claim.0 <= node.turns.played);
        with_the_turns.map(|claim| claim.1).fold(plain, Worth::max)
    }

    /// Claims `bound` on `node`, which those `steps` lead to; by a `family`, if one is given.
    pub fn add(
        &mut self,
        node: &Node,
        steps: &str,
        bound: Worth,
        family: Option<&str>,
    ) -> Result<(), Error> {
        self.made.entry(self.key(node)).or_default().push((node.turns.played, bound));
        self.write(steps, bound, family)
    }

    pub fn write(&mut self, steps: &str, bound: Worth, family: Option<&str>) -> Result<(), Error> {
        self.room = self.room.checked_sub(1).ok_or(Error::TooManyClaims)?;
        self.text += if steps.is_empty() { "-" } else { steps };
        if bound == INFINITE {
            self.text += " inf";
        } else {
            let _ = write!(self.text, " {bound}");
        }
        if let Some(family) = family {
            self.text += " ";
            self.text += family;
        }
        self.text += "\n";
        Ok(())
    }
}
