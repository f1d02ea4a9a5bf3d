//! A handout's settings and known words, as fields of its document.

use crate::pages::translator::library::document::{Document, field};
use common_programs::model::names::NamedVariant;
use common_programs::model::translator::handout::{Blank, KnownWords, Paper, Settings};

pub const SIZE: &str = "handout-size";
pub const PAPER: &str = "handout-paper";
pub const BLANK: &str = "handout-blank";
/// These five are `0` if they are off.
pub const TEXT: &str = "handout-text";
pub const READINGS: &str = "handout-readings";
pub const GLOSSES: &str = "handout-glosses";
pub const KNOWN_READINGS: &str = "handout-known-readings";
pub const LIST: &str = "handout-list";
/// The list of known words, as it was typed or loaded.
pub const KNOWN: &str = "handout-known";
/// With a word after it: `1` or `0`, where a click has overruled the list. A field each, so that two tabs' clicks add up.
const CLICKED: &str = "handout-known/";

/// In points.
pub const SIZES: [u32; 9] = [10, 12, 14, 16, 18, 20, 24, 28, 36];

/// A new value for a field. An empty one removes it.
#[derive(Debug, PartialEq)]
pub struct Assignment {
    pub name: String,
    pub value: String,
}

impl Assignment {
    pub fn new(name: &str, value: &str) -> Self {
        Self { name: name.into(), value: value.into() }
    }

    pub fn switching(name: &str, is_on: bool) -> Self {
        Self::new(name, if is_on { "" } else { "0" })
    }

    /// Makes a known word new, or a new one known. `listed` is what the list alone says.
    pub fn clicking(word: &str, document: &Document, listed: &KnownWords) -> Self {
        let is_known = !with_clicks(listed, document).has(word);
        let value = if is_known == listed.has(word) { String::new() } else { u8::from(is_known).to_string() };
        Self { name: format!("{CLICKED}{}", KnownWords::key(word)), value }
    }
}

/// A value that this release cannot read stays at its default.
pub fn settings(document: &Document) -> Settings {
    let is_on = |name: &str| document.get(name) != "0";
    let mut settings = Settings::default();
    settings.title = document.get(field::TITLE).into();
    settings.size = document.get(SIZE).parse().ok().filter(|size| SIZES.contains(size)).unwrap_or(settings.size);
    settings.paper = Paper::from_name(document.get(PAPER)).unwrap_or(settings.paper);
    settings.blank = Blank::from_name(document.get(BLANK)).unwrap_or(settings.blank);
    settings.shows_readings = is_on(READINGS);
    // A handout cannot do without both.
    settings.shows_text = is_on(TEXT) || !settings.shows_readings;
    settings.shows_glosses = is_on(GLOSSES);
    settings.reads_known_words = is_on(KNOWN_READINGS);
    settings.has_list = is_on(LIST);
    settings
}

pub fn with_clicks(listed: &KnownWords, document: &Document) -> KnownWords {
    let mut known = listed.clone();
    for (name, value) in document.fields() {
        if let Some(word) = name.strip_prefix(CLICKED) {
            known.set(word, value == "1");
        }
    }
    known
}

#[cfg(test)]
mod tests {
    use super::{Assignment, Document, KnownWords, Paper, Settings, settings, with_clicks};
    use common_programs::model::translator::{Glossary, Translation};

    #[test]
    fn a_click_overrules_the_list_and_a_second_one_leaves_no_trace() {
        let listed = KnownWords::read("gou", &Translation::new("".into(), Glossary::parse("")));
        let click = |document: Document, word: &str| {
            let Assignment { name, value } = Assignment::clicking(word, &document, &listed);
            document.with(&name, &value)
        };
        let clicked = click(click(Document::default(), "Gou"), "aeu");
        assert_eq!(clicked.fields().collect::<Vec<_>>(), [("handout-known/aeu", "1"), ("handout-known/gou", "0")]);
        assert_eq!(["gou", "AEU"].map(|word| with_clicks(&listed, &clicked).has(word)), [false, true]);
        assert_eq!(click(click(clicked, "gou"), "aeu"), Document::default());
    }

    #[test]
    fn the_next_text_takes_the_settings_but_not_the_title() {
        let document = Document::default().with("title", "Week 1").with("handout-paper", "letter").with("order", "2");
        let next = document.for_same_class();
        assert_eq!((settings(&next).paper, next.fields().count()), (Paper::Letter, 1));
    }

    #[test]
    fn values_that_cannot_be_used_give_the_defaults() {
        let document = Document::default().with("handout-size", "9000").with("handout-paper", "scroll");
        assert_eq!(settings(&document), Settings::default());
        assert!(settings(&document.with("handout-text", "0").with("handout-readings", "0")).shows_text);
    }
}
