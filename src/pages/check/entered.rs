//! What the user has entered for one program.

use crate::hooks::address::PageAddress;
use base::address::AddressReader;
use base::params::Params;
use base::shared::Shared;
use base::text::floor_boundary;
use homework::check::without_user_names;
use homework::check::{Corrections, MAX_BYTES, MAX_OUTPUT_BYTES, Submission};
use translator::SenseOrder;

/// The history entry keeps what is not on screen only while its texts are smaller than this.
const MAX_KEPT_BYTES: usize = 100 * 1024;

/// A submission whose texts are cheap to copy and to compare, with the corrections of its reading.
#[derive(Clone, PartialEq)]
pub struct Entered {
    pub input: Shared<str>,
    pub glossary: Shared<str>,
    pub order: SenseOrder,
    pub output: Shared<str>,
    pub corrections: Corrections,
}

impl From<Submission> for Entered {
    fn from(Submission { input, glossary, order, output }: Submission) -> Self {
        let shared = |text: String| Shared::from(text.as_str());
        Self {
            input: shared(input),
            glossary: shared(glossary),
            order,
            output: shared(output),
            corrections: Corrections::default(),
        }
    }
}

impl Default for Entered {
    fn default() -> Self {
        Submission::default().into()
    }
}

impl Entered {
    pub fn read(address: &mut AddressReader) -> Self {
        let order = address.read("order", str::parse).unwrap_or_default();
        let corrections = address.read("read", str::parse).unwrap_or_default();
        let text = |name: &str| Shared::from(address.text(name).unwrap_or_default().as_str());
        Self { input: text("input"), glossary: text("glossary"), order, output: text("output"), corrections }
    }

    fn settings(&self, params: Params) -> Params {
        params.unless("order", &self.order, "1").unless("read", &self.corrections, "")
    }

    pub fn link(&self, params: Params) -> PageAddress {
        let mut link = PageAddress::of(self.settings(params))
            .with_text("input", &self.input, "")
            .with_text("glossary", &self.glossary, "")
            .with_text("output", &self.output, "");
        // A link is passed around. The history entry, which outranks it, keeps the output as it was.
        if let Some(shared) = link.params.get("output").map(without_user_names).filter(|shared| *shared != *self.output)
        {
            link.params = link.params.with("output", &shared);
            link.private = link.private.with("output", &self.output.0);
        }
        link
    }

    /// All of it as one value for the history entry, or nothing if it is too large for that.
    pub fn packed(&self) -> String {
        if self.input.len() + self.glossary.len() + self.output.len() > MAX_KEPT_BYTES {
            return String::new();
        }
        let params = self.settings(Params::default()).unless("input", &self.input.0, "");
        params.unless("glossary", &self.glossary.0, "").unless("output", &self.output.0, "").to_string()
    }

    pub fn unpacked(packed: &str) -> Self {
        Self::read(&mut AddressReader::of(Params::parse(packed)))
    }

    pub fn is_empty(&self) -> bool {
        self.input.is_empty() && self.glossary.is_empty() && self.output.is_empty()
    }

    pub fn submission(&self) -> Submission {
        // A text that is past the limit is refused, so there is no need to copy all of it.
        let copy = |text: &str, limit: usize| text[..floor_boundary(text, limit + 4)].to_owned();
        Submission {
            input: copy(&self.input, MAX_BYTES),
            glossary: copy(&self.glossary, MAX_BYTES),
            order: self.order.clone(),
            output: copy(&self.output, MAX_OUTPUT_BYTES),
        }
    }
}
