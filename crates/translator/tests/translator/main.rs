//! The translator.

mod boundaries;
mod chinese;
mod class_lists;
mod exercise;
mod growth;
mod helpers;
mod keeping;
mod lists;
mod neighbours;
mod scripts;
mod spaced_lists;
mod subtitles;
