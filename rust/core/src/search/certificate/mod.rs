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

use super::basics::breadth::Effort;
use super::basics::cost::{Cost, InTime};
use super::bounds::cache::Cache;
use super::guesses::every_guess;
use super::minimiser::Minimiser;
use crate::error::Error;
use crate::watch::Watch;
use claims::Claims;
use targets::Targets;
use worth::Scale;
use writer::Writer;

/// The certificate that no tree from the root of `minimiser` costs less than `cost`.
pub(super) fn certify<C: Cost>(
    minimiser: &Minimiser<C>,
    cost: C,
    subject: Subject,
    watch: &Watch,
) -> Result<String, Error> {
    let ground = &minimiser.ground;
    let catalog = &ground.catalog;
    let notation = catalog.offer.notation.as_deref().ok_or(Error::NoNotation)?;
    let scale = Scale::of::<C>(notation.secrets_in_game());

    let search = minimiser.search(ground.breadth(Effort::Exact, watch)?, watch);
    let costs = catalog.group_costs(InTime::GUIDE);
    let cache = Cache::new(ground.cache_bytes / 4);
    let in_time = search.in_time(&costs, &cache);
    let guesses = every_guess(catalog, ground.cache_bytes / 2);
    let writer = Writer {
        catalog,
        notation,
        every_guess: &*guesses,
        targets: Targets::new(search, in_time, scale),
        claims: Claims::new(catalog, notation, scale, ground.turns.is_some(), subject),
        subject,
    };
    writer.write(&minimiser.root(), cost)
}
