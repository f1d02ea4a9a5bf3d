//! The text of a Word or OpenDocument file: a line for each paragraph, and a tab-separated line for each table row.

use crate::allowance::Allowance;
use crate::file_text::FileText;
use crate::plain::tidy;
use crate::refusal::Refusal;
use crate::table::row_line;
use crate::xml::{attribute, repeats, xml_reader};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use std::mem::take;

const DAMAGED: Refusal = Refusal::Damaged("document");

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Markup {
    Word,
    OpenDocument,
}

/// What an XML element means for the text.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Paragraph,
    /// Holds text of its paragraph.
    Text,
    /// Stands for a character, so many times.
    Character(char, usize),
    Row,
    Cell,
    /// Nothing in it is part of the running text.
    Skipped,
    Other,
}

fn word_role(element: &BytesStart) -> Role {
    match element.local_name().as_ref() {
        "p" => Role::Paragraph,
        // Field codes are in `instrText`, and so are left out.
        "t" => Role::Text,
        "tab" | "ptab" => Role::Character('\t', 1),
        "br" | "cr" => Role::Character('\n', 1),
        "noBreakHyphen" => Role::Character('-', 1),
        "symEx" => emoji(element).map_or(Role::Other, |emoji| Role::Character(emoji, 1)),
        "tr" => Role::Row,
        "tc" => Role::Cell,
        // Tracked deletions, readings above characters, tab stops, and a text box's second copy for older programs.
        "del" | "moveFrom" | "rt" | "pPr" | "Fallback" => Role::Skipped,
        _ => Role::Other,
    }
}

fn emoji(element: &BytesStart) -> Option<char> {
    let code = attribute(element, "w16se:char")?;
    char::from_u32(u32::from_str_radix(&code, 16).ok()?)
}

fn open_document_role(element: &BytesStart) -> Role {
    match element.local_name().as_ref() {
        "p" | "h" => Role::Paragraph,
        "tab" => Role::Character('\t', 1),
        "line-break" => Role::Character('\n', 1),
        "s" => Role::Character(' ', repeats(element, "text:c")),
        "table-row" => Role::Row,
        "table-cell" => Role::Cell,
        "tracked-changes" | "ruby-text" | "annotation" | "note" => Role::Skipped,
        _ if element.name().as_ref().starts_with("svg:") => Role::Skipped,
        _ => Role::Other,
    }
}

pub(super) fn read_document(xml: &[u8], markup: Markup) -> Result<FileText, Refusal> {
    let mut reader = xml_reader(xml);
    let mut allowance = Allowance::full();
    let mut draft = Draft::default();
    let mut open_roles = Vec::new();
    loop {
        let is_in_text = markup == Markup::OpenDocument || open_roles.last() == Some(&Role::Text);
        match reader.read_event().map_err(|_| DAMAGED)? {
            Event::Start(element) => {
                let role = match markup {
                    Markup::Word => word_role(&element),
                    Markup::OpenDocument => open_document_role(&element),
                };
                match role {
                    Role::Skipped => {
                        reader.read_to_end(element.name()).map_err(|_| DAMAGED)?;
                        continue;
                    }
                    Role::Character(character, count) => {
                        allowance.spend(count)?;
                        draft.write(&character.to_string().repeat(count));
                    }
                    _ => draft.open(role),
                }
                open_roles.push(role);
            }
            Event::End(_) => draft.close(open_roles.pop().ok_or(DAMAGED)?),
            Event::Text(text) if is_in_text => draft.write(&text),
            Event::CData(text) if is_in_text => draft.write(&text),
            Event::GeneralRef(name) if is_in_text => {
                draft.write(&unescape(&format!("&{};", &*name)).map_err(|_| DAMAGED)?);
            }
            Event::Eof if open_roles.is_empty() => break,
            Event::Eof => return Err(DAMAGED),
            _ => {}
        }
    }
    Ok(FileText { text: tidy(draft.text), ..FileText::default() })
}

/// The text so far, and the parts that are still open.
#[derive(Default)]
struct Draft {
    text: String,
    /// A stack, because a text box puts paragraphs inside a paragraph.
    paragraphs: Vec<String>,
    row: Vec<String>,
    cell: String,
    /// Only the outermost table has columns. One inside it is just paragraphs of its cell.
    open_rows: usize,
}

impl Draft {
    fn write(&mut self, text: &str) {
        if let Some(paragraph) = self.paragraphs.last_mut() {
            paragraph.push_str(text);
        }
    }

    fn open(&mut self, role: Role) {
        match role {
            Role::Paragraph => self.paragraphs.push(String::new()),
            Role::Row => self.open_rows += 1,
            _ => {}
        }
    }

    fn close(&mut self, role: Role) {
        match role {
            Role::Paragraph => {
                let lines = if self.open_rows > 0 { &mut self.cell } else { &mut self.text };
                lines.push_str(&self.paragraphs.pop().unwrap_or_default());
                lines.push('\n');
            }
            Role::Cell if self.open_rows == 1 => self.row.push(take(&mut self.cell).trim_matches('\n').to_owned()),
            Role::Row => {
                self.open_rows -= 1;
                if self.open_rows == 0 {
                    self.text += &row_line(&take(&mut self.row));
                    self.text.push('\n');
                }
            }
            _ => {}
        }
    }
}
