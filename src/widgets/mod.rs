//! What two or more pages share.

mod address;
mod button;
mod chart;
mod choice;
mod dialog;
mod entry;
mod field;
mod file_input;
mod job;
mod number_line;
mod page;
mod pager;
mod parts;
mod playback;
mod settled;
mod store;
mod text_editor;
mod text_source;

pub use address::{AddressReader, Link, use_address};
pub use button::{Button, CopyButton, copy_button, download_button};
pub use chart::{Axis, Chart, Series};
pub use choice::{named_select, named_tabs, select, slider, tabs, toggle};
pub use dialog::Dialog;
pub use entry::Entry;
pub use field::field;
pub use file_input::read_text;
pub use job::{Job, use_job};
pub use number_line::number_line;
pub use page::{Page, PageInfo};
pub use pager::pager;
pub use parts::{alert, alerts, disclosure, icon, link, note, picture, preformatted, table};
pub use playback::{Command, Playback, Stepper, key_command, use_stepper};
pub use settled::Settled;
pub use store::{Shared, Store, use_store};
pub use text_editor::{Edit, MAX_WHOLE_BYTES};
pub use text_source::TextSource;
