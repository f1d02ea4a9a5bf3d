//! The rules of six first-course programming exercises, in plain Rust. Nothing here needs a browser.

pub mod model;
