//! What to guess next.

pub(crate) mod appraiser;
pub(crate) mod boards;
pub(crate) mod groups;
pub(crate) mod hints;
pub(crate) mod leaders;
pub(crate) mod memo;
pub(crate) mod openings;
pub(crate) mod problem;
pub(crate) mod promises;
pub(crate) mod suggestions;
pub(crate) mod typos;
