//! Every sentence that a player sees. Front ends show these, and the other folders word nothing.
//!
//! | module | the sentences of |
//! |---|---|
//! | `text` | none: capitals, quotes, numbers and lists, which the rest are made with |
//! | `counts` | how many words are left |
//! | `game` | words and turns that may not be played, and how a game ended |
//! | `input` | what was typed or pasted in one game, and the prompts for more |
//! | `files` | files of games, and their dates |
//! | `picture` | screenshots |
//! | `advice` | suggestions and their promises |
//! | `hints` | the hints that need no search |
//! | `clues` | the clues that a guess ignored |
//! | `turn` | one guess, judged |
//! | `review` | one game, judged |
//! | `overview` | many games together |
//! | `practice` | games against a hidden secret |
//! | `past` | what is known of past answers |

pub(crate) mod advice;
pub(crate) mod clues;
pub(crate) mod counts;
pub(crate) mod files;
pub(crate) mod game;
pub(crate) mod hints;
pub(crate) mod input;
pub(crate) mod overview;
pub(crate) mod past;
pub(crate) mod picture;
pub(crate) mod practice;
pub(crate) mod review;
pub(crate) mod text;
pub(crate) mod turn;
