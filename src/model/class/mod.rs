//! A whole class: who handed in what, their marks, and the files that a teacher takes away.
//!
//! ```
//! use common_programs::model::assignment::Assignment;
//! use common_programs::model::check::Program;
//! use common_programs::model::class::{Class, HandedFile, Terms, mark};
//! let path = "Ada Lovelace_17_assignsubmission_file/out.txt";
//! # struct SerdeJson;
//! # impl common_programs::model::assignment::Json for SerdeJson {
//! #     fn write(value: &impl serde::Serialize) -> String { serde_json::to_string(value).unwrap() }
//! #     fn read<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, String> {
//! #         serde_json::from_str(text).map_err(|error| error.to_string())
//! #     }
//! # }
//! let class = Class::read::<SerdeJson>(vec![HandedFile::new(path, b"30 marbles: 210 cycles".to_vec())])?;
//! let ada = mark(&Terms::Set(Assignment::standard(Program::Clock)), &class.students[0]);
//! assert_eq!((ada.name.as_str(), ada.points, ada.missing.len()), ("Ada Lovelace", 2, 4));
//! # Ok::<(), common_programs::model::InputError>(())
//! ```

mod exports;
mod file_kinds;
mod folders;
mod handed_in;
mod marking;
mod mistakes;
mod platforms;
mod reading;
mod roster;
mod sorting;

pub use exports::{feedback_zip, grades_csv, results_zip};
pub use handed_in::{HandedFile, MAX_CLASS_BYTES, MAX_CLASS_FILES, check_limits};
pub use marking::{Mark, MarkedOutput, mark};
pub use mistakes::{Mistake, commonest_mistakes};
pub use roster::{Class, MAX_ALL_OUTPUT_BYTES, Output, Run, Student, Terms};
pub use sorting::{Work, sort_by_student};
