//! Sessions at work on a database in memory.

mod browser;
mod memory;
mod rules;
mod storage;
mod walk;
