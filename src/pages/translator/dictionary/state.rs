//! Which dictionaries the tab has, and what is being done about them.

use base::shared::Shared;
use base::text::{counted, quoted};
use translator::Dictionary;
use translator::library::dictionary::Texts;
use translator::library::whole::WholeDocument;

/// A list that is so many times shorter than the dictionary was probably meant as a glossary.
const DOUBTFUL_RATIO: usize = 10;

#[derive(Clone, PartialEq)]
pub struct Loaded {
    pub texts: Shared<Texts>,
    pub dictionary: Shared<Dictionary>,
}

/// The site's own CC-CEDICT.
#[derive(Clone, Default, PartialEq)]
pub enum Cedict {
    /// Storage has not said yet whether it has a copy.
    #[default]
    Asking,
    NotFetched,
    /// With the share that has been fetched, while it is.
    Coming(Option<f64>),
    Ready(Loaded),
    /// This says why. It is not tried again until the user asks.
    GivenUp(String),
}

#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub cedict: Cedict,
    /// The file that the user has opened as the dictionary.
    pub own: Option<Loaded>,
    /// Whether it is known if there is one, and none is being read.
    pub is_own_settled: bool,
    /// A file that waits for the user's word before it takes the dictionary's place.
    pub doubtful: Option<Loaded>,
    pub problem: Option<String>,
}

impl State {
    /// The user's own dictionary gives way only where they have asked for CC-CEDICT, and it is another.
    pub fn needs_cedict(&self, work: &WholeDocument) -> bool {
        let gives_way = |own: &Loaded| work.document.view.dictionary == Some(true) && !own.is_cedict();
        self.is_own_settled && work.wants_cedict() && self.own.as_ref().is_none_or(gives_way)
    }

    pub fn could_use_cedict(&self, work: &WholeDocument) -> bool {
        work.is_chinese() && !self.needs_cedict(work) && !self.own.as_ref().is_some_and(Loaded::is_cedict)
    }

    /// What stands behind this document's glossary.
    pub fn behind(&self, work: &WholeDocument) -> Option<&Loaded> {
        match &self.cedict {
            Cedict::Ready(cedict) if self.needs_cedict(work) => Some(cedict),
            _ => self.own.as_ref(),
        }
    }

    /// Whether this document's glosses are about to change.
    pub fn is_coming(&self, work: &WholeDocument) -> bool {
        !self.is_own_settled
            || (self.needs_cedict(work) && !matches!(self.cedict, Cedict::Ready(_) | Cedict::GivenUp(_)))
    }
}

impl Loaded {
    pub fn is_cedict(&self) -> bool {
        self.dictionary.entries().layout().is_cedict
    }

    fn entries(&self) -> usize {
        self.dictionary.entries().entries()
    }

    pub fn described(&self) -> String {
        let kind = if self.is_cedict() { " of CC-CEDICT" } else { "" };
        format!("{} has {}{kind}.", quoted(&self.texts.name), counted(self.entries() as u64, "entry"))
    }

    /// A text that is picked by mistake has a few lines with commas, and must not take a dictionary's place.
    pub fn checked(self) -> Result<Self, String> {
        let name = quoted(&self.texts.name);
        match self.dictionary.entries().problems() {
            [] if self.entries() == 0 => Err(format!("{name} has no entries.")),
            problems @ [first, ..] if problems.len() > self.entries() => {
                Err(format!("{name} does not look like a dictionary, since most of its lines are no entries. {first}"))
            }
            _ => Ok(self),
        }
    }

    pub fn is_doubtful_after(&self, earlier: &Self) -> bool {
        !self.is_cedict() && DOUBTFUL_RATIO * self.entries() <= earlier.entries()
    }
}

#[cfg(test)]
mod tests {
    use super::{Cedict, Dictionary, Loaded, Shared, State, Texts, WholeDocument};

    fn loaded(name: &str, source: &str) -> Loaded {
        let texts = Texts { name: name.into(), entries: source.into(), frequencies: "".into() };
        Loaded { texts: Shared::new(texts), dictionary: Shared(Dictionary::parse(source, "")) }
    }

    #[test]
    fn a_file_with_few_entries_among_its_lines_is_no_dictionary() {
        for (source, cause) in [("", "has no entries"), ("我不知道。\n你呢？\n好，走吧", "does not look like")]
        {
            assert!(loaded("file", source).checked().err().unwrap().contains(cause), "{source}");
        }
        assert!(loaded("file", "Title\nma,horse\nnoh,meat").checked().is_ok());
    }

    #[test]
    fn the_text_the_glossary_and_the_users_word_decide_what_stands_behind() {
        const CEDICT: &str = "我 我 [wo3] /I/";
        for (text, glossary, choice, own, expected) in [
            ("我", "", None, None, "site"),
            ("我", "我,me", None, None, "none"),
            ("我", "我,me", Some(true), None, "site"),
            ("我", "", Some(false), None, "none"),
            ("gato", "", Some(true), None, "none"),
            ("私はねこです", "", None, None, "none"),
            ("我", "", None, Some("我,me"), "own"),
            ("我", "", Some(true), Some("我,me"), "site"),
            ("我", "", Some(true), Some(CEDICT), "own"),
        ] {
            let (cedict, own) = (Cedict::Ready(loaded("site", CEDICT)), own.map(|own| loaded("own", own)));
            let state = State { cedict, own, is_own_settled: true, ..State::default() };
            let mut work = WholeDocument::new(text, glossary);
            work.document.view.dictionary = choice;
            assert_eq!(state.behind(&work).map_or("none", |behind| &behind.texts.name), expected, "{text} {glossary}");
        }
    }
}
