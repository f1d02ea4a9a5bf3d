//! The web page, and the table for a word processor.

use super::style::{Cell, Pair, Style, TABLE_WIDTH};
use crate::glossing::translation::Break;
use crate::script::characters::is_kana;
use base::html::escaped;
use base::text::is_han;
use std::fmt::Write;

const PAGE_STYLE: &str = include_str!("page.css");
pub(super) const READING_STYLE: &str = include_str!("reading.css");
pub(crate) const PAGE_END: &str = "</body>\n</html>\n";
/// The clipboard carries no style sheet. The number format keeps `=1+1` text in Excel.
pub(super) const TABLE_CELL: &str = r#"<td style="padding:0 8pt 0 0;mso-number-format:'\@'">"#;
pub(super) const TABLE_START: &str = "<meta charset=\"utf-8\">\n";
/// Word joins tables that have nothing between them.
pub(super) const TABLE_GAP: &str = "<p>&nbsp;</p>\n";

const COMMON_SIMPLIFIED: &str = "们这个来说为国会对学时没么";
const COMMON_TRADITIONAL: &str = "們這個來說為國會對學時沒麼";

/// A web page of pairs, up to its body.
pub(super) fn page_start(title: &str, more_style: &str) -> String {
    bare_page_start(title, &[PAGE_STYLE, more_style].concat())
}

pub(crate) fn bare_page_start(title: &str, style: &str) -> String {
    let title = escaped(title);
    format!(
        "<!doctype html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n"
    )
}

/// Unless it is told, a browser may print Chinese in Japanese forms, which a class would then copy.
pub(crate) fn language_attribute(text: &str) -> &'static str {
    let count = |characters: &str| text.matches(|character| characters.contains(character)).count();
    if text.contains(is_kana) {
        " lang=\"ja\""
    } else if !text.contains(is_han) {
        ""
    } else if count(COMMON_TRADITIONAL) > count(COMMON_SIMPLIFIED) {
        " lang=\"zh-Hant\""
    } else {
        " lang=\"zh-Hans\""
    }
}

pub(super) struct Page;

impl Style for Page {
    fn width(&self) -> usize {
        0
    }

    fn opening(&self, has_readings: bool) -> String {
        page_start("Interlinear text", if has_readings { READING_STYLE } else { "" })
    }

    fn open_pair(&self, output: &mut String, after: Option<Break>) {
        let class = if after == Some(Break::Paragraph) { " class=\"paragraph\"" } else { "" };
        let _ = write!(output, "<p dir=\"auto\"{class}>");
    }

    fn add_cell(&self, output: &mut String, _pair: &mut Pair, cell: &Cell) {
        let gloss = escaped(cell.gloss);
        let (space, original) = (if cell.is_first_of_pair { "" } else { " " }, escaped(cell.original));
        let reading = cell.reading.map(|reading| format!("<bdi class=\"reading\">{}</bdi> ", escaped(reading)));
        let reading = reading.unwrap_or_default();
        let _ = write!(
            output,
            "{space}<span class=\"pair\"><span>{original}</span> {reading}<bdi class=\"gloss\">{gloss}</bdi></span>"
        );
    }

    fn close_pair(&self, output: &mut String, _pair: &Pair) {
        output.push_str("</p>\n");
    }

    fn closing(&self) -> &'static str {
        PAGE_END
    }
}

pub(super) struct Table;

impl Style for Table {
    fn width(&self) -> usize {
        TABLE_WIDTH
    }

    fn opening(&self, _has_readings: bool) -> String {
        TABLE_START.into()
    }

    fn open_pair(&self, output: &mut String, after: Option<Break>) {
        output.push_str(if after.is_some() { TABLE_GAP } else { "" });
    }

    fn add_cell(&self, _output: &mut String, pair: &mut Pair, cell: &Cell) {
        let _ = write!(pair.upper, "{TABLE_CELL}<b>{}</b></td>", escaped(cell.original));
        let _ = write!(pair.middle, "{TABLE_CELL}<bdi>{}</bdi></td>", escaped(cell.reading.unwrap_or_default()));
        let _ = write!(pair.lower, "{TABLE_CELL}<bdi>{}</bdi></td>", escaped(cell.gloss));
    }

    fn close_pair(&self, output: &mut String, pair: &Pair) {
        output.push_str("<table dir=\"auto\">");
        output.extend(pair.lines().flat_map(|line| ["<tr>", line, "</tr>"]));
        output.push_str("</table>\n");
    }
}
