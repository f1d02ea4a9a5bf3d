//! Buttons, fields, menus and text areas.

pub(super) mod button;
pub(super) mod choice;
pub(super) mod entry;
pub(super) mod field;
pub(super) mod file_input;
pub(super) mod file_menus;
pub(super) mod keyboard;
pub(super) mod pager;
pub(super) mod settled;
pub(super) mod slider;
pub(super) mod text_area;
pub(super) mod text_editor;
pub(super) mod text_source;
pub(super) mod while_valid;
