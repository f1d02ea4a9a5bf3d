//! The text file, and the table as text with tabs.

use super::style::{COLUMN_GAP, Cell, Pair, Style, TABLE_WIDTH};
use crate::glossing::translation::Break;
use base::spreadsheet::Guard;

pub(super) struct Aligned {
    pub(super) width: usize,
}

impl Style for Aligned {
    fn width(&self) -> usize {
        self.width
    }

    fn open_pair(&self, output: &mut String, after: Option<Break>) {
        output.push_str(gap(after));
    }

    fn add_cell(&self, _output: &mut String, pair: &mut Pair, cell: &Cell) {
        push_padded(&mut pair.upper, cell.original, cell.original_padding);
        if let Some(reading) = cell.reading {
            push_padded(&mut pair.middle, reading, cell.reading_padding);
        }
        push_padded(&mut pair.lower, cell.gloss, cell.gloss_padding);
    }

    fn close_pair(&self, output: &mut String, pair: &Pair) {
        write_lines(output, pair, ' ');
    }
}

pub(super) struct Tabbed;

impl Style for Tabbed {
    fn width(&self) -> usize {
        TABLE_WIDTH
    }

    fn open_pair(&self, output: &mut String, after: Option<Break>) {
        output.push_str(gap(after));
    }

    fn add_cell(&self, _output: &mut String, pair: &mut Pair, cell: &Cell) {
        push_tabbed(&mut pair.upper, cell.original);
        push_tabbed(&mut pair.middle, cell.reading.unwrap_or_default());
        push_tabbed(&mut pair.lower, cell.gloss);
    }

    fn close_pair(&self, output: &mut String, pair: &Pair) {
        write_lines(output, pair, '\t');
    }
}

fn push_padded(line: &mut String, text: &str, padding: usize) {
    line.push_str(text);
    line.extend(std::iter::repeat_n(' ', padding + COLUMN_GAP));
}

/// After a space, a spreadsheet sees neither a formula nor a quote that swallows later cells.
pub(super) fn push_tabbed(line: &mut String, text: &str) {
    let guard = if text.starts_with('"') { " " } else { "" };
    line.extend([guard, &Guard::Space.as_text(text), "\t"]);
}

fn gap(after: Option<Break>) -> &'static str {
    after.map_or("", |after| if after == Break::Paragraph { "\n\n" } else { "\n" })
}

fn write_lines(output: &mut String, pair: &Pair, filler: char) {
    for line in pair.lines() {
        output.extend([line.trim_end_matches(filler), "\n"]);
    }
}
