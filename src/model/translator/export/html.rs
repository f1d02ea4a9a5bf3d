//! The web page, the worksheet, and the table for a word processor.

use super::style::{Cell, Pair, Style, TABLE_WIDTH};
use crate::model::translator::markup::escaped;
use crate::model::translator::translation::{Break, Kind};
use std::fmt::Write;

const PAGE_STYLE: &str = include_str!("../../../../style/export.css");

pub(super) struct Page {
    pub(super) is_blank: bool,
}

impl Style for Page {
    fn width(&self) -> usize {
        0
    }

    fn opening(&self, _has_han: bool) -> String {
        let title = if self.is_blank { "Worksheet" } else { "Interlinear text" };
        format!(
            "<!doctype html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}</title>\n<style>\n{PAGE_STYLE}</style>\n</head>\n<body>\n"
        )
    }

    fn open_pair(&self, output: &mut String, after: Option<Break>) {
        let class = if after == Some(Break::Paragraph) { " class=\"paragraph\"" } else { "" };
        let _ = write!(output, "<p dir=\"auto\"{class}>");
    }

    fn add_cell(&self, output: &mut String, _pair: &mut Pair, cell: &Cell) {
        let is_blank = self.is_blank && matches!(cell.kind, Kind::Known | Kind::Unknown);
        let (class, gloss) = if is_blank { ("blank", String::new()) } else { ("gloss", escaped(cell.gloss)) };
        let (space, original) = (if cell.is_first_of_pair { "" } else { " " }, escaped(cell.original));
        let _ = write!(
            output,
            "{space}<span class=\"pair\"><span>{original}</span> <bdi class=\"{class}\">{gloss}</bdi></span>"
        );
    }

    fn close_pair(&self, output: &mut String, _pair: &Pair) {
        output.push_str("</p>\n");
    }

    fn closing(&self) -> &'static str {
        "</body>\n</html>\n"
    }
}

pub(super) struct Table;

impl Style for Table {
    fn width(&self) -> usize {
        TABLE_WIDTH
    }

    fn opening(&self, _has_han: bool) -> String {
        "<meta charset=\"utf-8\">\n".into()
    }

    fn open_pair(&self, output: &mut String, after: Option<Break>) {
        // Word joins tables that have nothing between them.
        output.push_str(if after.is_some() { "<p>&nbsp;</p>\n" } else { "" });
    }

    fn add_cell(&self, _output: &mut String, pair: &mut Pair, cell: &Cell) {
        // The clipboard carries no style sheet. The number format keeps `=1+1` text in Excel.
        const CELL: &str = r#"<td style="padding:0 8pt 0 0;mso-number-format:'\@'">"#;
        let _ = write!(pair.upper, "{CELL}<b>{}</b></td>", escaped(cell.original));
        let _ = write!(pair.lower, "{CELL}<bdi>{}</bdi></td>", escaped(cell.gloss));
    }

    fn close_pair(&self, output: &mut String, pair: &Pair) {
        let _ = writeln!(output, "<table dir=\"auto\"><tr>{}</tr><tr>{}</tr></table>", pair.upper, pair.lower);
    }
}
