//! The senses and the reading of a name or a number that has no entry.

use super::contents::{Glossary, NameKind};
use crate::glossing::senses::Sense;
use crate::script::numerals::in_digits;
use crate::script::tone_marks::without_tone_marks;

const ANY_NAME: &str = "(name)";

impl Glossary {
    /// A Chinese name is glossed as it is spelt in English. How a foreign one is spelt cannot be told.
    pub(crate) fn senses_of_name(&self, kind: NameKind, name: &str) -> Vec<Sense> {
        let mut reading = String::new();
        for (index, character) in name.matches(char::is_alphabetic).enumerate() {
            let is_surname = matches!((kind, index), (NameKind::Chinese, 0) | (NameKind::Familiar, 1));
            let syllable = self.syllable(character, is_surname).unwrap_or_default();
            let starts_word = index == 0 || (matches!(kind, NameKind::Chinese | NameKind::Familiar) && index == 1);
            if starts_word {
                let mut letters = syllable.chars();
                reading.push(' ');
                reading.extend(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters));
            } else {
                push_syllable(&syllable, &mut reading);
            }
        }
        let reading = reading.trim();
        let spelt = (kind != NameKind::Foreign).then(|| without_tone_marks(reading));
        spelt.into_iter().chain([ANY_NAME.into()]).map(|gloss| Sense { gloss, reading: reading.into() }).collect()
    }

    pub(super) fn sense_of_number(&self, number: &str) -> Sense {
        let mut reading = String::new();
        for character in number.matches(char::is_alphabetic) {
            push_syllable(&self.syllable(character, false).unwrap_or_default(), &mut reading);
        }
        Sense { gloss: in_digits(number).unwrap_or_default(), reading }
    }

    /// 曾 is céng, but Zēng as a surname.
    fn syllable(&self, character: &str, is_surname: bool) -> Option<String> {
        let senses = self.look_up(character)?;
        let as_surname = senses.iter().find(|gloss| is_surname && gloss.starts_with("surname "));
        Some(senses.reading(as_surname.unwrap_or_default())?.to_lowercase())
    }
}

fn push_syllable(syllable: &str, word: &mut String) {
    if !word.is_empty() && without_tone_marks(syllable).starts_with(['a', 'e', 'o']) {
        word.push('\'');
    }
    word.push_str(syllable);
}
