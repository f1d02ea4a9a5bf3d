//! What each format has to say about a pair of lines.

use crate::model::translator::translation::{Break, Kind};

pub(super) const COLUMN_GAP: usize = 2;
/// What fits across a page in a word processor, in characters.
pub(super) const TABLE_WIDTH: usize = 70;

/// One column, ready to be written.
pub(super) struct Cell<'a> {
    pub(super) original: &'a str,
    pub(super) gloss: &'a str,
    pub(super) kind: Kind,
    pub(super) is_first_of_pair: bool,
    /// What each of the two lacks to fill the column, in display width.
    pub(super) original_padding: usize,
    pub(super) gloss_padding: usize,
}

/// The two lines of a pair while it is being written.
#[derive(Default)]
pub(super) struct Pair {
    pub(super) upper: String,
    pub(super) lower: String,
}

/// What differs between formats.
pub(super) trait Style {
    /// The widest pair, or 0 for any.
    fn width(&self) -> usize;
    /// Whether the opening depends on there being Han characters in the text.
    fn asks_about_han(&self) -> bool {
        false
    }
    fn opening(&self, _has_han: bool) -> String {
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
