//! What the teacher has said of a document's handout.

use super::known::KnownWords;
use super::settings::{Blank, Paper, Settings};
use std::collections::BTreeMap;

/// The sizes of type that are offered, in points.
pub const SIZES: [u32; 9] = [10, 12, 14, 16, 18, 20, 24, 28, 36];

/// The [`Settings`] as they were chosen, and the known words. What is `None` was never set.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields without one are those of `Settings`")]
pub struct Look {
    pub size: Option<u32>,
    pub paper: Option<Paper>,
    pub blank: Option<Blank>,
    pub shows_text: bool,
    pub shows_readings: bool,
    pub shows_glosses: bool,
    pub reads_known_words: bool,
    pub has_list: bool,
    pub has_readings_above: bool,
    pub glosses_once: bool,
    pub numbers_pages: bool,
    /// The list of known words, as it was typed or loaded.
    pub known_list: String,
    /// By a word's key: whether it is known, where a click has overruled the list.
    pub clicked: BTreeMap<String, bool>,
}

impl Default for Look {
    fn default() -> Self {
        let Settings { shows_text, shows_readings, shows_glosses, reads_known_words, has_list, .. } =
            Settings::default();
        let (known_list, clicked) = Default::default();
        Self {
            size: None,
            paper: None,
            blank: None,
            shows_text,
            shows_readings,
            shows_glosses,
            reads_known_words,
            has_list,
            has_readings_above: false,
            glosses_once: false,
            numbers_pages: false,
            known_list,
            clicked,
        }
    }
}

impl Look {
    /// The settings that hold for a handout with this title.
    pub fn settings(&self, title: &str) -> Settings {
        let usual = Settings::default();
        Settings {
            title: title.into(),
            size: self.size.filter(|size| SIZES.contains(size)).unwrap_or(usual.size),
            paper: self.paper.unwrap_or(usual.paper),
            // A handout cannot do without both.
            shows_text: self.shows_text || !self.shows_readings,
            shows_readings: self.shows_readings,
            shows_glosses: self.shows_glosses,
            reads_known_words: self.reads_known_words,
            has_list: self.has_list,
            has_readings_above: self.has_readings_above,
            glosses_once: self.glosses_once,
            numbers_pages: self.numbers_pages,
            blank: self.blank.unwrap_or(usual.blank),
        }
    }

    /// The words that are known, where `listed` is what the list alone says.
    pub fn known_words(&self, listed: &KnownWords) -> KnownWords {
        let mut known = listed.clone();
        self.clicked.iter().for_each(|(word, &is_known)| known.set(word, is_known));
        known
    }

    /// Makes a known word new, or a new one known.
    pub fn click(&mut self, word: &str, listed: &KnownWords) {
        let is_known = !self.known_words(listed).has(word);
        if is_known == listed.has(word) {
            self.clicked.remove(&KnownWords::key(word));
        } else {
            self.clicked.insert(KnownWords::key(word), is_known);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{KnownWords, Look};
    use crate::{Glossary, Translation};

    #[test]
    fn a_click_overrules_the_list_and_a_second_one_leaves_no_trace() {
        let listed = KnownWords::read("gou", &Translation::new("".into(), Glossary::parse("")));
        let mut look = Look::default();
        ["Gou", "aeu"].iter().for_each(|word| look.click(word, &listed));
        assert_eq!(look.clicked, [("aeu".into(), true), ("gou".into(), false)].into());
        assert_eq!(["gou", "AEU"].map(|word| look.known_words(&listed).has(word)), [false, true]);
        ["gou", "aeu"].iter().for_each(|word| look.click(word, &listed));
        assert_eq!(look, Look::default());
    }
}
