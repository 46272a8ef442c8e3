//! Kernels for any rule: they see feedback only as numbers, which we call *codes*.

mod costs;
mod distinct;
mod scan;
mod survey;
mod table;
mod tally;
mod vectors;

pub(crate) use costs::GroupCosts;
pub(super) use distinct::{PAGE, Seen, TILE, count_by_pages, count_by_pairs, look_up, slots};
pub(crate) use scan::Row;
pub(crate) use survey::Survey;
pub(crate) use table::{Hunt, Table};
pub(crate) use tally::Tally;
pub(super) use vectors::load;
