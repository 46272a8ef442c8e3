//! The parts that a rule offers, gathered.

use std::sync::Arc;

use super::hard_mode::HardMode;
use super::hunches::{Hunches, NoHunches};
use super::kernels::{Kernels, Plain};
use super::notation::Notation;
use super::rule::Rule;
use super::shortcuts::{NoShortcuts, Shortcuts};
use super::strings::Strings;

pub(crate) struct Offer {
    pub rule: Arc<dyn Rule>,
    pub kernels: Arc<dyn Kernels>,
    pub shortcuts: Arc<dyn Shortcuts>,
    pub hunches: Arc<dyn Hunches>,
    pub hard_mode: Option<Arc<dyn HardMode>>,
    /// If there are these, they take the place of the listed guesses.
    pub strings: Option<Arc<dyn Strings>>,
    /// Without one, there are no certificates.
    pub notation: Option<Arc<dyn Notation>>,
}

impl Offer {
    /// Just a rule, with nothing optional.
    pub fn plain(rule: Arc<dyn Rule>) -> Self {
        Self {
            kernels: Arc::new(Plain(rule.clone())),
            rule,
            shortcuts: Arc::new(NoShortcuts),
            hunches: Arc::new(NoHunches),
            hard_mode: None,
            strings: None,
            notation: None,
        }
    }
}
