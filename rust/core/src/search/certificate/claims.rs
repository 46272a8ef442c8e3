//! The claims so far, and the bounds that a checker will read from them.

use rustc_hash::FxHashMap;

use super::room::{Room, memory_for};
use super::subject::Subject;
use super::worth::{INFINITE, Scale, Worth};
use crate::error::Error;
use crate::offers::Notation;
use crate::search::basics::catalog::Catalog;
use crate::search::basics::catalog::Key;
use crate::search::basics::cost::Cost;
use crate::search::basics::node::Node;
use crate::search::bounds::formulas::size_bound;

/// How a checker is to confirm a claim.
#[derive(Clone, Copy)]
pub(super) enum Why<'a> {
    /// By trying every guess, but for those that one of these symmetries makes lower.
    EveryGuess(&'a [String]),
    /// As the sum of this family and the other candidates.
    Family(&'a str),
    /// No guess tells more than one candidate from the rest.
    Chain,
}

impl Why<'_> {
    fn symmetries(self) -> usize {
        if let Self::EveryGuess(symmetries) = self { symmetries.len() } else { 0 }
    }
}

pub(super) struct Claims<'a> {
    catalog: &'a Catalog,
    notation: &'a dyn Notation,
    scale: Scale,
    has_limit: bool,
    /// For some candidates and hints: the turns played and the bound, of each claim on them.
    made: FxHashMap<Key, Vec<(u32, Worth)>>,
    subject: Subject<'a>,
    room: Room,
    text: String,
    /// The earliest version of the format that has every form so far.
    version: u8,
}

impl<'a> Claims<'a> {
    pub fn new(
        catalog: &'a Catalog,
        notation: &'a dyn Notation,
        scale: Scale,
        has_limit: bool,
        subject: Subject<'a>,
    ) -> Self {
        Self {
            catalog,
            notation,
            scale,
            has_limit,
            made: FxHashMap::default(),
            subject,
            room: Room::default(),
            text: String::new(),
            version: notation.version(),
        }
    }

    /// Writes the lines that come before the claims.
    pub fn begin(&mut self) -> Result<(), Error> {
        self.write(&header(self.version), 0)?;
        if self.scale.base.is_some() {
            self.write("objective worst\n", 0)?;
        }
        Ok(())
    }

    /// A hash of the candidates and hints, as a checker sees them.
    pub fn key(&self, node: &Node) -> Key {
        self.catalog.key_of_candidates(node) ^ self.notation.key_of_hints(&node.hints)
    }

    /// What a checker knows `node` to cost at least.
    pub fn bound<C: Cost>(&self, node: &Node) -> Worth {
        let most_groups = self.notation.most_groups().min(node.size());
        let plain =
            self.scale.worth(size_bound::<C>(node.secrets(), node.turns, most_groups), node);
        if node.size() <= 2 {
            return plain;
        }
        let made = self.made.get(&self.key(node)).into_iter().flatten();
        let with_the_turns = made.filter(|claim| !self.has_limit || claim.0 <= node.turns.played);
        with_the_turns.map(|claim| claim.1).fold(plain, Worth::max)
    }

    /// Claims `bound` on `node`, which those `steps` lead to.
    pub fn add(&mut self, node: &Node, steps: &str, bound: Worth, why: Why) -> Result<(), Error> {
        self.made.entry(self.key(node)).or_default().push((node.turns.played, bound));
        if matches!(why, Why::Chain) {
            self.version = 2;
        }
        let memory = memory_for(node, self.notation.count_hints(&node.hints) + why.symmetries());
        self.write(&line(steps, bound, why), memory)
    }

    /// The whole text, which ends in the claim on `root`. Its `steps` end in any fixed guesses.
    pub fn finish(
        mut self,
        root: &Node,
        steps: &str,
        bound: Worth,
        why: Why,
    ) -> Result<String, Error> {
        let hints = self.notation.count_hints(&root.hints);
        let memory = memory_for(root, hints + self.subject.fixed.len() + why.symmetries());
        self.write(&line(steps, bound, why), memory)?;
        let header = header(if matches!(why, Why::Chain) { 2 } else { self.version });
        self.text.replace_range(..header.len(), &header);
        Ok(self.text)
    }

    fn write(&mut self, line: &str, memory: usize) -> Result<(), Error> {
        self.room.take(line, memory, &self.subject)?;
        self.text += line;
        Ok(())
    }
}

fn header(version: u8) -> String {
    format!("wordsieve-certificate {version}\n")
}

/// A claim as it is written, such as `salet=bbbbg inf fight~1`.
fn line(steps: &str, bound: Worth, why: Why) -> String {
    let position = if steps.is_empty() { "-" } else { steps };
    let bound = if bound == INFINITE { "inf".to_owned() } else { bound.to_string() };
    match why {
        Why::EveryGuess([]) => format!("{position} {bound}\n"),
        Why::EveryGuess(symmetries) => format!("{position} {bound} {}\n", symmetries.join(" ")),
        Why::Family(family) => format!("{position} {bound} {family}\n"),
        Why::Chain => format!("{position} {bound} chain\n"),
    }
}
