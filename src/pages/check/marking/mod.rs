//! Marking a whole class: opening its files, keeping them, and the table.

mod buttons;
mod chart;
mod keeper;
mod opening;
mod row;
mod storage;
mod student;
mod table;

pub use buttons::ClassButtons;
pub use keeper::use_class;
pub use table::ClassTable;
