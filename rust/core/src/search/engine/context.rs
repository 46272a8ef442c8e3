//! All that one search works with.

use crate::error::Stopped;
use crate::kernels::any::GroupCosts;
use crate::offers::Guess;
use crate::search::basics::breadth::Breadth;
use crate::search::basics::cost::{Cost, InTime};
use crate::search::basics::node::Node;
use crate::search::bounds::cache::Cache;
use crate::search::guesses::Picker;
use crate::watch::Watch;

/// Gives a guess for a position, unless it finds none that wins every game in time.
pub(crate) type Chooser<'a> = &'a (dyn Fn(&Node) -> Result<Option<Guess>, Stopped> + Sync);

/// A search for one kind of cost, at one breadth.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a, C> {
    pub picker: Picker<'a>,
    pub cache: &'a Cache<C>,
    pub breadth: Breadth,
    /// Adds a guess to every shortlist, where `breadth` says that it is rescued.
    pub rescue: Option<Chooser<'a>>,
    /// What a search of the same breadth has found of which positions can be won in time.
    pub traps: Option<&'a Cache<InTime>>,
}

impl<'a, C: Cost> Search<'a, C> {
    /// A search like this one for any tree within the limit, which `costs` guide.
    pub fn in_time(&self, costs: &'a GroupCosts, cache: &'a Cache<InTime>) -> Search<'a, InTime> {
        let picker = Picker { costs, ..self.picker };
        Search { picker, cache, breadth: self.breadth, rescue: None, traps: None }
    }

    /// This search under another watch, such as one with a ration.
    pub fn under(&self, watch: &'a Watch) -> Self {
        Self { picker: Picker { watch, ..self.picker }, ..*self }
    }

    /// A rationed search keeps to one thread, so that it gets equally far on every machine.
    pub fn may_use_threads(&self) -> bool {
        !self.picker.watch.is_rationed()
    }
}
