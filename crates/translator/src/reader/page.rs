//! A pupil's text as HTML, for the link's page and for the file. It needs no script, so a phone's preview shows it too.

use super::{Note, PupilText, Word};
use crate::export::{PAGE_END, bare_page_start, language_attribute};
use crate::handout::CEDICT_CREDIT;
use base::html::escaped;

/// The style sheet for [`PupilText::html`].
pub const STYLE: &str = include_str!("reader.css");

impl PupilText {
    /// The text with its title and its switches, as one element.
    pub fn html(&self) -> String {
        let has_readings = self.lines.iter().flatten().any(|word| !word.note.reading.is_empty());
        let switch = |name: &str, label: &str| {
            format!("<label><input type=\"checkbox\" class=\"{name}\" checked> {label}</label>")
        };
        let readings = if has_readings { switch("shows-readings", "Readings") } else { String::new() };
        let glosses = switch("shows-glosses", "Meanings");
        let title = escaped(if self.title.is_empty() { "Reading" } else { &self.title });
        let text: String = self.lines.iter().map(|line| paragraph(line)).collect();
        let language = language_attribute(&text);
        let credit = if self.draws_on_cedict { format!("<footer>{CEDICT_CREDIT}</footer>") } else { String::new() };
        format!(
            "<article class=\"pupil-text\" data-testid=\"reader\"><h1 dir=\"auto\">{title}</h1>\n\
             <div class=\"switches\">{readings}{glosses}<span>Tap a word.</span></div>\n\
             <div{language}>\n{text}</div>{credit}</article>"
        )
    }

    /// A whole web page.
    pub fn file(&self) -> String {
        format!("{}<main>{}</main>\n{PAGE_END}", bare_page_start(&self.title, STYLE), self.html())
    }
}

fn paragraph(line: &[Word]) -> String {
    let has_readings = line.iter().any(|word| !word.note.reading.is_empty());
    let column = |Word { original, note }: &Word| {
        let reading = if has_readings { format!("<small>{}</small>", escaped(&note.reading)) } else { String::new() };
        let tap =
            meaning(original, note).map(|meaning| format!(" tabindex=\"-1\" data-meaning=\"{}\"", escaped(&meaning)));
        format!(
            "<span{}>{reading}<b>{}</b><bdi>{}</bdi></span>",
            tap.unwrap_or_default(),
            escaped(original),
            escaped(&note.gloss)
        )
    };
    format!("<p dir=\"auto\">{}</p>\n", line.iter().map(column).collect::<Vec<_>>().join(" "))
}

/// What a tap shows: `gatos (gato): cat`.
fn meaning(original: &str, Note { gloss, reading, head }: &Note) -> Option<String> {
    let word = original.trim_matches(|edge: char| !edge.is_alphanumeric());
    let head = if head.is_empty() { String::new() } else { format!("({head})") };
    let names: Vec<&str> = [word, reading, &head].into_iter().filter(|name| !name.is_empty()).collect();
    let gloss = if gloss.is_empty() { "no meaning is given" } else { gloss };
    word.contains(char::is_alphabetic).then(|| format!("{}: {gloss}", names.join(" ")))
}
