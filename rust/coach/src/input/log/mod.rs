//! A file of games: a game a line, a guess a line, shared results, or a chat that holds some.
//! docs/formats.md has the forms.
//!
//! | module | job |
//! |---|---|
//! | `chat` | the time and the sender that a chat puts before a message |
//! | `written` | a game that is written out in words |
//! | `entry` | what one line holds |
//! | `share` | a shared result, and the search for its words |
//! | `reader` | which lines make up each game |

mod chat;
mod entry;
mod reader;
mod share;
mod written;
