//! A document as a link carries it.

use super::document::{Document, MAX_WIDTH, Work, field};
use crate::browser::params::Params;
use crate::hooks::address::{AddressReader, Link};
use crate::hooks::shared::Shared;
use common_programs::model::translator::{Choices, Options, SAMPLES, SenseOrder};
use std::hash::Hasher;

#[derive(Clone, Debug, Default)]
pub struct Sent {
    /// The order, the width, the reading options and the title, as far as they are given.
    pub settings: Document,
    pub text: Option<Shared<str>>,
    pub glossary: Option<Shared<str>>,
    pub choices: Option<Shared<str>>,
}

/// Short, and the same in every release.
pub fn fingerprint(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

impl Sent {
    pub fn of_sample(index: usize) -> Self {
        let sample = &SAMPLES[index];
        Self { text: Some(sample.text.into()), glossary: Some(sample.glossary.into()), ..Self::default() }
    }

    /// As much of the work as fits into a link. The title then says which text is missing.
    pub fn of(work: &Work) -> Self {
        let Work { document, text, glossary, choices } = work;
        let awaits_text = document.has(field::LACKS_TEXT) && text.is_empty();
        let fitting =
            |part: &Shared<str>| (Link::fits(part) && !(awaits_text && part.is_empty())).then(|| part.clone());
        let title = if Link::fits(text) { document.get(field::TITLE) } else { document.title() };
        let settings = Document::default()
            .with_options(&document.options())
            .with(field::ORDER, document.get(field::ORDER))
            .with(field::WIDTH, document.get(field::WIDTH))
            .with(field::READING, document.get(field::READING))
            .with(field::EXAMPLES, document.get(field::EXAMPLES))
            .with(field::TITLE, title);
        let choices = fitting(choices).filter(|choices| !choices.is_empty());
        Self { settings, text: fitting(text), glossary: fitting(glossary), choices }
    }

    pub fn read(address: &mut AddressReader) -> Self {
        let sample = address.number("sample", 1..=SAMPLES.len() as i64);
        let sample = sample.map(|number| Self::of_sample(number as usize - 1)).unwrap_or_default();
        let mut options = Options::default();
        for name in Options::NAMES {
            address.read(name, |value| options.set(name, value));
        }
        let order = address.read(field::ORDER, str::parse::<SenseOrder>).map(|order| order.to_string());
        let width = address.number(field::WIDTH, 0..=MAX_WIDTH).map(|width| width.to_string());
        let reading = address.number(field::READING, 0..=1).map(|reading| reading.to_string());
        let examples = address.number(field::EXAMPLES, 0..=1).map(|examples| examples.to_string());
        let settings = Document::default()
            .with_options(&options)
            .with(field::ORDER, &order.unwrap_or_default())
            .with(field::WIDTH, &width.unwrap_or_default())
            .with(field::READING, &reading.unwrap_or_default())
            .with(field::EXAMPLES, &examples.unwrap_or_default())
            .with(field::TITLE, &address.text(field::TITLE).unwrap_or_default());
        let text = |name: &str| address.text(name).map(|text| Shared::from(text.as_str()));
        let choices = address.text("choices").map(|choices| Choices::read(&choices).to_string());
        Self {
            settings,
            text: text("text").or(sample.text),
            glossary: text("glossary").or(sample.glossary),
            choices: choices.filter(|choices| !choices.is_empty()).map(|choices| choices.as_str().into()),
        }
    }

    /// Whether it has nothing but how a document is shown.
    pub fn is_bare(&self) -> bool {
        let has_texts = self.text.is_some() || self.glossary.is_some() || self.choices.is_some();
        !has_texts && self.settings.fields().all(|(name, _)| field::VIEW.contains(&name))
    }

    pub fn sample(&self) -> Option<usize> {
        let texts = (self.text.as_deref()?, self.glossary.as_deref()?);
        SAMPLES.iter().position(|sample| (sample.text, sample.glossary) == texts)
    }

    pub fn params(&self) -> Params {
        let settings = &self.settings;
        let mut params = Params::default().with(field::ORDER, &settings.order()).with(field::WIDTH, &settings.width());
        if settings.has_reading_in_text_file() {
            params = params.with(field::READING, &1);
        }
        if settings.has_examples() {
            params = params.with(field::EXAMPLES, &1);
        }
        for (name, value) in settings.fields().filter(|(name, _)| !field::VIEW.contains(name)) {
            params = params.with(name, &value);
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

    pub fn work(&self) -> Work {
        let part = |part: &Option<Shared<str>>| part.clone().unwrap_or_else(|| "".into());
        let document = self.settings.clone().with(field::ORIGIN, &self.fingerprint());
        Work {
            document: document.with(field::LACKS_TEXT, if self.text.is_none() { "1" } else { "" }),
            text: part(&self.text),
            glossary: part(&self.glossary),
            choices: part(&self.choices),
        }
    }
}
