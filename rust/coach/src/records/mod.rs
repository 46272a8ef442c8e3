//! What a front end gives the coach, and what it gets back: plain values, in words.
//!
//! Each record is declared once, with `records!`. The page's types and Python's are made from that,
//! so run `make records` after changing one.

mod advice;
mod declare;
mod difficulty;
mod games;
mod hints;
mod overview;
mod practice;
#[cfg(test)]
mod python;
mod review;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Ask, Board, Correction, Objection, Suggestion, Widening};
pub use difficulty::Difficulty;
pub use games::{Entered, Heading, Log, Logged, Played, Seen, Skipped};
pub use hints::{Glance, Group, Hints, Letter, Split};
pub use overview::{Dated, Habit, Overview, Run};
pub use practice::{Practice, Trap};
pub use review::{Outlook, Review, Turn};

/// Every record as an exported TypeScript type.
#[cfg(feature = "typescript")]
pub fn typescript() -> String {
    let files = [
        games::typescript(),
        advice::typescript(),
        hints::typescript(),
        review::typescript(),
        overview::typescript(),
        practice::typescript(),
        difficulty::typescript(),
    ];
    files.concat()
}
