//! Why the tool could not do its work. A student's wrong program is no failure.

pub use homework::running::Outcome;
use std::fmt::Display;
use std::path::Path;

pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// For `map_err`: puts the path in front of the error.
pub fn at<Cause: Display>(path: &Path) -> impl Fn(Cause) -> Failure {
    move |cause| format!("{}: {cause}", path.display()).into()
}
