//! How many words are left.

use super::text::{counted, number};

/// The words that fit one board.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Count {
    pub all: usize,
    /// `None` if all secrets are as likely to be planned for.
    pub likely: Option<usize>,
}

impl Count {
    pub fn in_scope(self) -> usize {
        self.likely.filter(|&likely| likely > 0).unwrap_or(self.all)
    }

    /// Whether some words that fit are left out of the plans.
    pub fn is_narrowed(self) -> bool {
        self.in_scope() < self.all
    }

    /// What each word in scope is called.
    pub fn noun(self) -> &'static str {
        match self.likely {
            Some(0) => "unlikely word",
            _ if self.is_narrowed() => "likely word",
            _ => "word",
        }
    }

    pub fn brief(self) -> String {
        counted(self.in_scope(), self.noun())
    }

    pub fn left(self) -> String {
        match self.all - self.in_scope() {
            0 => format!("{} left", self.brief()),
            others => format!("{} left, and {} unlikely", self.brief(), number(others)),
        }
    }
}
