//! A document with its texts, which are stored apart from it.

use super::document::Document;
use crate::samples::SAMPLES;
use crate::script::characters::is_kana;
use base::names::NamedVariant;
use base::shared::Shared;
use base::text::is_han;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

const JUDGED_CHARACTERS: usize = 2000;

/// The texts of a document.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    /// What is glossed.
    Text,
    /// The word list, which documents may share.
    Glossary,
    /// The senses and boundaries that the user chose.
    Choices,
}

impl Part {
    /// Where this part of this document is kept.
    pub fn key(self, id: &str, document: &Document) -> String {
        if self == Self::Glossary { glossary_key(&document.glossary) } else { format!("{}/{id}", self.name()) }
    }
}

pub(super) fn glossary_key(glossary: &str) -> String {
    format!("glossary/{glossary}")
}

/// A document with its texts.
#[derive(Clone, Debug, PartialEq)]
pub struct WholeDocument {
    /// Its settings.
    pub document: Document,
    /// What is glossed.
    pub text: Shared<str>,
    /// Its word list.
    pub glossary: Shared<str>,
    /// As `Choices` writes them.
    pub choices: Shared<str>,
}

impl WholeDocument {
    /// One with nothing set or chosen.
    pub fn new(text: &str, glossary: &str) -> Self {
        Self { document: Document::default(), text: text.into(), glossary: glossary.into(), choices: "".into() }
    }

    /// One of its texts.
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

    /// Whether its text is still a sample's.
    pub fn has_sample_text(&self) -> bool {
        SAMPLES.iter().any(|sample| sample.text == &*self.text)
    }

    /// Whether the glossary holds anything of the user's.
    pub fn has_own_glossary(&self) -> bool {
        !self.glossary.trim().is_empty() && !self.has_sample_glossary()
    }

    /// Whether the text is in Chinese characters, as far as its start shows.
    pub fn is_chinese(&self) -> bool {
        let count = |is_counted: fn(char) -> bool| {
            self.text.chars().take(JUDGED_CHARACTERS).filter(|&next| is_counted(next)).count()
        };
        count(is_han) > 10 * count(is_kana)
    }

    /// Whether CC-CEDICT is to gloss it. Until the user has said, it does where there is no glossary.
    pub fn wants_cedict(&self) -> bool {
        self.document.view.dictionary.unwrap_or(!self.has_own_glossary() && !self.has_sample_text())
            && self.is_chinese()
    }

    /// Whether its glossary is still a sample's.
    pub(super) fn has_sample_glossary(&self) -> bool {
        SAMPLES.iter().any(|sample| sample.glossary == &*self.glossary)
    }

    /// Whether both hold the same, wherever they are kept.
    pub fn says_the_same(&self, other: &Self) -> bool {
        self.document.settings() == other.document.settings()
            && Part::all().all(|part| **self.part(part) == **other.part(part))
    }
}
