//! Putting entries into the tree of phrases.

use super::contents::{Chain, Entry, Glossary, Head, Meaning, NO_HEAD};
use super::long_phrases::extended;
use super::tree::{Node, Part};
use crate::cedict;
use crate::script::characters::is_apostrophe;
use crate::script::words::{Token, Tokens, is_number};
use std::ops::Range;

impl Glossary {
    pub(super) fn store(&mut self, text: &str) -> Range<usize> {
        self.texts.push_str(text);
        self.texts.len() - text.len()..self.texts.len()
    }

    /// Adds a head of senses that are stored, and gives its node unless it can never match.
    pub(super) fn add_listed(&mut self, head: &str, meaning: Meaning, is_reading: bool) -> Option<Node> {
        let node = self.insert_phrase(head)?;
        self.has_dotless_i |= !head.is_ascii() && head.contains('ı');
        let head = self.store(head);
        self.link(node, Entry::Listed { head, meaning, is_reading });
        Some(node)
    }

    pub(super) fn add_from_dictionary(&mut self, entry: &cedict::Entry, line: Range<usize>) {
        if let Some(node) = self.insert_phrase(entry.simplified) {
            self.link(node, Entry::Dictionary { line: line.clone(), is_traditional: false });
        }
        if entry.traditional != entry.simplified
            && let Some(node) = self.insert_phrase(entry.traditional)
        {
            self.link(node, Entry::Dictionary { line: line.clone(), is_traditional: true });
        }
        self.index.add(entry, line);
    }

    fn link(&mut self, node: Node, entry: Entry) {
        while self.chains.len() <= node as usize {
            self.chains.push(Chain { first: NO_HEAD, last: NO_HEAD });
        }
        let (chain, number) = (&mut self.chains[node as usize], self.heads.len() as u32);
        match self.heads.get_mut(chain.last as usize) {
            Some(last) => last.next = number,
            None => chain.first = number,
        }
        chain.last = number;
        self.heads.push(Head { next: NO_HEAD, entry });
    }

    fn insert_phrase(&mut self, head: &str) -> Option<Node> {
        let (mut node, mut length, mut hash) = (None, 0, 0);
        let (mut tokens, mut buffer) = (Tokens::default(), String::new());
        while tokens.at < head.len() {
            let (word, part) = word_of_head(head, tokens.next(head)?)?;
            let word = self.tree.insert_word(word, part, &mut buffer);
            node = Some(self.tree.insert_child(node, word));
            length += 1;
            hash = extended(hash, word);
        }
        self.long_phrases.insert(length, hash);
        node
    }
}

/// A hyphen at one end of a head only marks an affix, and an apostrophe is part of it. Other punctuation cannot match.
pub(super) fn word_of_head(head: &str, token: Token) -> Option<(&str, Part)> {
    if token.word_start == token.word_end {
        return None;
    }
    if token.start == token.word_start && token.word_end == token.end {
        return Some((token.word(head), Part::Whole));
    }
    let (before, after) = (&head[token.start..token.word_start], &head[token.word_end..token.end]);
    let (is_last, is_only) = (token.end == head.len(), token.end - token.start == head.len());
    let is_elision = |mark: &str| mark.strip_prefix(is_apostrophe) == Some("");
    match (before, after) {
        ("-", "") if is_only => Some((token.word(head), Part::Suffix)),
        (mark, "") if is_only && is_elision(mark) => Some((head, Part::Suffix)),
        // A clitic or an infix, which only linguists' examples ask for.
        ("<", ">") | ("=", "") | ("", "=") if is_only && !is_number(token.word(head)) => Some((head, Part::Whole)),
        ("", "-") if is_last => Some((token.word(head), Part::Prefix)),
        ("", mark) if is_last && is_elision(mark) => Some((&head[token.start..], Part::Prefix)),
        _ => None,
    }
}
