//! The cells of one sheet, gathered and then laid out as lines.

use crate::allowance::Allowance;
use crate::cell::cell_text;
use crate::plain::tidy;
use crate::refusal::Refusal;
use crate::table::row_line;
use calamine::{Data, Range};

struct Cell {
    row: usize,
    column: usize,
    text: String,
}

/// The cells that hold something.
pub(super) struct Cells {
    filled: Vec<Cell>,
    /// A workbook keeps a text once however many cells show it, so a sheet can be far larger than its file.
    allowance: Allowance,
}

impl Cells {
    pub(super) fn new() -> Self {
        Self { filled: Vec::new(), allowance: Allowance::full() }
    }

    pub(super) fn of_range(range: &Range<Data>) -> Result<Self, Refusal> {
        let mut cells = Self::new();
        for (row, column, value) in range.used_cells() {
            cells.insert(row, column, value)?;
        }
        Ok(cells)
    }

    pub(super) fn insert(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Refusal> {
        let text = cell_text(value);
        self.allowance.spend(text.len())?;
        if !text.is_empty() {
            self.filled.push(Cell { row, column, text });
        }
        Ok(())
    }

    /// A line for each row, without the empty rows above the cells and the empty columns to their left.
    pub(super) fn into_text(mut self) -> Result<String, Refusal> {
        self.filled.sort_by_key(|cell| (cell.row, cell.column));
        let first_column = self.filled.iter().map(|cell| cell.column).min().unwrap_or(0);
        let mut next_row = self.filled.first().map_or(0, |cell| cell.row);
        let mut text = String::new();
        for cells in self.filled.chunk_by(|left, right| left.row == right.row) {
            let empty_rows = cells[0].row - next_row;
            let last_field = cells[cells.len() - 1].column - first_column;
            self.allowance.spend(empty_rows.saturating_add(last_field))?;

            let mut fields = vec![""; last_field + 1];
            for cell in cells {
                fields[cell.column - first_column] = &cell.text;
            }
            text += &"\n".repeat(empty_rows);
            text += &row_line(&fields);
            text.push('\n');
            next_row = cells[0].row.saturating_add(1);
        }
        Ok(tidy(text))
    }
}
