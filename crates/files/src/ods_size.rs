//! Measures an ods workbook before `calamine` reads it. A few bytes there can say "this row, a million times".

use crate::allowance::Allowance;
use crate::refusal::Refusal;
use crate::workbook::MAX_CELLS;
use crate::xml::{attribute, repeats, xml_reader};
use quick_xml::events::{BytesStart, Event};

const FILLING_ATTRIBUTES: [&str; 3] = ["office:value-type", "office:value", "table:formula"];

/// Refuses a workbook whose sheets, with every repeat written out, pass the limit on cells or on text.
pub(super) fn check(content: &[u8]) -> Result<(), Refusal> {
    let mut reader = xml_reader(content);
    let mut size = Size::default();
    let mut allowance = Allowance::full();
    loop {
        let text_bytes = match reader.read_event().map_err(|_| Refusal::Damaged("workbook"))? {
            Event::Start(element) => size.enter(&element),
            Event::Text(text) => text.trim().len(),
            Event::Eof => return Ok(()),
            _ => 0,
        };
        allowance.spend(text_bytes.saturating_mul(size.copies))?;
        if size.cells() > MAX_CELLS {
            return Err(Refusal::TooManyCells);
        }
    }
}

#[derive(Default)]
struct Size {
    earlier_sheets_cells: usize,
    /// How far the current sheet has been read. Empty cells often go on to its very edge.
    rows: usize,
    columns: usize,
    /// How far its filled cells reach.
    height: usize,
    width: usize,
    /// `calamine` also writes out every empty cell that has another after it, whatever that one holds.
    written_cells: usize,
    column_repeats: usize,
    row_repeats: usize,
    /// How many cells the current one stands for.
    copies: usize,
}

impl Size {
    /// Takes in an element, and gives the bytes of text that its attributes stand for.
    fn enter(&mut self, element: &BytesStart) -> usize {
        match element.name().as_ref() {
            "table:table" => *self = Self { earlier_sheets_cells: self.cells(), ..Self::default() },
            "table:table-row" => {
                self.row_repeats = repeats(element, "table:number-rows-repeated").max(1);
                self.rows = self.rows.saturating_add(self.row_repeats);
                self.columns = 0;
                self.column_repeats = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => return self.enter_cell(element),
            "text:s" => return repeats(element, "text:c"),
            _ => {}
        }
        0
    }

    fn enter_cell(&mut self, cell: &BytesStart) -> usize {
        self.written_cells = self.written_cells.saturating_add(self.column_repeats);
        self.column_repeats = repeats(cell, "table:number-columns-repeated");
        self.columns = self.columns.saturating_add(self.column_repeats);
        self.copies = self.row_repeats.saturating_mul(self.column_repeats);
        let is_filled = FILLING_ATTRIBUTES.iter().any(|name| attribute(cell, name).is_some());
        if is_filled {
            self.height = self.rows;
            self.width = self.width.max(self.columns);
        }
        let length = |name| attribute(cell, name).map_or(0, |text| text.len());
        length("office:string-value") + length("table:formula")
    }

    fn cells(&self) -> usize {
        let rectangle = self.height.saturating_mul(self.width);
        self.earlier_sheets_cells.saturating_add(rectangle.max(self.written_cells))
    }
}
