//! Readings for the words that the glossary gives none for.

use super::contents::Dictionary;
use super::path::Planner;
use crate::model::translator::cursor::Cursor;
use crate::model::translator::glossary::Scratch;

impl Dictionary {
    /// The reading of Han characters in this sense, or else in their usual one. A phrase is read word by word.
    pub(in crate::model::translator) fn reading(&self, words: &str, sense: &str) -> Option<String> {
        if let Some(senses) = self.entries.look_up(words) {
            return senses.reading(sense.strip_prefix("to ").unwrap_or(sense)).map(String::from);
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
}
