//! The credit that CC-CEDICT's licence asks for on what is handed out.

use crate::glossary::Glossary;
use crate::glossing::translation::Translation;

pub(crate) const CEDICT_CREDIT: &str =
    "With glosses and readings from CC-CEDICT, published by MDBG under CC BY-SA 4.0.";

impl Translation {
    /// Whether the glossary or the dictionary is CC-CEDICT.
    pub(crate) fn has_cedict(&self) -> bool {
        let is_cedict = |list: &Glossary| list.layout().is_cedict;
        is_cedict(&self.glossary) || self.dictionary.as_ref().is_some_and(|behind| is_cedict(behind.entries()))
    }
}
