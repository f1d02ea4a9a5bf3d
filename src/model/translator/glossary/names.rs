//! The senses and the reading of a name that has no entry.

use super::contents::{Glossary, NameKind};
use crate::model::translator::senses::Sense;
use crate::model::translator::tone_marks::without_tone_marks;

const ANY_NAME: &str = "(name)";

impl Glossary {
    /// A Chinese name is glossed as it is spelt in English. How a foreign one is spelt cannot be told.
    pub(super) fn senses_of_name(&self, kind: NameKind, name: &str) -> Vec<Sense> {
        let mut reading = String::new();
        for (index, character) in name.matches(char::is_alphabetic).enumerate() {
            let syllable = self.syllable(character, kind == NameKind::Chinese && index == 0).unwrap_or_default();
            let starts_word = index == 0 || (kind == NameKind::Chinese && index == 1);
            if starts_word {
                let mut letters = syllable.chars();
                reading.push(' ');
                reading.extend(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters));
            } else {
                let needs_apostrophe = without_tone_marks(&syllable).starts_with(['a', 'e', 'o']);
                reading.extend([if needs_apostrophe { "'" } else { "" }, &syllable]);
            }
        }
        let reading = reading.trim();
        let spelt = (kind == NameKind::Chinese).then(|| without_tone_marks(reading));
        spelt.into_iter().chain([ANY_NAME.into()]).map(|gloss| Sense { gloss, reading: reading.into() }).collect()
    }

    /// 曾 is céng, but Zēng as a surname.
    fn syllable(&self, character: &str, is_surname: bool) -> Option<String> {
        let senses = self.dictionary_senses(self.node_of(character), character);
        let as_surname = senses.iter().find(|sense| is_surname && sense.gloss.starts_with("surname "));
        Some(as_surname.or(senses.first())?.reading.to_lowercase())
    }
}
