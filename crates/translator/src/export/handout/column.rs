//! One column of a handout: which of its lines are shown, left blank or filled in.

use crate::handout::{Blank, Settings, Sheet};
use base::html::escaped;

/// The lines of one word. Each is HTML, and may be empty.
pub(super) struct Column<'a> {
    pub(super) original: &'a str,
    /// Stands in for the original, where the text's own line is not shown.
    pub(super) transcribed: &'a str,
    pub(super) reading: &'a str,
    pub(super) gloss: &'a str,
    pub(super) is_known: bool,
    pub(super) is_repeated: bool,
    /// The word that a click in the preview is about.
    pub(super) word: Option<&'a str>,
}

impl Column<'_> {
    pub(super) fn html(&self, settings: &Settings, sheet: Sheet) -> String {
        let asks = |line: Blank| sheet != Sheet::Handout && settings.blank == line;
        // Readings cannot be asked for, and be the text as well.
        let shows_text = settings.shows_text || asks(Blank::Reading);
        let line = |class: &str, line: Blank, content: &str| match sheet {
            _ if !asks(line) || self.is_known || content.is_empty() => {
                format!(" <bdi class=\"{class}\">{content}</bdi>")
            }
            Sheet::Key => format!(" <bdi class=\"{class} blank answer\">{content}</bdi>"),
            Sheet::Handout | Sheet::Worksheet => format!(" <bdi class=\"{class} blank\"></bdi>"),
        };

        let word = self.word.map(|word| format!(" data-word=\"{}\"", escaped(word))).unwrap_or_default();
        let top = if shows_text { self.original } else { self.transcribed };
        let mut html = format!("<span class=\"pair\"{word}><span>{top}</span>");
        if shows_text && (settings.shows_readings || asks(Blank::Reading)) {
            let is_read = !self.is_known || settings.reads_known_words;
            html.push_str(&line("reading", Blank::Reading, if is_read { self.reading } else { "" }));
        }
        if (settings.shows_glosses || asks(Blank::Gloss))
            && !self.is_known
            && !(self.is_repeated && settings.glosses_once)
        {
            html.push_str(&line("gloss", Blank::Gloss, self.gloss));
        }
        html + "</span>"
    }
}
