//! Writing a certificate: the claims from which a checker can confirm a proof.
//! docs/certificates.md has the format and the rule.
//!
//! The search keeps no reasons, so this is a second pass that asks it for bounds. To claim a bound
//! on a position, it goes through the guesses that a count of their groups does not settle, and
//! first claims enough of the groups of each.

mod claims;
mod room;
mod subject;
mod targets;
mod worth;
mod writer;

pub use subject::Subject;
pub(super) use writer::Writer;
