//! Finding the entry of a word that stands in another form, with no table for any language.
//!
//! A word belongs to the entry with which it shares the longest beginning, accents aside. The list's own forms count as
//! entries, and an article does not count at all.

use super::contents::{Entry as HeadEntry, Found, Glossary, Head};
use super::tree::Node;
use crate::glossing::word::{Entry, Source};
use crate::script::characters::{is_apostrophe, is_hyphen, is_unspaced};
use crate::script::fold::{Ignoring, word_key};
use rustc_hash::FxHashMap;

/// In letters. The shared beginning must also be more than half the word.
const SHORTEST_STEM: usize = 3;
const LONGEST_ENDING_OF_ENTRY: usize = 2;
const LONGEST_ENDING_OF_WORD: usize = 4;
const LONGEST_ARTICLE: usize = 4;
/// Before a word, `=` and its entry. With no entry, the line says that the word is a form of none.
const MARK: &str = "#form ";

#[derive(Default)]
pub(crate) struct Forms {
    stems: FxHashMap<String, Stem>,
    /// The head that the teacher has named for a word, by the word's key.
    named: FxHashMap<String, String>,
}

#[derive(Clone, Copy)]
struct Stem {
    node: Node,
    /// The letters of the entry that follow it.
    ending: usize,
}

/// The list with a line which says that the word is a form of this head, or of none.
pub fn with_form(list: &str, word: &str, head: Option<&str>) -> String {
    let line_end = if list.is_empty() || list.ends_with('\n') { "" } else { "\n" };
    format!("{list}{line_end}{MARK}{word} = {}\n", head.unwrap_or_default())
}

fn key(word: &str, ignoring: Ignoring) -> String {
    word_key(word.trim(), ignoring, &mut String::new()).into()
}

/// In a very short word an accent makes another word: `él` is not `el`.
fn loose_key(word: &str) -> String {
    key(word, if word.chars().count() < SHORTEST_STEM { Ignoring::Case } else { Ignoring::Accents })
}

/// The key and its beginnings, each with the number of letters that it leaves out.
fn beginnings(key: &str, longest_ending: usize) -> impl Iterator<Item = (usize, &str)> {
    let shorter = key.char_indices().rev().take(key.chars().count().saturating_sub(SHORTEST_STEM).min(longest_ending));
    [key].into_iter().chain(shorter.map(|(end, _)| &key[..end])).enumerate()
}

/// A short word before a longer one is taken for an article: `der Vogel`, `l'eau`, `sich freuen`.
fn without_article(phrase: &str) -> &str {
    let is_article =
        |(first, rest): &(&str, &str)| first.chars().count() <= LONGEST_ARTICLE.min(rest.chars().count() + 1);
    phrase
        .split_once(|next: char| next == ' ' || is_apostrophe(next))
        .filter(is_article)
        .map_or(phrase, |(_, rest)| rest)
}

impl Forms {
    /// Takes a head, or a further form of it that the list gives: `portāre`, `die Tage`, or an ending such as `-n`.
    pub(super) fn add(&mut self, head: &str, form: &str, node: Node) {
        let word = match form.split_once(is_hyphen).filter(|(before, _)| !before.contains(char::is_alphabetic)) {
            Some(_) if form == head => return,
            Some((_, ending)) => {
                without_article(head).to_owned() + ending.trim_matches(|sign: char| !sign.is_alphabetic())
            }
            None => without_article(form).to_owned(),
        };
        if word.contains(|letter: char| letter == ' ' || is_unspaced(letter)) {
            return;
        }
        for (ending, beginning) in beginnings(&loose_key(&word), LONGEST_ENDING_OF_ENTRY) {
            let stem = self.stems.entry(beginning.into()).or_insert(Stem { node, ending });
            if ending < stem.ending {
                *stem = Stem { node, ending };
            }
        }
    }

    /// Any other comment is passed over. A later line outranks an earlier one.
    pub(super) fn read_comment(&mut self, line: &str) {
        if let Some((word, head)) = line.strip_prefix(MARK).and_then(|rest| rest.split_once('=')) {
            self.named.insert(key(word, Ignoring::Case), head.trim().trim_end_matches([',', ';', '\t']).into());
        }
    }

    fn likeliest(&self, word: &str) -> Option<Node> {
        let key = loose_key(word);
        let letters = key.chars().count();
        let mut stems = beginnings(&key, LONGEST_ENDING_OF_WORD).filter(|(ending, _)| 2 * ending < letters);
        stems.find_map(|(_, beginning)| self.stems.get(beginning)).map(|stem| stem.node)
    }
}

impl Glossary {
    /// The head that these words stand for, as the list spells it. Its article need not be typed.
    pub fn head_like(&self, words: &str) -> Option<String> {
        self.listed_head(self.find(words).or_else(|| Some(self.entry_of_form(words)?.found))?, words)
    }

    /// The entry of kana that touch other letters. If they only spell an entry's reading, they may be a piece of
    /// another word, as いま is of います.
    pub(crate) fn entry_of_piece(&self, kana: &str, found: Found) -> Option<Entry> {
        match self.word_read_as(found) {
            None => Some(Entry { source: Source::Glossary, found }),
            Some(_) => self.named_entry(kana).unwrap_or(Some(Entry { source: Source::Guess, found })),
        }
    }

    /// The word whose reading this is, unless it is also a word by itself.
    pub(crate) fn word_read_as(&self, found: Found) -> Option<&str> {
        let Found::Node(node) = found else { return None };
        let is_reading = |head: &Head| matches!(head.entry, HeadEntry::Listed { is_reading: true, .. });
        let number = self.chains.get(node as usize).filter(|_| self.heads_of(node).all(is_reading))?.first as usize;
        let senses = |number: usize| match &self.heads.get(number)?.entry {
            HeadEntry::Listed { meaning, .. } => Some(&meaning.senses),
            HeadEntry::Dictionary { .. } => None,
        };
        let is_in_row = |other: &usize| senses(*other).is_some() && senses(*other) == senses(number);
        let row = (0..number).rev().take_while(is_in_row).chain((number..).take_while(is_in_row));
        Some(self.numbered_head(row.filter(|&other| !self.is_reading(other)).min()?)?.0)
    }

    /// What the teacher has said of the word, which may be that it has no entry.
    fn named_entry(&self, word: &str) -> Option<Option<Entry>> {
        let head = self.forms.named.get(&key(word, Ignoring::Case))?;
        Some(self.find(head).map(|found| Entry { source: Source::Glossary, found }))
    }

    /// The entry of a word that has none as it is spelt.
    pub(crate) fn entry_of_form(&self, word: &str) -> Option<Entry> {
        let Forms { stems, named } = &self.forms;
        if stems.is_empty() && named.is_empty() {
            return None;
        }
        if let Some(named) = self.named_entry(word) {
            return named;
        }
        let node = self.forms.likeliest(word).or_else(|| self.forms.likeliest(without_article(word)))?;
        Some(Entry { source: Source::Guess, found: Found::Node(node) })
    }
}
