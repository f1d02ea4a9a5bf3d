//! Long work with one answer at its end, which is now a plain function.

use crate::model::resumable::Resumable;
use std::marker::PhantomData;

/// The result of work that was done in one piece.
pub struct InPieces<'a, Output> {
    output: Output,
    input: PhantomData<&'a ()>,
}

impl<Output> InPieces<'_, Output> {
    pub(super) fn finished(output: Output) -> Self {
        Self { output, input: PhantomData }
    }

    /// The result, which is always there.
    pub fn output(&self) -> Option<&Output> {
        Some(&self.output)
    }

    /// The result.
    pub fn into_output(self) -> Output {
        self.output
    }
}

impl<Output> Resumable for InPieces<'_, Output> {
    fn advance(&mut self) -> bool {
        true
    }

    fn progress(&self) -> f64 {
        1.0
    }
}
