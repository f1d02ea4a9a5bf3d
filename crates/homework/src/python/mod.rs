//! Students' Python programs, run in the page. The interpreter is in `assets/python/`, and knows nothing of the tests.

mod advice;
mod dialogue;
mod frames;
mod hand_in;
mod interpreter;
mod job;
mod scene;
mod watching;

pub use advice::Fault;
pub use hand_in::is_runnable;
pub(crate) use interpreter::{Deed, MOST_OPERATIONS, Operation};
pub use job::{Job, Step, Underway};
pub(crate) use scene::Trial;
pub use scene::{Average, Departure, Figure, Scene};
pub use watching::Watched;

use crate::assignment::TextFile;

/// The module with `Stack` and `Queue`, which every Python program finds beside itself.
pub const COMMON_FILE: &str = "common.py";
/// What is in it.
pub const COMMON_SOURCE: &str = include_str!("common.py");

/// That module, if these are the paths of a Python program that has nothing of its name.
pub fn common_beside<'a>(paths: impl Iterator<Item = &'a str> + Clone) -> Option<TextFile> {
    let has_own = paths.clone().flat_map(|path| path.split('/')).any(|name| name == COMMON_FILE || name == "common");
    (paths.into_iter().any(is_python) && !has_own).then(|| TextFile::new(COMMON_FILE, COMMON_SOURCE))
}

fn is_python(path: &str) -> bool {
    path.to_lowercase().ends_with(".py")
}
