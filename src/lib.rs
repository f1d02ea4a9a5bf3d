//! The rules of six first-course programming exercises, in plain Rust.
//!
//! The web app in `main.rs` is one caller of [`model`]. Nothing here needs a browser.

#![warn(clippy::missing_errors_doc)]

pub mod model;
