//! The translator.
#[path = "../support/mod.rs"]
mod support;

mod exercise;
mod growth;
mod helpers;
mod keeping;
mod lists;
mod scripts;
mod subtitles;
