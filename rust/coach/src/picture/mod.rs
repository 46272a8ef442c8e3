//! The game in a screenshot.
//!
//! | module | job |
//! |---|---|
//! | `pixels` | shades, and the colour of feedback that each stands for |
//! | `patches` | areas of one shade that may be tiles |
//! | `lattice` | those that make a board |
//! | `shapes` | what the ink on a tile looks like |
//! | `tiles` | all that together, as rows of colours and shapes |
//! | `reading` | the words that those rows can be, by the rules |

mod lattice;
mod patches;
mod pixels;
mod reading;
mod shapes;
mod tiles;

pub use pixels::Picture;
