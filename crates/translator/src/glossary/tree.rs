//! The heads as a tree of phrases, in which a node's children are the phrases that are one word longer.

use crate::script::fold::{Ignoring, word_key};
use crate::script::word_table::WordTable;
use rustc_hash::FxHashMap;

/// A node's number. That of a single word also stands for the word.
pub(crate) type Node = u32;

/// How much of a word in the text a word of a head stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Whole,
    Prefix,
    Suffix,
}

pub(super) struct Tree {
    ignoring: Ignoring,
    words: WordTable,
    /// By parent and word.
    children: FxHashMap<(Node, Node), Node>,
    has_children: Vec<bool>,
    /// In characters; 0 if no head is a prefix or a suffix.
    longest_affix: usize,
}

impl Tree {
    pub(super) fn new(ignoring: Ignoring) -> Self {
        let (words, children) = Default::default();
        Self { ignoring, words, children, has_children: Vec::new(), longest_affix: 0 }
    }

    pub(super) fn ignoring(&self) -> Ignoring {
        self.ignoring
    }

    pub(super) fn reserve_phrases(&mut self, phrases: usize) {
        self.children.reserve(phrases);
    }

    pub(super) fn node_count(&self) -> usize {
        self.has_children.len()
    }

    pub(super) fn has_children(&self, node: Node) -> bool {
        self.has_children[node as usize]
    }

    pub(super) fn longest_affix(&self) -> usize {
        self.longest_affix
    }

    pub(super) fn word(&self, word: &str, part: Part, buffer: &mut String) -> Option<Node> {
        self.words.get(self.key(word, part, buffer))
    }

    /// The phrase that is `parent` and then `word`. With no parent, that is the word.
    pub(super) fn child(&self, parent: Option<Node>, word: Node) -> Option<Node> {
        parent.map_or(Some(word), |parent| self.children.get(&(parent, word)).copied())
    }

    pub(super) fn insert_word(&mut self, word: &str, part: Part, buffer: &mut String) -> Node {
        if part != Part::Whole {
            self.longest_affix = self.longest_affix.max(word.chars().count());
        }
        let key = self.key(word, part, buffer);
        self.words.get(key).unwrap_or_else(|| {
            let node = new_node(&mut self.has_children);
            self.words.insert(key, node);
            node
        })
    }

    pub(super) fn insert_child(&mut self, parent: Option<Node>, word: Node) -> Node {
        let Some(parent) = parent else { return word };
        self.has_children[parent as usize] = true;
        *self.children.entry((parent, word)).or_insert_with(|| new_node(&mut self.has_children))
    }

    /// An affix is marked by a sign that no word holds.
    fn key<'a>(&self, word: &'a str, part: Part, buffer: &'a mut String) -> &'a str {
        *buffer = match part {
            Part::Whole => return word_key(word, self.ignoring, buffer),
            Part::Prefix => [word_key(word, self.ignoring, buffer), "~"].concat(),
            Part::Suffix => ["~", word_key(word, self.ignoring, buffer)].concat(),
        };
        buffer
    }
}

fn new_node(has_children: &mut Vec<bool>) -> Node {
    has_children.push(false);
    has_children.len() as Node - 1
}
