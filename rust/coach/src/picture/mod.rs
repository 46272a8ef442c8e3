//! The tiles in a screenshot: their colours, and how well each letter fits them.
//!
//! | module | job |
//! |---|---|
//! | `pixels` | shades, and the colour of feedback that each stands for |
//! | `patches` | areas of one shade that may be tiles |
//! | `lattice` | those that make a board |
//! | `shapes` | what the ink on a tile looks like |
//! | `tiles` | all that together |

mod lattice;
mod patches;
mod pixels;
mod reading;
mod shapes;
mod tiles;

pub use pixels::Picture;
