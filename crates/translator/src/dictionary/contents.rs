//! What a dictionary holds, and what it has to say about a word.

use super::names::Names;
use crate::glossary::{Found, Glossary, Match, Node, Scratch};
use crate::glossing::cursor::{Cursor, Step};
use crate::glossing::senses::Senses;
use crate::script::words::is_number;
use base::text::is_han;
use std::rc::Rc;

/// So many words at the start of a text say whether it is in pinyin.
const JUDGED_WORDS: usize = 40;
/// As a cost: ten times as frequent.
const LONG_WORD_ALLOWANCE: f32 = std::f32::consts::LN_10;

/// A word list that glosses what the glossary lacks. A [`DictionaryLoader`](super::DictionaryLoader) makes one.
pub struct Dictionary {
    pub(super) entries: Rc<Glossary>,
    /// By node: minus the logarithm of the word's share of running text. Costs add up where shares multiply.
    /// A misleading entry costs infinitely much.
    pub(super) costs: Vec<f32>,
    /// That of a word whose frequency is not known.
    pub(super) rare_cost: f32,
    pub(super) names: Names,
}

impl Dictionary {
    /// Its entries, with how they were read.
    pub fn entries(&self) -> &Rc<Glossary> {
        &self.entries
    }

    /// Three characters seldom spell an entry by chance, so a long word such as 没关系 never counts as very rare.
    pub(super) fn cost(&self, node: Node, characters: usize) -> f32 {
        let cost = self.costs[node as usize];
        if characters < 3 || cost.is_infinite() { cost } else { cost.min(self.rare_cost - LONG_WORD_ALLOWANCE) }
    }

    /// The longest entry that starts at a word in letters or digits.
    ///
    /// One dictionary serves all documents. So CC-CEDICT's `88` and `man` must not gloss a number or an English name,
    /// and nor must its pinyin gloss the `de` and `la` of a Spanish text.
    pub(crate) fn longest_match(
        &self,
        text: &str,
        first: Step,
        scratch: &mut Scratch,
        is_in_pinyin: impl FnOnce() -> bool,
    ) -> Option<Match> {
        let matched = self.entries.longest_match(text, first, scratch)?;
        let words = &text[first.token.word_start..matched.last.token.word_end];
        let is_meant =
            !self.entries.layout().is_cedict || words.contains(is_han) || (!is_number(words) && is_in_pinyin());
        is_meant.then_some(matched)
    }

    /// The senses of exactly these words. CC-CEDICT is asked only about Han characters, for the same reason.
    pub(crate) fn senses(&self, words: &str) -> Option<Senses<'_>> {
        self.entries.look_up(words).filter(|_| !self.entries.layout().is_cedict || words.contains(is_han))
    }

    /// Whether two in three of the text's first words are the pinyin of entries.
    pub(crate) fn is_pinyin(&self, text: &str) -> bool {
        let (mut cursor, mut scratch) = (Cursor::new(text, 0), Scratch::default());
        let (mut words, mut in_pinyin) = (0, 0);
        for _ in 0..JUDGED_WORDS {
            let Some(step) = cursor.step(text) else { break };
            let word = step.token.word(text);
            let matched = self.entries.longest_match(text, step, &mut scratch);
            words += usize::from(!word.is_empty() && !is_number(word));
            in_pinyin += usize::from(matched.is_some_and(|matched| matched.found == Found::Pinyin));
            cursor = step.after;
        }
        3 * in_pinyin >= 2 * words
    }
}
