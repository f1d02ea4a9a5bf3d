//! A document's fields, and a document whole.

use crate::hooks::shared::Shared;
use common_programs::model::names::NamedVariant;
use common_programs::model::translator::{Options, SAMPLES, SenseOrder};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;
use strum::{IntoStaticStr, VariantArray};

pub const MAX_WIDTH: i64 = 1_000_000;
const DEFAULT_WIDTH: usize = 80;
const MOST_TITLE_CHARACTERS: usize = 40;

/// Names a document or a glossary for good.
pub type Id = String;

/// The fields beside the reading options, which go by `Options::NAMES`.
pub mod field {
    /// Only where the user has given one.
    pub const TITLE: &str = "title";
    /// The text's first words, so that the list needs no text.
    pub const FIRST_WORDS: &str = "first-words";
    /// The glossary's id. Documents with the same one share it.
    pub const GLOSSARY: &str = "glossary";
    pub const ORDER: &str = "order";
    pub const WIDTH: &str = "width";
    /// `1` if the text file has the reading line.
    pub const READING: &str = "reading";
    /// `1` if the text is read as linguists' examples.
    pub const EXAMPLES: &str = "examples";
    /// How a document is shown. An address may set these alone, for the work in hand.
    pub const VIEW: &[&str] = &[ORDER, WIDTH, READING, EXAMPLES];
    /// `1` or `0`, once the user has said whether the other exports have the reading line.
    pub const EXPORT_READING: &str = "export-reading";
    /// The start of the names of a handout's settings, and of its known words.
    pub const HANDOUT: &str = "handout-";
    /// In milliseconds since 1970, like `USED`.
    pub const CREATED: &str = "created";
    pub const USED: &str = "used";
    pub const DELETED: &str = "deleted";
    /// The sample, link or format 1 record that it came from.
    pub const ORIGIN: &str = "origin";
    /// The fingerprint of the link that Share gives for it now.
    pub const LINK: &str = "link";
    /// Set if it came from a link that had no text.
    pub const LACKS_TEXT: &str = "lacks-text";
}

/// Names and values. A later release may add some, and this one keeps those that it does not know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Document(BTreeMap<String, String>);

impl Document {
    /// A field that is not there is empty.
    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub fn set(&mut self, name: &str, value: &str) {
        if value.is_empty() {
            self.0.remove(name);
        } else {
            self.0.insert(name.into(), value.into());
        }
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.set(name, value);
        self
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// What the user has set, without what the library notes for itself. A copy starts from this.
    pub fn settings(&self) -> Self {
        use field::{CREATED, DELETED, FIRST_WORDS, GLOSSARY, LINK, ORIGIN, USED};
        let notes = [CREATED, DELETED, FIRST_WORDS, GLOSSARY, LINK, ORIGIN, USED];
        notes.into_iter().fold(self.clone(), |document, name| document.with(name, ""))
    }

    pub fn title(&self) -> &str {
        let titles = [self.get(field::TITLE).trim(), self.get(field::FIRST_WORDS)];
        titles.into_iter().find(|title| !title.is_empty()).unwrap_or("Untitled")
    }

    pub fn time(&self, name: &str) -> u64 {
        self.get(name).parse().unwrap_or(0)
    }

    pub fn order(&self) -> SenseOrder {
        self.get(field::ORDER).parse().unwrap_or_default()
    }

    pub fn width(&self) -> usize {
        self.get(field::WIDTH).parse().unwrap_or(DEFAULT_WIDTH)
    }

    pub fn has_reading_in_text_file(&self) -> bool {
        self.get(field::READING) == "1"
    }

    pub fn has_examples(&self) -> bool {
        self.get(field::EXAMPLES) == "1"
    }

    /// The handout's settings and known words alone. The class's next text starts with them.
    pub fn for_same_class(&self) -> Self {
        let of_handout = self.fields().filter(|(name, _)| name.starts_with(field::HANDOUT));
        of_handout.fold(Self::default(), |document, (name, value)| document.with(name, value))
    }

    /// An option whose value this release cannot read stays at its default.
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        for (name, value) in self.fields() {
            let _ = options.set(name, value);
        }
        options
    }

    pub fn with_options(self, options: &Options) -> Self {
        let cleared = Options::NAMES.iter().fold(self, |document, name| document.with(name, ""));
        options.to_pairs().iter().fold(cleared, |document, (name, value)| document.with(name, value))
    }
}

pub fn first_words(text: &str) -> String {
    let start: String = text.trim_start().chars().take_while(|&next| next != '\n').take(200).collect();
    let line = start.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(MOST_TITLE_CHARACTERS) {
        None => line,
        Some((end, _)) => format!("{}…", line[..end].rsplit_once(' ').map_or(&line[..end], |(words, _)| words)),
    }
}

/// The texts of a document, which are stored apart from its fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Text,
    Glossary,
    Choices,
}

impl Part {
    /// Where this part of this document is kept.
    pub fn key(self, id: &str, document: &Document) -> String {
        if self == Self::Glossary {
            glossary_key(document.get(field::GLOSSARY))
        } else {
            format!("{}/{id}", self.name())
        }
    }
}

pub fn glossary_key(glossary: &str) -> String {
    format!("glossary/{glossary}")
}

/// A document with its texts.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub document: Document,
    pub text: Shared<str>,
    pub glossary: Shared<str>,
    /// As `Choices` writes them.
    pub choices: Shared<str>,
}

impl Work {
    pub fn new(text: &str, glossary: &str) -> Self {
        Self { document: Document::default(), text: text.into(), glossary: glossary.into(), choices: "".into() }
    }

    pub fn part(&self, part: Part) -> &Shared<str> {
        match part {
            Part::Text => &self.text,
            Part::Glossary => &self.glossary,
            Part::Choices => &self.choices,
        }
    }

    /// The sample that this still is.
    pub fn sample(&self) -> Option<usize> {
        SAMPLES.iter().position(|sample| sample.text == &*self.text && sample.glossary == &*self.glossary)
    }

    pub fn has_sample_text(&self) -> bool {
        SAMPLES.iter().any(|sample| sample.text == &*self.text)
    }

    /// Whether the glossary holds anything of the user's.
    pub fn has_own_glossary(&self) -> bool {
        !self.glossary.trim().is_empty() && SAMPLES.iter().all(|sample| sample.glossary != &*self.glossary)
    }

    /// Whether both hold the same, wherever they are kept.
    pub fn says_the_same(&self, other: &Self) -> bool {
        self.document.settings() == other.document.settings()
            && Part::all().all(|part| **self.part(part) == **other.part(part))
    }
}

impl Serialize for Shared<str> {
    fn serialize<Writer: Serializer>(&self, writer: Writer) -> Result<Writer::Ok, Writer::Error> {
        writer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Shared<str> {
    fn deserialize<Reader: Deserializer<'de>>(reader: Reader) -> Result<Self, Reader::Error> {
        Ok(String::deserialize(reader)?.as_str().into())
    }
}
