//! Reading a glossary with a Unicode decomposition from the caller, which the library now has itself.

use crate::model::translator::{Glossary, Loader, Options};
use std::rc::Rc;

/// Unicode's canonical decomposition, NFD. It is no longer called.
pub type Decompose = fn(&str) -> String;

impl Glossary {
    /// Use [`Glossary::parse`].
    pub fn read(source: &str, _decompose: Decompose) -> Rc<Self> {
        Self::parse(source)
    }
}

impl Loader {
    /// Use [`Loader::reading`].
    pub fn new(source: Rc<str>, options: &Options, _decompose: Decompose) -> Self {
        Self::reading(source, options)
    }
}
