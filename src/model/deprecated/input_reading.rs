//! Reading the guesser's input as [`InPieces`].

use super::in_pieces::InPieces;
use crate::model::InputError;
use crate::model::guessing::Input;
use std::rc::Rc;

impl Input {
    /// Use [`Input::read`], or [`InputReader`](crate::model::guessing::InputReader) to read in steps.
    pub fn reading(text: Rc<str>) -> InPieces<'static, Result<Self, InputError>> {
        InPieces::finished(Self::read(&text))
    }
}
