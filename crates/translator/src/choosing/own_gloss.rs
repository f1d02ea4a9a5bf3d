//! What goes into the glossary when the user types a gloss for a word.

use crate::glossing::translation::{Column, Kind, Translation};

/// A sense for the glossary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewSense {
    /// The gloss.
    pub gloss: String,
    /// How the word is pronounced in it, where the glossary has to say so.
    pub reading: Option<String>,
}

impl Translation {
    /// The senses that the column's head needs for this gloss, in order.
    ///
    /// If the user or a neighbour has chosen another reading here, as zhī for 只, the gloss keeps it. The dictionary's usual sense
    /// then goes first, since the glossary wins and the other 只 must stay zhǐ.
    pub fn senses_to_add(&self, column: &Column, gloss: &str) -> Vec<NewSense> {
        let (alone, word) = self.isolated(column);
        let usual = NewSense { gloss: alone.gloss(&word).into(), reading: alone.reading(&word) };
        let own = NewSense { gloss: gloss.into(), reading: self.reading(column) };
        if own.reading == usual.reading || column.kind != Kind::Known {
            vec![NewSense { reading: None, ..own }]
        } else if column.is_in_glossary() {
            vec![own]
        } else {
            vec![usual, own]
        }
    }
}
