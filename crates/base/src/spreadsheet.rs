//! Users' text in a spreadsheet, where it has to stay text.

use crate::text::without_controls;

/// Without it, Excel takes UTF-8 for the system's old encoding, and spoils every accent.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const IN_MEMORY: &str = "writing to memory cannot fail";
/// Excel shows a longer number with an exponent.
const LONGEST_PLAIN_NUMBER: usize = 11;

/// What goes before a cell that a spreadsheet would not take as it is.
#[derive(Clone, Copy)]
pub enum Guard {
    /// For a word list that comes back to the app, which trims the space. It stops a formula.
    Space,
    /// For a table of marks. It also keeps an id from being changed as a number or a date.
    Apostrophe,
}

impl Guard {
    /// The cell, with this guard if it needs one.
    pub fn as_text(self, cell: &str) -> String {
        match self {
            Self::Space if is_formula(cell) && !cell.starts_with(char::is_whitespace) => format!(" {cell}"),
            Self::Apostrophe if is_formula(cell) || is_changed_as_number(cell) => format!("'{cell}"),
            Self::Space | Self::Apostrophe => cell.into(),
        }
    }
}

/// Whether a spreadsheet would run this cell.
pub fn is_formula(cell: &str) -> bool {
    cell.trim_start().starts_with(['=', '+', '-', '@'])
}

fn is_changed_as_number(cell: &str) -> bool {
    let is_numeric = cell.starts_with(|first: char| first.is_ascii_digit())
        && cell.chars().all(|next| next.is_ascii_digit() || ".,:/- eE".contains(next));
    let stays =
        cell.len() <= LONGEST_PLAIN_NUMBER && cell.parse::<u64>().is_ok_and(|number| number.to_string() == cell);
    is_numeric && !stays
}

/// A CSV file that Excel opens as it is written. The columns titled in `numbers` hold the app's own, and need no guard.
pub fn table_csv<const COLUMNS: usize>(
    header: [&str; COLUMNS],
    numbers: &[&str],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> String {
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    csv.write_record(header).expect(IN_MEMORY);
    for row in rows {
        let guarded = |(title, cell): (&&str, String)| {
            if numbers.contains(title) { cell } else { Guard::Apostrophe.as_text(&without_controls(&cell)) }
        };
        csv.write_record(header.iter().zip(row).map(guarded)).expect(IN_MEMORY);
    }
    BYTE_ORDER_MARK.to_owned() + &String::from_utf8_lossy(&csv.into_inner().expect(IN_MEMORY))
}
