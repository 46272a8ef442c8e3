//! For people who play: advice, a review, and reading what they type.

mod advice;
mod lore;
mod notation;
mod odds;
mod review;

pub use advice::{Advice, Ask, Coach, Suggestion};
pub use lore::Lore;
pub use notation::{Notation, Typed};
pub use review::{Review, Turn, review};
