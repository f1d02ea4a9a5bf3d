//! Long work whose results show as they come.

/// Work that comes in steps of about a millisecond, so that a page can stay alive. Drop it to cancel.
pub trait Resumable {
    /// Does the next step, and says whether the work is finished. Calling it after that does nothing.
    fn advance(&mut self) -> bool;

    /// The share that is done, from 0 to 1.
    fn progress(&self) -> f64;

    /// Does all that is left.
    fn finish(mut self) -> Self
    where
        Self: Sized,
    {
        while !self.advance() {}
        self
    }
}

/// `done` out of `total` as a share; no work at all counts as finished.
pub fn share(done: usize, total: usize) -> f64 {
    if total == 0 { 1.0 } else { done as f64 / total as f64 }
}
