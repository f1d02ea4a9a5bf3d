//! What all exports have in common.

use base::Resumable;

/// A file that is written in steps, and need not be held whole.
pub trait Exporter: Resumable {
    /// Takes away what has been written so far.
    fn take_output(&mut self) -> String;
}
