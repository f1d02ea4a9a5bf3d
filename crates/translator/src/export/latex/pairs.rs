//! A text as `gb4e` examples, one for each line.

use super::escaping::{cell, escaped};
use super::preamble::{DOCUMENT_END, Preamble, cedict_comment};
use crate::export::style::{Cell, Pair, Style};
use crate::glossing::translation::Break;

/// TeX wraps a pair by itself, but `gb4e` recurses once a word, so a very long line is given to it in parts.
pub(crate) const WIDEST_PAIR: usize = 1500;

#[derive(Default)]
pub(crate) struct Latex {
    preamble: Preamble,
}

impl Style for Latex {
    fn width(&self) -> usize {
        WIDEST_PAIR
    }

    fn needs_survey(&self) -> bool {
        true
    }

    fn survey(&mut self, text: &str) {
        self.preamble.survey(text);
    }

    fn opening(&self, _has_readings: bool) -> String {
        self.preamble.with("")
    }

    fn cedict_credit(&self) -> String {
        cedict_comment()
    }

    fn open_pair(&self, output: &mut String, _after: Option<Break>) {
        output.push_str("\\begin{exe}\n\\ex\n");
    }

    fn add_cell(&self, _output: &mut String, pair: &mut Pair, column: &Cell) {
        let plain = |text: &str| cell(text, &escaped(text));
        pair.upper.push_str(&plain(column.original));
        pair.middle.extend(column.reading.map(plain));
        pair.lower.push_str(&plain(column.gloss));
    }

    fn close_pair(&self, output: &mut String, pair: &Pair) {
        write_gloss(output, pair);
        output.push_str("\\end{exe}\n");
    }

    fn closing(&self) -> &'static str {
        DOCUMENT_END
    }
}

/// Two aligned lines, or three.
pub(in crate::export) fn write_gloss(output: &mut String, pair: &Pair) {
    output.push_str(if pair.has_reading { "\\glll" } else { "\\gll" });
    output.extend(pair.lines().flat_map(|line| [line, "\\\\\n"]));
}
