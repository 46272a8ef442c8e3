//! Keeping the best few of many.

use std::collections::BTreeSet;

/// The least `capacity` different items offered so far.
#[derive(Debug)]
pub(crate) struct Top<T> {
    capacity: usize,
    items: BTreeSet<T>,
    bar: Option<T>,
}

impl<T: Ord + Clone> Top<T> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity: capacity.max(1), items: BTreeSet::new(), bar: None }
    }

    /// What an item must beat to get in; `None` while there is room.
    pub fn bar(&self) -> Option<&T> {
        self.bar.as_ref()
    }

    pub fn best(&self) -> Option<&T> {
        self.items.first()
    }

    pub fn offer(&mut self, item: T) {
        if self.bar.as_ref().is_none_or(|bar| item < *bar) {
            self.items.insert(item);
            if self.items.len() > self.capacity {
                self.items.pop_last();
            }
            if self.items.len() == self.capacity {
                self.bar = self.items.last().cloned();
            }
        }
    }

    /// The items, best first.
    pub fn into_vec(self) -> Vec<T> {
        self.items.into_iter().collect()
    }
}

impl<T: Ord + Clone> Extend<T> for Top<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.offer(item));
    }
}
