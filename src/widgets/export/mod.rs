//! Buttons that hand something over: to the clipboard, or as a file.

pub(super) mod copy;
pub(super) mod download;
pub(super) mod worker_download;
