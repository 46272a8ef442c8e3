//! What a user's own rule offers the search. Nothing is known of it but its table, so it has no
//! shortcuts and no hunches.

use std::sync::Arc;

use super::guess::Guess;
use super::kernels::{Grader, Kernels, Lineup};
use super::numbered::Numbered;
use super::offer::Offer;
use super::untiled;

pub(super) fn offer(numbered: Arc<Numbered>) -> Offer {
    let mut offer = untiled::offer(&numbered);
    offer.kernels = Arc::new(Own { plain: offer.kernels, numbered });
    offer
}

struct Own {
    numbered: Arc<Numbered>,
    plain: Arc<dyn Kernels>,
}

impl Kernels for Own {
    fn grader<'a>(&'a self, secrets: &'a [u32]) -> Box<dyn Grader + 'a> {
        self.numbered.grader(secrets)
    }

    fn lineup(self: Arc<Self>, guesses: &[Guess]) -> Arc<dyn Lineup> {
        self.plain.clone().lineup(guesses)
    }
}
