//! The rows of sheets and of documents' tables, as tab-separated lines.

/// One row, without a line end or empty cells at its end. A cell with a tab, a quote or a line end is quoted.
pub(super) fn row_line(cells: &[impl AsRef<[u8]>]) -> String {
    let Some(last) = cells.iter().rposition(|cell| !cell.as_ref().is_empty()) else {
        return String::new();
    };
    let mut line = Vec::new();
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').buffer_capacity(256).from_writer(&mut line);
    writer.write_record(&cells[..=last]).expect("writing to memory cannot fail");
    drop(writer);
    String::from_utf8_lossy(&line).trim_end_matches('\n').to_owned()
}
