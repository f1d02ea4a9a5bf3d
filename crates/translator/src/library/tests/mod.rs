//! Sessions at work on a database in memory.

mod browser;
mod journeys;
mod rules;
mod storage;
mod walk;
