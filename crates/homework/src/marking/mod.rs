//! One class on one assignment, with the teacher's last word, and all that the teacher takes away from it.

mod arrival;
mod book;
mod change;
mod exports;
pub mod gradebook;
mod row;
mod rules;
mod sheet_cells;
pub mod store;

pub use arrival::destination;
pub use book::{Head, Keeping, Marking, MarkingId};
pub use change::{Change, MarkedRow};
pub use exports::{feedback_files, grades_csv, reports_csv, results_zip};
pub use row::{Row, RowKey, Typed};
pub use rules::Rule;
