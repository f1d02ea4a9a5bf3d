//! Long work with one answer at its end, which is now a plain function.

use crate::model::resumable::{Resumable, share};
use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Work that has nothing to show until its end. It is written as plain loops in an `async` block, and needs no runtime.
pub struct InPieces<'a, Output> {
    work: Pin<Box<dyn Future<Output = Output> + 'a>>,
    pace: Pace,
    output: Option<Output>,
}

/// The work's means to end a piece.
#[derive(Clone, Default)]
pub(crate) struct Pace {
    progress: Rc<Cell<f64>>,
}

impl Pace {
    /// Ends this piece, and leaves the progress as it is.
    pub(crate) fn pause(&self) -> impl Future<Output = ()> + use<> {
        let mut has_paused = false;
        poll_fn(move |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Does other work to its end, piece by piece.
    pub(crate) async fn run(&self, work: &mut dyn Resumable) {
        while !work.advance() {
            self.pause().await;
        }
    }

    /// Ends this piece, with so much of the whole done.
    pub(crate) fn pause_at(&self, done: usize, total: usize) -> impl Future<Output = ()> + use<> {
        self.progress.set(share(done, total));
        self.pause()
    }
}

impl<'a, Output> InPieces<'a, Output> {
    pub(crate) fn new<Work: Future<Output = Output> + 'a>(begin: impl FnOnce(Pace) -> Work) -> Self {
        let pace = Pace::default();
        Self { work: Box::pin(begin(pace.clone())), pace, output: None }
    }

    /// The result, once the work is finished.
    pub fn output(&self) -> Option<&Output> {
        self.output.as_ref()
    }

    /// Does all that is left, and gives the result.
    pub fn into_output(self) -> Output {
        self.finish().output.expect("finished work has a result")
    }
}

impl<Output> Resumable for InPieces<'_, Output> {
    fn advance(&mut self) -> bool {
        if self.output.is_none()
            && let Poll::Ready(output) = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.output = Some(output);
        }
        self.output.is_some()
    }

    fn progress(&self) -> f64 {
        if self.output.is_some() { 1.0 } else { self.pace.progress.get() }
    }
}
