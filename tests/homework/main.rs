//! Assignments, a class's files and marks, and the command line. The last needs `cc` and `python3`.

mod assignment;
mod class;
#[cfg(target_os = "linux")]
mod command_line;
#[path = "../../src/json.rs"]
mod json;
mod layouts;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod workshop;
mod zips;
