//! Finding the longest phrase that starts at a word of the text.

use super::affixes::Cut;
use super::contents::{Found, Glossary};
use super::long_phrases::{LONGEST_SHORT_PHRASE, Window};
use super::tree::{Node, Part};
use crate::glossing::cursor::{Cursor, Step};
use crate::glossing::senses::Senses;
use crate::script::characters::{Class, class, is_apostrophe, is_unspaced};
use crate::script::fold::Ignoring;
use crate::script::words::Token;

/// A phrase of the text that has an entry.
#[derive(Clone, Copy)]
pub(crate) struct Match {
    pub(crate) found: Found,
    pub(crate) last: Step,
}

/// What one search leaves for the next search in the same text.
#[derive(Default)]
pub(crate) struct Scratch {
    key: String,
    window: Window,
}

impl Glossary {
    /// The senses of exactly this word or phrase.
    pub fn look_up(&self, phrase: &str) -> Option<Senses<'_>> {
        Some(self.senses(self.find(phrase)?, phrase))
    }

    /// Whether a head is written in exactly this letter case.
    pub fn has_exact(&self, phrase: &str) -> bool {
        let Some(Found::Node(node)) = self.find(phrase) else { return false };
        self.dictionary_lines(node).next().is_some() || self.spellings(node).has_exactly(phrase)
    }

    pub(crate) fn find(&self, phrase: &str) -> Option<Found> {
        let first = Cursor::default().step(phrase).filter(|first| first.token.word_start == 0)?;
        let Match { found, last } = self.longest_match(phrase, first, &mut Scratch::default())?;
        (last.token.word_end == phrase.len()).then_some(found)
    }

    pub(crate) fn longest_match(&self, text: &str, first: Step, scratch: &mut Scratch) -> Option<Match> {
        let listed = if self.has_affixes() {
            self.longest_or_suffix(text, first, scratch)
        } else {
            self.longest_in_tree(text, first, scratch)
        };
        if self.layout.is_cedict
            && let Some(last) = self.index.longest_pinyin(&self.source, text, first)
            && listed.is_none_or(|listed| last.token.end > listed.last.token.end)
        {
            return Some(Match { found: Found::Pinyin, last });
        }
        listed
    }

    /// What is left of a word is first of all a suffix. A word of its own can be one only if no space is before it.
    fn longest_or_suffix(&self, text: &str, first: Step, scratch: &mut Scratch) -> Option<Match> {
        let suffix = || Some(cut_short(text, first, self.first_suffix(text, first.token)?));
        let before = text[..first.token.start].chars().next_back().map_or(Class::Space, class);
        let is_elided = text[first.token.start..first.token.word_start].ends_with(is_apostrophe);
        match before {
            Class::Space if !is_elided => self.longest_in_tree(text, first, scratch),
            Class::Space | Class::Punctuation => self.longest_in_tree(text, first, scratch).or_else(suffix),
            _ => suffix().or_else(|| self.longest_in_tree(text, first, scratch)),
        }
    }

    fn longest_in_tree(&self, text: &str, first: Step, scratch: &mut Scratch) -> Option<Match> {
        let (mut longest, mut parent, mut last) = (None, None, first);
        let (mut reach, mut crosses_boundary) = (usize::MAX, false);
        for length in 1.. {
            let word = self.tree.word(last.token.word(text), Part::Whole, &mut scratch.key);
            let node = word.and_then(|word| self.tree.child(parent, word));
            if let Some(node) = node
                && self.is_head(node, &text[first.token.word_start..last.token.word_end])
                && (!crosses_boundary || covers_whole_groups(text, first.token, last.token))
            {
                longest = Some(Match { found: Found::Node(node), last });
            } else if self.has_affixes()
                && let Some(cut) = self.stem_or_prefix(parent, text, last.token)
            {
                longest = Some(cut_short(text, last, cut));
            }
            if !node.is_some_and(|node| self.tree.has_children(node)) {
                break;
            }
            if length == LONGEST_SHORT_PHRASE {
                reach = self.long_phrases.reach(&self.tree, text, first, &mut scratch.window);
            }
            let Some(next) = last.joined(text).filter(|_| length < reach) else { break };
            crosses_boundary |= is_typed_boundary(text, last.token, next.token);
            (parent, last) = (node, next);
        }
        longest
    }

    fn is_head(&self, node: Node, phrase: &str) -> bool {
        if self.first_head(node).is_none() {
            return false;
        }
        let may_differ_in_dots = self.has_dotless_i || (!phrase.is_ascii() && phrase.contains('ı'));
        let minds_dots = may_differ_in_dots && self.tree.ignoring() != Ignoring::Accents;
        !minds_dots || self.spellings(node).has_in_some_case(phrase) || !phrase.contains(['ı', 'i', 'İ'])
    }
}

fn cut_short(text: &str, step: Step, cut: Cut) -> Match {
    Match { found: Found::Node(cut.node), last: step.ending_at(text, cut.end) }
}

/// A space in a script that needs none was typed to say where a word ends.
pub(super) fn is_typed_boundary(text: &str, before: Token, after: Token) -> bool {
    before.end < after.start
        && before.unspaced_script(text).is_some()
        && after.unspaced_script(text).is_some()
        && text[before.end..after.start].contains(char::is_whitespace)
}

pub(crate) fn covers_whole_groups(text: &str, first: Token, last: Token) -> bool {
    let before = text[..first.word_start].trim_end_matches(|character| class(character) == Class::Mark);
    !before.ends_with(is_unspaced) && !text[last.word_end..].starts_with(is_unspaced)
}
