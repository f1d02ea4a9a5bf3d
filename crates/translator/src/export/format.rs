//! The forms in which a translation is written out.

/// A way to write a translation out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The exercise's text file.
    Text {
        /// The longest line, or 0 never to wrap.
        width: usize,
    },
    /// HTML tables, which paste into a word processor.
    Table,
    /// The same tables as text with tabs.
    TabbedTable,
    /// A web page, which prints with no pair split.
    Html,

    /// A XeLaTeX document that uses `gb4e`.
    Latex,
}
