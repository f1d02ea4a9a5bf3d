//! A document as a link carries it.

use super::document::{Document, MAX_WIDTH, View};
use super::whole::WholeDocument;
use crate::{Choices, Options, SAMPLES};
use base::address::{AddressReader, fits_link};
use base::params::Params;
use base::shared::Shared;
use std::hash::Hasher;

/// What a link says of a document.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkedDocument {
    /// The order, the width and the switches, as far as they are given.
    pub view: View,
    /// How its glossary is read.
    pub options: Options,
    /// It may be empty.
    pub title: String,
    /// The text, unless the link has none.
    pub text: Option<Shared<str>>,
    /// The glossary, likewise.
    pub glossary: Option<Shared<str>>,
    /// The choices, likewise.
    pub choices: Option<Shared<str>>,
}

/// Short, and the same in every release.
pub fn fingerprint(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

impl LinkedDocument {
    pub(super) fn of_sample(index: usize) -> Self {
        let sample = &SAMPLES[index];
        Self { text: Some(sample.text.into()), glossary: Some(sample.glossary.into()), ..Self::default() }
    }

    /// As much of the work as fits into a link. The title then says which text is missing.
    pub fn of(work: &WholeDocument) -> Self {
        let WholeDocument { document, text, glossary, choices } = work;
        let awaits_text = document.lacks_text && text.is_empty();
        let fitting = |part: &Shared<str>| (fits_link(part) && !(awaits_text && part.is_empty())).then(|| part.clone());
        let title = if fits_link(text) { &document.title } else { document.name() }.into();
        let (view, options) = (document.view.clone(), document.options.clone());
        let choices = fitting(choices).filter(|choices| !choices.is_empty());
        Self { view, options, title, text: fitting(text), glossary: fitting(glossary), choices }
    }

    /// Reads a link.
    pub fn read(address: &mut AddressReader) -> Self {
        let sample = address.number("sample", 1..=SAMPLES.len() as i64);
        let sample = sample.map(|number| Self::of_sample(number as usize - 1)).unwrap_or_default();
        let options = Options::from_address(address);
        let view = View {
            order: address.read("order", str::parse),
            width: address.number("width", 0..=MAX_WIDTH).map(|width| width as usize),
            reading: address.optional_flag("reading"),
            examples: address.optional_flag("examples"),
            dictionary: address.optional_flag("dictionary"),
        };
        let text = |name: &str| address.text(name).map(|text| Shared::from(text.as_str()));
        let choices = address.text("choices").map(|choices| Choices::read(&choices).to_string());
        Self {
            view,
            options,
            title: address.text("title").unwrap_or_default(),
            text: text("text").or(sample.text),
            glossary: text("glossary").or(sample.glossary),
            choices: choices.filter(|choices| !choices.is_empty()).map(|choices| choices.as_str().into()),
        }
    }

    /// Whether it has nothing but how a document is shown.
    pub fn is_bare(&self) -> bool {
        let has_texts = self.text.is_some() || self.glossary.is_some() || self.choices.is_some();
        !has_texts && self.title.is_empty() && self.options == Options::default()
    }

    pub(super) fn sample(&self) -> Option<usize> {
        let texts = (self.text.as_deref()?, self.glossary.as_deref()?);
        SAMPLES.iter().position(|sample| (sample.text, sample.glossary) == texts)
    }

    fn document(&self) -> Document {
        Document {
            view: self.view.clone(),
            options: self.options.clone(),
            title: self.title.clone(),
            ..Document::default()
        }
    }

    /// The link's parameters.
    pub fn params(&self) -> Params {
        let document = self.document();
        let mut params = Params::default()
            .with("order", &document.order())
            .with("width", &document.width())
            .flag("reading", document.has_reading_in_text_file())
            .flag("examples", document.has_examples())
            .with_optional("dictionary", document.view.dictionary.map(u8::from));
        // Fingerprints are stored, so the rest stays in alphabetical order.
        for (name, value) in (Document { view: View::default(), ..document }).fields() {
            params = params.with(&name, &value);
        }
        let mut texts = vec![("text", &self.text), ("glossary", &self.glossary), ("choices", &self.choices)];
        if let Some(index) = self.sample() {
            params = params.with("sample", &(index + 1));
            texts.retain(|(name, _)| *name == "choices");
        }
        let given = texts.into_iter().filter_map(|(name, text)| Some((name, text.as_deref()?)));
        given.fold(params, |params, (name, text)| params.with(name, &text))
    }

    /// The same for all links that say the same, however they are spelt.
    pub fn fingerprint(&self) -> String {
        format!("link-{}", fingerprint(&self.params().to_string()))
    }

    pub(super) fn work(&self) -> WholeDocument {
        let part = |part: &Option<Shared<str>>| part.clone().unwrap_or_else(|| "".into());
        WholeDocument {
            document: Document { origin: self.fingerprint(), lacks_text: self.text.is_none(), ..self.document() },
            text: part(&self.text),
            glossary: part(&self.glossary),
            choices: part(&self.choices),
        }
    }
}
