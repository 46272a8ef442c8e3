//! What can go wrong.

use wordsieve_core::Stopped;

/// What the coach refuses. Each message names the cause and the fix.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Error {
    /// The message is from `wording/`.
    #[error("{0}")]
    Refused(String),
    /// The fix is an option, which each front end spells in its own way.
    #[error("{cause}")]
    RefusedOption { cause: String, option: &'static str },
    #[error(transparent)]
    Engine(#[from] wordsieve_core::Error),
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self::Engine(stopped.into())
    }
}
