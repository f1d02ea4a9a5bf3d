//! The positional views, for the pages that do not use `widgets` yet.
#![allow(dead_code, unused_imports)]

mod address;
mod animated;
mod button;
mod chart;
mod choice;
mod copy;
mod dialog;
mod download;
mod entry;
mod field;
mod job;
mod number_line;
mod page;
mod pager;
mod parts;
mod playback;
mod settled;
mod stepper;
mod store;

pub use crate::hooks::file_reads::{FileReads, use_file_reads};
pub use crate::hooks::shared::Shared;
pub use crate::widgets::TextSource;
pub use crate::widgets::{Edit, MAX_WHOLE_BYTES};
pub use address::{AddressReader, Link, use_address};
pub use animated::{Animated, Animation};
pub use button::Button;
pub use chart::{Axis, Chart, Series};
pub use choice::{named_select, named_tabs, select, slider, tabs, toggle};
pub use copy::{CopyButton, copy_button};
pub use dialog::Dialog;
pub use download::{Parts, download_button, one_part};
pub use entry::Entry;
pub use field::field;
pub use job::{Job, use_job, use_optional_job};
pub use number_line::number_line;
pub use page::{KeyHelp, Page, PageInfo};
pub use pager::pager;
pub use parts::{alert, alerts, anchor, disclosure, icon, link, note, picture, preformatted, table};
pub use playback::{Command, Playback, key_command};
pub use settled::Settled;
pub use stepper::{Stepper, use_stepper};
pub use store::{Store, use_store};
