//! What the user brings, and its form in a link and in storage.

use crate::browser::params::Params;
use crate::hooks::address::AddressReader;
use crate::hooks::shared::Shared;
use common_programs::model::translator::{Choices, Options, SAMPLES};

pub const TEXT_NAMES: [&str; 2] = ["text", "glossary"];

#[derive(Clone, PartialEq)]
pub struct Work {
    pub text: Shared<str>,
    pub glossary: Shared<str>,
    pub options: Options,
    pub choices: Shared<Choices>,
}

impl Work {
    pub fn new(text: &str, glossary: &str) -> Self {
        Self {
            text: text.into(),
            glossary: glossary.into(),
            options: Options::default(),
            choices: Shared(Choices::default().into()),
        }
    }

    pub fn of_sample(index: usize) -> Self {
        Self::new(SAMPLES[index].text, SAMPLES[index].glossary)
    }

    /// The sample that this still is.
    pub fn sample(&self) -> Option<usize> {
        SAMPLES.iter().position(|sample| (sample.text, sample.glossary) == (&self.text, &self.glossary))
    }

    pub fn texts(&self) -> [&Shared<str>; 2] {
        [&self.text, &self.glossary]
    }

    /// Takes what the parameters have. Options come with their glossary, and choices with their text.
    pub fn with_params(mut self, reader: &mut AddressReader) -> Self {
        let [text, glossary] = TEXT_NAMES.map(|name| reader.text(name));
        if let Some(text) = text {
            self.text = text.as_str().into();
            self.choices = Shared(Choices::default().into());
        }
        if let Some(glossary) = glossary {
            self.glossary = glossary.as_str().into();
            self.options = Options::default();
        }
        for name in Options::NAMES {
            reader.read(name, |value| self.options.set(name, value));
        }
        self.choices = reader.text("choices").map_or(self.choices, |text| Shared(Choices::read(&text).into()));
        self
    }

    /// Whether the parameters say exactly this.
    pub fn is_all_in(&self, params: &Params) -> bool {
        let other = Self::new("", "").with_params(&mut AddressReader::of(params.clone()));
        (&*other.text, &*other.glossary, &other.options, &*other.choices)
            == (&*self.text, &*self.glossary, &self.options, &*self.choices)
    }

    pub fn option_params(&self) -> Params {
        self.options.to_pairs().iter().fold(Params::default(), |params, (name, value)| params.with(name, value))
    }
}
