//! How far long work has got, for a progress bar to show.

use yew::Callback;

/// A page is drawn again no more often than this while its results come in.
pub(super) const REDRAW_EVERY_MS: f64 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    Running,
    Cancelled,
    Done,
}

/// Work that is not finished.
#[derive(Clone, PartialEq)]
pub struct Progress {
    /// From 0 to 1, where that is known.
    pub share: Option<f64>,
    /// How long it has run, without pauses.
    pub seconds: f64,
    pub is_running: bool,
    /// Cancels running work, and continues cancelled work.
    pub on_switch: Callback<()>,
}
