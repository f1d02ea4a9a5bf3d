//! Released items that the app no longer uses. They are re-exported at their old paths, and nothing else calls them.
#![allow(deprecated, reason = "these items are built on each other")]

pub(super) mod check;
pub(super) mod decoding;
pub(super) mod decompose;
pub(super) mod encoding;
pub(super) mod in_pieces;
mod input_reading;
pub(super) mod link;
pub(super) mod minute_source;
pub(super) mod named;
