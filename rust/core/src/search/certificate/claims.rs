//! The claims so far, and the bounds that a checker will read from them.

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_128;

use super::room::{Room, memory_for};
use super::subject::Subject;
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
    subject: Subject<'a>,
    room: Room,
    text: String,
}

impl<'a> Claims<'a> {
    pub fn new(catalog: &'a Catalog, scale: Scale, has_limit: bool, subject: Subject<'a>) -> Self {
        Self {
            catalog,
            scale,
            has_limit,
            made: FxHashMap::default(),
            subject,
            room: Room::default(),
            text: String::new(),
        }
    }

    /// Writes the lines that come before the claims.
    pub fn begin(&mut self) -> Result<(), Error> {
        self.write("wordsieve-certificate 1\n", 0)?;
        if self.scale.base.is_some() {
            self.write("objective worst\n", 0)?;
        }
        Ok(())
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
        let memory = memory_for(node, self.catalog.game.mode, 0);
        self.write(&line(steps, bound, family), memory)
    }

    /// The whole text, which ends in the claim on `root`. Its `steps` end in any fixed guesses.
    pub fn finish(mut self, root: &Node, steps: &str, bound: Worth) -> Result<String, Error> {
        let memory = memory_for(root, self.catalog.game.mode, self.subject.fixed.len());
        self.write(&line(steps, bound, None), memory)?;
        Ok(self.text)
    }

    fn write(&mut self, line: &str, memory: usize) -> Result<(), Error> {
        self.room.take(line, memory, &self.subject)?;
        self.text += line;
        Ok(())
    }
}

/// A claim as it is written, such as `salet=bbbbg inf fight~1`.
fn line(steps: &str, bound: Worth, family: Option<&str>) -> String {
    let position = if steps.is_empty() { "-" } else { steps };
    let bound = if bound == INFINITE { "inf".to_owned() } else { bound.to_string() };
    match family {
        Some(family) => format!("{position} {bound} {family}\n"),
        None => format!("{position} {bound}\n"),
    }
}
