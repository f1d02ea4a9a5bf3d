//! Looking up an affix or a clitic by itself.

use super::contents::{Found, Glossary};
use super::filling::word_of_head;
use crate::glossing::senses::Senses;
use crate::script::words::Tokens;

impl Glossary {
    /// The senses of a head that has its mark with it: `-da`, `ni-`, `=que`.
    pub(crate) fn bound_morpheme(&self, head: &str) -> Option<Senses<'_>> {
        let token = Tokens::of(head).next().filter(|token| token.end == head.len())?;
        let (word, part) = word_of_head(head, token)?;
        let node = self.tree.word(word, part, &mut String::new())?;
        self.first_head(node).map(|_| self.senses(Found::Node(node), head))
    }
}
