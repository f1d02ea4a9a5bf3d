//! A paper to print, such as the handout.

use base::html::escaped;
use base::qr::QrDrawing;
use std::fmt::Write;

const STYLE: &str = include_str!("sheet.css");
const VERSION: u32 = 1;

/// A part of a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// A heading below the title.
    Heading(String),
    /// A paragraph.
    Paragraph(String),
    /// A list with bullets.
    List(Vec<String>),
    /// Text whose spaces and lines matter.
    Listing(String),
    /// A link into the app. On paper it is its address, as text and as a QR code.
    Link {
        /// Its words.
        label: String,
        /// Its whole address.
        address: String,
    },
}

/// A paper to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// Its title.
    pub title: String,
    /// What is on it.
    pub blocks: Vec<Block>,
    /// What kind of paper it is, for a program that reads the file.
    kind: &'static str,
}

impl Sheet {
    pub(crate) fn new(kind: &'static str, title: String) -> Self {
        Self { title, blocks: Vec::new(), kind }
    }

    pub(crate) fn heading(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Heading(text.into()));
    }

    pub(crate) fn paragraph(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Paragraph(text.into()));
    }

    pub(crate) fn list(&mut self, items: impl IntoIterator<Item = impl Into<String>>) {
        let items: Vec<String> = items.into_iter().map(Into::into).collect();
        self.blocks.extend((!items.is_empty()).then_some(Block::List(items)));
    }

    pub(crate) fn listing(&mut self, text: &str) {
        self.blocks.push(Block::Listing(text.trim_end().into()));
    }

    /// One HTML file that needs no other.
    pub fn to_html(&self) -> String {
        let (title, kind) = (escaped(&self.title), self.kind);
        let mut html = format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta name=\"format\" content=\"common-programs-{kind}\">\n<meta name=\"version\" content=\"{VERSION}\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n"
        );
        for block in &self.blocks {
            let _ = match block {
                Block::Heading(text) => writeln!(html, "<h2>{}</h2>", escaped(text)),
                Block::Paragraph(text) => writeln!(html, "<p>{}</p>", escaped(text)),
                Block::Listing(text) => writeln!(html, "<pre>{}</pre>", escaped(text)),
                Block::List(items) => {
                    let items: String = items.iter().map(|item| format!("<li>{}</li>\n", escaped(item))).collect();
                    writeln!(html, "<ul>\n{items}</ul>")
                }
                Block::Link { label, address } => {
                    let drawn = |QrDrawing { view_box, path }| {
                        format!(
                            "<svg role=\"img\" aria-label=\"QR code\" viewBox=\"{view_box}\"><path d=\"{path}\"/></svg>"
                        )
                    };
                    let (code, address) = (QrDrawing::of(address).map(drawn).unwrap_or_default(), escaped(address));
                    writeln!(
                        html,
                        "<p class=\"link\">{code}<span>{}: <a href=\"{address}\">{address}</a></span></p>",
                        escaped(label)
                    )
                }
            };
        }
        html + "</html>\n"
    }
}
