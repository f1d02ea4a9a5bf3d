//! Splitting a word that has no entry into prefixes, a stem and suffixes that have: `l'eau`, `고양이가`.
//!
//! One part is taken off at a time, and the rest of the word is then read like any other token.

use super::contents::Glossary;
use super::tree::{Node, Part};
use crate::script::characters::{Class, class, is_apostrophe, is_hyphen, is_joiner};
use crate::script::words::Token;

const LONGEST_SPLIT_WORD_BYTES: usize = 120;
const MOST_PREFIXES: usize = 3;

/// The start of a word, which has an entry.
pub(super) struct Cut {
    pub(super) node: Node,
    /// Where it ends, in the text or the word that was asked about.
    pub(super) end: usize,
}

impl Glossary {
    pub(super) fn has_affixes(&self) -> bool {
        self.tree.longest_affix() > 0
    }

    /// The stem or the prefix that the token starts with. It may be the last word of the phrase `parent`.
    pub(super) fn stem_or_prefix(&self, parent: Option<Node>, text: &str, token: Token) -> Option<Cut> {
        // An apostrophe that no letter follows, as in `po' di`, was taken for punctuation.
        let apostrophe = text[token.word_end..token.end].chars().next().filter(|&next| is_apostrophe(next));
        let word = token.word(text);
        if word.len() > LONGEST_SPLIT_WORD_BYTES {
            return None;
        }
        let elided = &text[token.word_start..token.word_end + apostrophe.map_or(0, char::len_utf8)];
        let cut = self.stem(parent, word).or_else(|| self.prefix(parent, elided, MOST_PREFIXES))?;
        Some(Cut { end: token.word_start + cut.end, ..cut })
    }

    /// The first of the suffixes that the token consists of.
    pub(super) fn first_suffix(&self, text: &str, token: Token) -> Option<Cut> {
        let joiner = text[token.start..token.word_start].chars().next_back().filter(|&last| is_joiner(last));
        let start = token.word_start - joiner.map_or(0, char::len_utf8);
        let word = Some(&text[start..token.word_end]).filter(|word| word.len() <= LONGEST_SPLIT_WORD_BYTES)?;
        let mut ends = self.suffix_starts(word).into_iter().filter(|&end| start + end > token.word_start);
        ends.find_map(|end| Some(Cut { node: self.suffix(&word[..end])?, end: start + end }))
    }

    /// The longest start of the word that has an entry and is followed by suffixes alone.
    fn stem(&self, parent: Option<Node>, word: &str) -> Option<Cut> {
        let mut ends = self.suffix_starts(word).into_iter().filter(|&end| 0 < end && end < word.len());
        ends.find_map(|end| Some(Cut { node: self.entry(parent, &word[..end], Part::Whole)?, end }))
    }

    /// The longest prefix after which the word has an entry, or at least a seam that can be seen.
    fn prefix(&self, parent: Option<Node>, word: &str, most_prefixes: usize) -> Option<Cut> {
        let ends: Vec<usize> = seams(word).skip(1).take(self.tree.longest_affix() + 1).collect();
        ends.into_iter().rev().find_map(|end| {
            let (prefix, rest) = word.split_at(end);
            let node = self.entry(parent, prefix.trim_end_matches(is_hyphen), Part::Prefix)?;
            let is_sure = prefix.ends_with(is_joiner) || self.is_known(rest, most_prefixes - 1);
            is_sure.then_some(Cut { node, end })
        })
    }

    fn is_known(&self, word: &str, most_prefixes: usize) -> bool {
        self.entry(None, word, Part::Whole).is_some()
            || self.stem(None, word).is_some()
            || (most_prefixes > 0 && self.prefix(None, word, most_prefixes).is_some())
    }

    /// The places in a word after which there is nothing but suffixes, from its end backwards.
    fn suffix_starts(&self, word: &str) -> Vec<usize> {
        let mut starts = vec![word.len()];
        for start in seams(word).rev().skip(1) {
            let is_near = |&&end: &&usize| seams(&word[start..end]).count() <= self.tree.longest_affix() + 2;
            if starts.iter().rev().take_while(is_near).any(|&end| self.suffix(&word[start..end]).is_some()) {
                starts.push(start);
            }
        }
        starts
    }

    /// `-da` may stand in a text as `da`, `-da` or `'da`.
    fn suffix(&self, part: &str) -> Option<Node> {
        self.entry(None, part, Part::Suffix).or_else(|| self.entry(None, part.strip_prefix(is_joiner)?, Part::Suffix))
    }

    fn entry(&self, parent: Option<Node>, word: &str, part: Part) -> Option<Node> {
        let node = self.tree.child(parent, self.tree.word(word, part, &mut String::new())?)?;
        self.first_head(node).and(Some(node))
    }
}

/// The places where a word may be cut, and both its ends. A mark stays with its letter.
fn seams(word: &str) -> impl DoubleEndedIterator<Item = usize> {
    let letters = word.char_indices().filter(|&(_, character)| class(character) != Class::Mark);
    letters.map(|(at, _)| at).chain([word.len()])
}
