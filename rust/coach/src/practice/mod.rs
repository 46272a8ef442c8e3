//! Games against a hidden secret.
//!
//! | module | job |
//! |---|---|
//! | `draw` | choosing the secret |
//! | `play` | a game against it, judged as it goes |
//! | `traps` | the turns of earlier games that are worth another try |

mod draw;
mod play;
mod traps;

pub use draw::draw_secret;
