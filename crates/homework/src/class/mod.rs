//! A whole class: who handed in what, and what the app makes of it.

mod file_kinds;
mod folders;
mod handed_in;
pub(crate) mod joining;
mod judging;
mod likeness;
mod loading;
mod mark;
mod mistakes;
mod platforms;
pub(crate) mod roster;
mod sorting;
mod strays;
mod text_box;
mod unpacking;

pub use file_kinds::is_left_out;
pub use handed_in::{HandedFile, MAX_CLASS_BYTES, MAX_CLASS_FILES, MAX_FILE_BYTES, check_file_size, check_limits};
pub use judging::mark;
pub(crate) use loading::RESULTS_FILE;
pub use mark::{Mark, MarkedOutput, MarkedTest, Standing};
pub use mistakes::{Mistake, commonest_mistakes};
pub use roster::{Class, MAX_ALL_OUTPUT_BYTES, Output, Run, Student, Terms};
pub use sorting::{HandIn, sort_by_student};
