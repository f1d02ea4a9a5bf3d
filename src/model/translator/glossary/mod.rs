mod filling;
mod loader;

pub use loader::Loader;

use super::cedict::{self, Dictionary};
use super::fold::{Folder, Ignoring};
use super::word_table::WordTable;
use super::{Layout, Options, Senses, Token, Tokens};
use crate::model::Resumable;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

const NONE: u32 = u32::MAX;

/// A word or phrase in a tree of phrases: its children are the phrases that are one word longer.
#[derive(Clone, Copy)]
struct Node {
    first_head: u32,
    last_head: u32,
    has_children: bool,
}

/// One head of one line, linked to the next head of the same node.
struct Head {
    next: u32,
    text: Range<usize>,
    /// In the pool; or, where `text` is empty, the entry's line in a CC-CEDICT source.
    senses: Range<usize>,
}

/// Where in the glossary a phrase was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Found {
    Node(u32),
    Pinyin,
}

/// A glossary that is ready for look-up. A [`Loader`] makes one.
pub struct Glossary {
    source: Rc<str>,
    problems: Vec<String>,
    pub(super) folder: Folder,
    layout: Layout,
    ignoring: Ignoring,
    entries: usize,
    pool: String,
    heads: Vec<Head>,
    nodes: Vec<Node>,
    /// The node of each single word, whose number also stands for the word in `children`.
    words: WordTable,
    children: FxHashMap<u64, u32>,
    dictionary: Dictionary,
}

fn edge(parent: u32, word: u32) -> u64 {
    u64::from(parent) << 32 | u64::from(word)
}

impl Glossary {
    /// Reads a glossary at one go, detecting its layout.
    pub fn parse(source: &str) -> Rc<Self> {
        let loader = Loader::reading(source.into(), &Options::default()).finish();
        loader.glossary().expect("a finished loader has a glossary")
    }

    fn empty(source: Rc<str>, layout: Layout, ignore_accents: bool) -> Self {
        Self {
            source,
            problems: Vec::new(),
            folder: Folder,
            layout,
            ignoring: if ignore_accents { Ignoring::Accents } else { Ignoring::Case },
            entries: 0,
            pool: String::new(),
            heads: Vec::new(),
            nodes: Vec::new(),
            words: WordTable::default(),
            children: FxHashMap::default(),
            dictionary: Dictionary::new(ignore_accents),
        }
    }

    /// The text that it was read from.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// How it was read.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How many lines became entries.
    pub fn entries(&self) -> usize {
        self.entries
    }

    /// The lines that were skipped or look wrong, each named by its number and cause.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// The senses of exactly this word or phrase.
    pub fn look_up(&self, phrase: &str) -> Option<Senses<'_>> {
        let mut tokens = Tokens::default();
        let first = tokens.next(phrase).filter(|first| first.word_start == 0)?;
        let (found, last, _) = self.longest_match(phrase, first, tokens, &mut String::new())?;
        (last.word_end == phrase.len()).then(|| self.senses(found, phrase))
    }

    /// Whether a head is written in exactly this letter case.
    pub(crate) fn has_exact(&self, phrase: &str) -> bool {
        let key = self.folder.phrase(phrase, Ignoring::Forms);
        let mut tokens = Tokens::default();
        let found = tokens.next(phrase).and_then(|first| self.longest_match(phrase, first, tokens, &mut String::new()));
        matches!(found, Some((Found::Node(node), ..))
            if self.heads_of(node).any(|head| head.text.is_empty() || self.key_of(head, Ignoring::Forms) == key))
    }

    /// The longest phrase that starts with `first`: where it is, its last token, and the place after that.
    pub(super) fn longest_match(
        &self,
        text: &str,
        first: Token,
        after_first: Tokens,
        buffer: &mut String,
    ) -> Option<(Found, Token, Tokens)> {
        let mut word_of = |token: Token| self.words.get(self.folder.word(token.word(text), self.ignoring, buffer));
        let (mut longest, mut last, mut tokens) = (None, first, after_first);
        let mut reached = word_of(first);
        while let Some(node) = reached {
            let Node { first_head, has_children, .. } = self.nodes[node as usize];
            if first_head != NONE {
                longest = Some((Found::Node(node), last, tokens));
            }
            let Some(next) = has_children.then(|| tokens.next(text)).flatten().filter(|&next| last.joins(next)) else {
                break;
            };
            reached = word_of(next).and_then(|word| self.children.get(&edge(node, word)).copied());
            last = next;
        }
        if self.layout.is_cedict
            && let Some((last, tokens)) =
                self.dictionary.longest_pinyin(&self.source, &self.folder, text, first, after_first)
            && longest.is_none_or(|(_, known, _)| last.end > known.end)
        {
            return Some((Found::Pinyin, last, tokens));
        }
        longest
    }

    fn heads_of(&self, node: u32) -> impl Iterator<Item = &Head> {
        let first = self.heads.get(self.nodes[node as usize].first_head as usize);
        std::iter::successors(first, |head| self.heads.get(head.next as usize))
    }

    fn key_of(&self, head: &Head, ignoring: Ignoring) -> String {
        self.folder.phrase(&self.pool[head.text.clone()], ignoring)
    }

    pub(super) fn senses(&self, found: Found, phrase: &str) -> Senses<'_> {
        let Found::Node(node) = found else {
            return Senses { lines: self.dictionary.senses_of_pinyin(&self.source, &self.folder, phrase).into() };
        };
        let first = &self.heads[self.nodes[node as usize].first_head as usize];
        if first.next == NONE && !first.text.is_empty() {
            return Senses { lines: self.pool[first.senses.clone()].into() };
        }
        let (from_dictionary, listed): (Vec<&Head>, Vec<&Head>) =
            self.heads_of(node).partition(|head| head.text.is_empty());
        let mut parts: Vec<Cow<str>> =
            self.closest(listed, phrase).map(|head| self.pool[head.senses.clone()].into()).collect();
        if !from_dictionary.is_empty() {
            let lines = from_dictionary.iter().map(|head| head.senses.clone());
            parts.push(self.dictionary.senses_of_characters(&self.source, phrase, lines.collect()).into());
        }
        Senses { lines: parts.join("\n").into() }
    }

    /// The heads that are spelt most like the phrase, with repeats of a head moved up to its first line.
    fn closest<'a>(&self, mut heads: Vec<&'a Head>, phrase: &str) -> impl Iterator<Item = &'a Head> + use<'a> {
        for ignoring in [Ignoring::Forms, Ignoring::Case] {
            let key = if heads.len() > 1 { self.folder.phrase(phrase, ignoring) } else { break };
            let alike: Vec<&Head> = heads.iter().copied().filter(|head| self.key_of(head, ignoring) == key).collect();
            if !alike.is_empty() {
                heads = alike;
                break;
            }
        }
        let mut spellings: Vec<(String, Vec<&Head>)> = Vec::new();
        for head in heads {
            let key = self.key_of(head, Ignoring::Forms);
            match spellings.iter_mut().find(|(known, _)| *known == key) {
                Some((_, repeats)) => repeats.push(head),
                None => spellings.push((key, vec![head])),
            }
        }
        spellings.into_iter().flat_map(|(_, repeats)| repeats)
    }

    /// The heads in file order, for writing out: a listed one with its own senses, a dictionary's once with all.
    pub(super) fn rows(&self, from: usize) -> impl Iterator<Item = Option<(&str, Senses<'_>)>> {
        self.heads.iter().enumerate().skip(from).map(|(index, head)| {
            if !head.text.is_empty() {
                return Some((&self.pool[head.text.clone()], Senses { lines: self.pool[head.senses.clone()].into() }));
            }
            let entry = cedict::Entry::parse(&self.source[head.senses.clone()])?;
            let is_second_head =
                index > 0 && self.heads[index - 1].text.is_empty() && self.heads[index - 1].senses == head.senses;
            let text = if is_second_head { entry.traditional } else { entry.simplified };
            (head.next == NONE).then(|| Some((text, self.look_up(text)?)))?
        })
    }

    pub(super) fn head_count(&self) -> usize {
        self.heads.len()
    }
}
