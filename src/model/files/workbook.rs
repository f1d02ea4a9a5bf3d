//! One sheet of a workbook as tab-separated text, through `calamine`.

use super::allowance::Allowance;
use super::cell::cell_text;
use super::file_text::FileText;
use super::plain::tidy;
use super::refusal::Refusal;
use super::table::row_line;
use calamine::{Data, Ods, Range, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError};
use std::collections::BTreeMap;
use std::io::Cursor;

/// `calamine` holds an xls or ods sheet as a full rectangle, so one far-away cell could take gigabytes.
pub(super) const MAX_CELLS: usize = 5_000_000;
const DAMAGED: Refusal = Refusal::Damaged("workbook");

pub(super) fn read_xlsx(bytes: &[u8], chosen: Option<&str>) -> Result<FileText, Refusal> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let sheets = workbook.sheets_metadata().to_vec();
    read_sheet(&sheets, chosen, |name| {
        // Cell by cell, so that the space between them costs nothing.
        let mut reader = workbook.worksheet_cells_reader(name).map_err(|_| DAMAGED)?;
        let mut cells = Cells::new();
        while let Some(cell) = reader.next_cell().map_err(|_| DAMAGED)? {
            let (row, column) = cell.get_position();
            cells.insert(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        Ok(cells)
    })
}

pub(super) fn read_xls(bytes: &[u8], chosen: Option<&str>) -> Result<FileText, Refusal> {
    // An xlsx or docx file with a password is wrapped in the old container.
    if matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password)) {
        return Err(Refusal::Password);
    }
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::Password => Refusal::Password,
        XlsError::CellLimitExceeded { .. } => Refusal::TooManyCells,
        XlsError::Cfb(_) => Refusal::OtherOfficeFile,
        _ => DAMAGED,
    })?;
    let sheets = workbook.sheets_metadata().to_vec();
    read_sheet(&sheets, chosen, |name| Cells::of_range(&workbook.worksheet_range(name).map_err(|_| DAMAGED)?))
}

pub(super) fn read_ods(bytes: &[u8], chosen: Option<&str>) -> Result<FileText, Refusal> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let sheets = workbook.sheets_metadata().to_vec();
    read_sheet(&sheets, chosen, |name| Cells::of_range(&workbook.worksheet_range(name).map_err(|_| DAMAGED)?))
}

/// The chosen sheet, or else the first that has cells. Hidden sheets come last, and charts not at all.
fn read_sheet(
    sheets: &[Sheet],
    chosen: Option<&str>,
    mut cells_of: impl FnMut(&str) -> Result<Cells, Refusal>,
) -> Result<FileText, Refusal> {
    let mut sheets: Vec<&Sheet> = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).collect();
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let parts: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();

    let candidates = match chosen {
        Some(name) if parts.iter().any(|part| part == name) => vec![name.to_owned()],
        Some(name) => return Err(Refusal::NoSuchPart(name.to_owned())),
        None => parts.clone(),
    };
    for name in &candidates {
        let text = cells_of(name)?.into_text()?;
        if !text.is_empty() {
            return Ok(FileText { text, parts, part: Some(name.clone()), ..FileText::default() });
        }
    }
    Ok(FileText { parts, part: candidates.first().cloned(), ..FileText::default() })
}

/// The cells of a sheet that hold something.
struct Cells {
    /// By row, and then by column.
    rows: BTreeMap<usize, BTreeMap<usize, String>>,
    /// A workbook keeps a text once however many cells show it, so a sheet can be far larger than its file.
    allowance: Allowance,
}

impl Cells {
    fn new() -> Self {
        Self { rows: BTreeMap::new(), allowance: Allowance::full() }
    }

    fn of_range(range: &Range<Data>) -> Result<Self, Refusal> {
        let mut cells = Self::new();
        for (row, column, value) in range.used_cells() {
            cells.insert(row, column, value)?;
        }
        Ok(cells)
    }

    fn insert(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Refusal> {
        let text = cell_text(value);
        self.allowance.spend(text.len())?;
        if !text.is_empty() {
            self.rows.entry(row).or_default().insert(column, text);
        }
        Ok(())
    }

    /// A line for each row, without the empty rows above the cells and the empty columns to their left.
    fn into_text(mut self) -> Result<String, Refusal> {
        let first_column = self.rows.values().flat_map(BTreeMap::keys).copied().min().unwrap_or(0);
        let mut next_row = self.rows.keys().copied().next().unwrap_or(0);
        let mut text = String::new();
        for (row, cells) in self.rows {
            self.allowance.spend(row - next_row)?;
            text += &"\n".repeat(row - next_row);
            next_row = row.saturating_add(1);

            let mut fields = Vec::new();
            for (column, cell) in cells {
                self.allowance.spend(column - first_column - fields.len())?;
                fields.resize(column - first_column, String::new());
                fields.push(cell);
            }
            text += &row_line(&fields);
            text.push('\n');
        }
        Ok(tidy(text))
    }
}
