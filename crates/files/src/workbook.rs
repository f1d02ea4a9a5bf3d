//! One sheet of a workbook as tab-separated text, through `calamine`.

use crate::file_text::FileText;
use crate::refusal::Refusal;
use crate::sheet::Cells;
use calamine::{Data, Ods, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError};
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
        while let Some(cell) = reader.next_cell_with_formula().map_err(|_| DAMAGED)? {
            let value = match (Data::from(cell.value), cell.formula) {
                // Scripts write formulas without their results.
                (Data::Empty, Some(formula)) => Data::String(format!("={formula}")),
                (value, _) => value,
            };
            let (row, column) = cell.pos;
            cells.insert(row as usize, column as usize, &value)?;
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
        // The container is sound and holds something else. `calamine` keeps this error's type private.
        XlsError::Cfb(error) if error.to_string().contains("Workbook") => Refusal::OtherOfficeFile,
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
