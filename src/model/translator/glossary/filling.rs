//! Putting entries into the tree of phrases.

use super::{Glossary, Head, NONE, Node, edge};
use crate::model::translator::{Tokens, cedict};
use std::borrow::Cow;
use std::ops::Range;

impl Glossary {
    /// Adds the heads that can ever match, and counts them.
    pub(super) fn add_entry(&mut self, heads: &[Cow<str>], senses: &str) -> usize {
        let senses = self.pooled(senses);
        let mut added = 0;
        for head in heads {
            let text = self.pooled(head);
            added += usize::from(self.link(head, text, senses.clone()));
        }
        self.entries += usize::from(added > 0);
        added
    }

    pub(super) fn add_dictionary_entry(&mut self, entry: &cedict::Entry, line: Range<usize>) {
        self.link(entry.simplified, 0..0, line.clone());
        if entry.traditional != entry.simplified {
            self.link(entry.traditional, 0..0, line.clone());
        }
        self.dictionary.add(entry, line);
        self.entries += 1;
    }

    fn pooled(&mut self, text: &str) -> Range<usize> {
        self.pool.push_str(text);
        self.pool.len() - text.len()..self.pool.len()
    }

    fn link(&mut self, head: &str, text: Range<usize>, senses: Range<usize>) -> bool {
        let Some(node) = self.insert_phrase(head) else { return false };
        let (node, index) = (&mut self.nodes[node as usize], self.heads.len() as u32);
        match self.heads.get_mut(node.last_head as usize) {
            Some(last) => last.next = index,
            None => node.first_head = index,
        }
        node.last_head = index;
        self.heads.push(Head { next: NONE, text, senses });
        true
    }

    fn insert_phrase(&mut self, head: &str) -> Option<u32> {
        let new_node = |nodes: &mut Vec<Node>| {
            nodes.push(Node { first_head: NONE, last_head: NONE, has_children: false });
            nodes.len() as u32 - 1
        };
        let (mut node, mut buffer) = (None, String::new());
        for token in Tokens::of(head) {
            if (token.start, token.end) != (token.word_start, token.word_end) {
                return None;
            }
            let key = self.folder.word(token.word(head), self.ignoring, &mut buffer);
            let word = self.words.get(key).unwrap_or_else(|| {
                let word = new_node(&mut self.nodes);
                self.words.insert(key, word);
                word
            });
            node = Some(node.map_or(word, |parent: u32| {
                self.nodes[parent as usize].has_children = true;
                *self.children.entry(edge(parent, word)).or_insert_with(|| new_node(&mut self.nodes))
            }));
        }
        node
    }
}
