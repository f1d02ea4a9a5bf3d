//! Marking a whole class: opening its files, keeping the markings, the table, and the screen for one student.

mod arrivals;
mod buttons;
mod chart;
mod downloads;
mod gradebook;
mod keeper;
mod last_word;
mod list;
mod marker;
mod notice;
mod opening;
mod output;
mod row;
mod running;
mod student;
mod table;

pub use arrivals::use_arrivals;
pub use buttons::ClassButtons;
pub use keeper::{has_markings, resume_markings, use_markings};
pub use list::MarkingList;
pub use notice::NoticeBar;
pub use table::ClassTable;
