//! Readings for the words that the glossary gives none for.

use super::contents::Dictionary;
use super::path::Planner;
use crate::choosing::own_gloss::OwnGloss;
use crate::glossary::{NameKind, Node, Scratch};
use crate::glossing::cursor::Cursor;
use crate::glossing::senses::Sense;

impl Dictionary {
    /// The reading of Han characters in this sense, or else in their usual one. A phrase is read word by word.
    pub(crate) fn reading(&self, words: &str, sense: &str) -> Option<String> {
        let spelt = || self.reading_of_spelt_name(words, sense);
        if let Some(senses) = self.entries.look_up(words) {
            let listed = senses.reading(sense.strip_prefix("to ").unwrap_or(sense))?;
            // The entry of a name knows its tones better: 济 is jì, but 济南 is Jǐnán.
            if listed.starts_with(char::is_uppercase) {
                return Some(listed.into());
            }
            return spelt().or_else(|| Some(listed.into()));
        }
        if let Some(reading) = spelt() {
            return Some(reading);
        }
        if let Some(kind) = self.kind_of_name(words, sense) {
            return self.entries.senses_of_name(kind, words).pop().map(|sense| sense.reading);
        }
        let (mut cursor, mut planner) = (Cursor::default(), Planner::default());
        let mut readings = Vec::new();
        while let Some(first) = cursor.step(words) {
            let word = planner.word(words, first, None, self, &mut Scratch::default());
            let senses = self.entries.senses(word.entry?.found, &words[first.token.word_start..word.word_end()]);
            readings.push(senses.reading("")?.to_owned());
            cursor = word.last.after;
        }
        Some(readings.join(" "))
    }

    /// These characters as a name: how it is spelt in English, and how it is read.
    pub fn name(&self, words: &str) -> Option<OwnGloss> {
        let kind = self.kind_of_name(words, "Name").filter(|&kind| kind != NameKind::Foreign);
        let Sense { gloss, reading } =
            self.entries.senses_of_name(kind.unwrap_or(NameKind::Single), words).swap_remove(0);
        (!gloss.is_empty()).then_some(OwnGloss { gloss, reading })
    }

    /// A gloss that only spells the characters, with a capital, shows them to be a name: 小雨 "Xiaoyu" is Xiǎoyǔ.
    fn reading_of_spelt_name(&self, words: &str, sense: &str) -> Option<String> {
        let is_one_word = sense.starts_with(char::is_uppercase) && !sense.contains(' ');
        let name = is_one_word.then(|| self.entries.senses_of_name(NameKind::Single, words))?.into_iter().next()?;
        (name.gloss == sense).then_some(name.reading)
    }

    /// A phrase of the user's is a name if it is spelt like one, unless its gloss has a word in small letters.
    fn kind_of_name(&self, words: &str, sense: &str) -> Option<NameKind> {
        if sense.split(' ').any(|word| word.starts_with(char::is_lowercase)) {
            return None;
        }
        let characters: Option<Vec<Node>> =
            words.matches(|_| true).map(|character| self.entries.word(character, &mut String::new())).collect();
        self.names.kind_of(&characters?, !sense.is_empty())
    }
}
