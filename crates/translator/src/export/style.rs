//! What each format has to say about a pair of lines.

use crate::glossing::translation::Break;

pub(super) const COLUMN_GAP: usize = 2;
/// What fits across a page in a word processor, in characters.
pub(super) const TABLE_WIDTH: usize = 70;

/// One column, ready to be written.
pub(super) struct Cell<'a> {
    pub(super) original: &'a str,
    /// `None` if the export has no reading line, and empty if only this column has no reading.
    pub(super) reading: Option<&'a str>,
    pub(super) gloss: &'a str,

    pub(super) is_first_of_pair: bool,
    /// What each line lacks to fill the column, in display width.
    pub(super) original_padding: usize,
    pub(super) reading_padding: usize,
    pub(super) gloss_padding: usize,
}

/// The lines of a pair while it is being written.
#[derive(Default)]
pub(super) struct Pair {
    pub(super) upper: String,
    /// The reading line.
    pub(super) middle: String,
    pub(super) lower: String,
    /// A reading line with nothing on it is left out.
    pub(super) has_reading: bool,
}

impl Pair {
    /// The lines to write, from the top.
    pub(super) fn lines(&self) -> impl Iterator<Item = &str> {
        [Some(&*self.upper), self.has_reading.then_some(&*self.middle), Some(&*self.lower)].into_iter().flatten()
    }

    /// Keeps the buffers for the next pair.
    pub(super) fn clear(&mut self) {
        self.upper.clear();
        self.middle.clear();
        self.lower.clear();
        self.has_reading = false;
    }
}

/// What differs between formats.
pub(super) trait Style {
    /// The widest pair, or 0 for any.
    fn width(&self) -> usize;
    /// Whether the opening depends on the characters that are to come.
    fn needs_survey(&self) -> bool {
        false
    }
    /// Is shown every cell's text before the opening, if it needs that.
    fn survey(&mut self, _text: &str) {}
    fn opening(&self, _has_readings: bool) -> String {
        String::new()
    }
    /// Follows the opening, if the survey met a word from CC-CEDICT.
    fn cedict_credit(&self) -> String {
        String::new()
    }
    /// `after` is `None` for the first pair.
    fn open_pair(&self, output: &mut String, after: Option<Break>);
    /// What cannot be written yet waits in `pair`.
    fn add_cell(&self, output: &mut String, pair: &mut Pair, cell: &Cell);
    fn close_pair(&self, output: &mut String, pair: &Pair);
    fn closing(&self) -> &'static str {
        ""
    }
}
