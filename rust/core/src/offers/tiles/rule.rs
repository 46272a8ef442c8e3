//! A position of a game of tiles.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::families::Families;
use crate::offers::numbered::Numbered;

pub(super) struct Tiles {
    numbered: Arc<Numbered>,
    families: OnceLock<Families>,
}

impl Tiles {
    pub fn new(numbered: Arc<Numbered>) -> Self {
        Self { numbered, families: OnceLock::new() }
    }

    pub fn families(&self) -> &Families {
        self.families.get_or_init(|| Families::new(&self.all_words(), self.game().length))
    }
}

impl Deref for Tiles {
    type Target = Numbered;

    fn deref(&self) -> &Numbered {
        &self.numbered
    }
}
