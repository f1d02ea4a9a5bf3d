//! Finding every phrase that starts at a word, for a dictionary to choose among.

use super::contents::{Found, Glossary};
use super::matching::{covers_whole_groups, is_typed_boundary};
use super::tree::{Node, Part};
use crate::cedict;
use crate::glossing::cursor::Step;

impl Glossary {
    pub(crate) fn node_count(&self) -> usize {
        self.tree.node_count()
    }

    /// The node of one word, if any head has it.
    pub(crate) fn word(&self, word: &str, buffer: &mut String) -> Option<Node> {
        self.tree.word(word, Part::Whole, buffer)
    }

    /// The heads that these tokens start with, each with its number of tokens. `words` has the tokens' nodes.
    pub(crate) fn phrases_at(
        &self,
        text: &str,
        steps: &[Step],
        words: &[Option<Node>],
    ) -> impl Iterator<Item = (usize, Node)> {
        let nodes = words.iter().scan(None, |parent, word| {
            if parent.is_some_and(|parent| !self.tree.has_children(parent)) {
                return None;
            }
            *parent = self.tree.child(*parent, (*word)?);
            *parent
        });
        (1..).zip(nodes).filter(move |&(length, node)| {
            let crosses_boundary =
                || steps[..length].windows(2).any(|pair| is_typed_boundary(text, pair[0].token, pair[1].token));
            self.first_head(node).is_some()
                && (!crosses_boundary() || covers_whole_groups(text, steps[0].token, steps[length - 1].token))
        })
    }

    /// The node of a simplified word, and those of its traditional forms.
    pub(crate) fn nodes_of_all_forms(&self, word: &str) -> impl Iterator<Item = Node> {
        let node = self.node_of(word);
        let others = self.dictionary_entries(node).filter(move |entry| entry.traditional != word);
        node.into_iter().chain(others.filter_map(|entry| self.node_of(entry.traditional)))
    }

    pub(super) fn node_of(&self, phrase: &str) -> Option<Node> {
        match self.find(phrase)? {
            Found::Node(node) => Some(node),
            Found::Pinyin | Found::Name(_) | Found::Number => None,
        }
    }

    pub(super) fn dictionary_entries(&self, node: Option<Node>) -> impl Iterator<Item = cedict::Entry<'_>> {
        let lines = node.into_iter().flat_map(|node| self.dictionary_lines(node));
        lines.filter_map(|line| cedict::Entry::parse(&self.source[line]))
    }
}
