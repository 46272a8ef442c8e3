//! For people who play: advice, a review, and reading what they type.

mod advice;
mod english;
mod lore;
mod notation;
mod odds;
mod review;
mod typos;

pub use advice::{Advice, Ask, Coach, Suggestion};
pub use english::daily_weights;
pub use lore::Lore;
pub use notation::{Notation, Typed};
pub(crate) use odds::VERY_MANY;
pub use review::{Review, Turn, review};
pub use typos::{Correction, corrections};
