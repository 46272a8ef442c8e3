//! How hard a word is for typical players, by simulating a crowd of them.
//!
//! | module | job |
//! |---|---|
//! | `tastes` | the words that such a player knows, and how much they like each |
//! | `games` | playing the crowd's games |
//! | `crowd` | what those show of each word |

mod crowd;
mod games;
mod tastes;

pub use crowd::Crowd;
pub use tastes::Tastes;
