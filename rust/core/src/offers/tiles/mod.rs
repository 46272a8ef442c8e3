//! What Wordle's tiles offer the search. Unless a file says otherwise, its part holds under both
//! colourings and in every mode, but for no rule that does not colour each letter.

mod facts;
mod families;
mod hard_mode;
mod hunches;
mod kernels;
mod notation;
mod order;
mod pruning;
mod rule;
mod shortcuts;
mod strings;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::numbered::Numbered;
use super::offer::Offer;

pub(super) fn offer(numbered: Arc<Numbered>) -> Offer {
    let tiles = Arc::new(rule::Tiles::new(numbered.clone()));
    let mut offer = Offer::plain(numbered);
    offer.kernels = tiles.clone();
    offer.shortcuts = tiles.clone();
    offer.hunches = tiles.clone();
    if tiles.game().is_hard() {
        offer.hard_mode = Some(tiles.clone());
    }
    if tiles.is_free() {
        offer.strings = Some(tiles.clone());
    }
    offer.notation = Some(tiles);
    offer
}
