//! Sessions at work on a database in memory.

mod browser;
mod rules;
mod storage;
mod walk;
