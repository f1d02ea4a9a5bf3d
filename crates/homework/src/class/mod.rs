//! A whole class: who handed in what, their marks, and the files that a teacher takes away.

mod exports;
mod file_kinds;
mod folders;
mod handed_in;
mod loading;
mod marking;
mod mistakes;
mod platforms;
mod roster;
mod sorting;

pub use exports::{feedback_zip, grades_csv, reports_to_csv, results_zip};
pub use handed_in::{HandedFile, MAX_CLASS_BYTES, MAX_CLASS_FILES, check_limits};
pub use marking::{Mark, MarkedOutput, mark};
pub use mistakes::{Mistake, commonest_mistakes};
pub use roster::{Class, MAX_ALL_OUTPUT_BYTES, Output, Run, Student, Terms};
pub use sorting::{HandIn, sort_by_student};
