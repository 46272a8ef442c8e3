//! Keeping a certificate within what a checker reads.

use super::subject::Subject;
use crate::error::Error;
use crate::search::basics::node::Node;

/// The memory in which a checker holds one candidate of a claim.
const CANDIDATE_BYTES: usize = 2;
/// And one hint, or one bare guess.
const HINT_BYTES: usize = 32;

const SHORTEN: &str = "fix the opener, or start from a later position";

/// How much of a checker's limits a certificate has used.
#[derive(Default)]
pub(super) struct Room {
    lines: usize,
    bytes: usize,
    memory: usize,
}

impl Room {
    /// Counts one more `line`, which takes that much of a checker's `memory`.
    pub fn take(&mut self, line: &str, memory: usize, subject: &Subject) -> Result<(), Error> {
        self.lines += 1;
        self.bytes += line.len();
        self.memory += memory;
        let Subject { most_steps, most_lines, most_bytes, most_memory, .. } = *subject;
        let passed = if line.split(',').count() > most_steps {
            format!("{most_steps} turns on a line; fix fewer guesses")
        } else if self.lines > most_lines {
            format!("{} million lines; {SHORTEN}", most_lines / 1_000_000)
        } else if self.bytes > most_bytes {
            format!("{} GB of text; {SHORTEN}", most_bytes >> 30)
        } else if self.memory > most_memory {
            format!("{} GB of memory for its positions; {SHORTEN}", most_memory / 1_000_000_000)
        } else {
            return Ok(());
        };
        Err(Error::Refused(format!(
            "the certificate was not written, as it would pass the checker's limit of {passed}"
        )))
    }
}

/// What a checker needs to hold a claim on `node` that has so many `hints` and bare guesses.
pub(super) fn memory_for(node: &Node, hints: usize) -> usize {
    CANDIDATE_BYTES * node.size() + HINT_BYTES * hints
}
