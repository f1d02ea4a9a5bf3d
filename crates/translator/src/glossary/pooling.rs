//! Gathering the senses of a phrase from all the entries that it has.

use super::contents::{Entry, Found, Gathered, Glossary, Head, Meaning, NO_HEAD};
use super::spellings::Spellings;
use super::tree::Node;
use crate::cedict::{self, Candidate, Ranking, situated_senses};
use crate::glossing::senses::{Pool, Sense, Senses};
use crate::list::Spelt;
use base::text::is_han;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

/// Senses beyond this size are pooled, since reading through them for every word would take too long.
const MOST_LENT_BYTES: usize = 500;
const MOST_REMEMBERED: usize = 20_000;

impl Glossary {
    pub(crate) fn senses(&self, found: Found, phrase: &str) -> Senses<'_> {
        if let Found::Node(node) = found
            && let Some(Head { next: NO_HEAD, entry: Entry::Listed { meaning, .. } }) = self.first_head(node)
            && meaning.senses.len() <= MOST_LENT_BYTES
            && !self.layout.is_cedict
        {
            return self.lent(meaning);
        }
        if let Some(Gathered { pool, .. }) = self.pools.borrow().get(phrase).filter(|known| known.found == found) {
            return Senses::of_pool(Arc::clone(pool));
        }
        let pool = self.gather(found, phrase);
        let mut pools = self.pools.borrow_mut();
        if pools.len() == MOST_REMEMBERED {
            pools.clear();
        }
        pools.insert(phrase.into(), Gathered { found, pool: Arc::clone(&pool) });
        Senses::of_pool(pool)
    }

    /// Whether the entry says how the phrase is read, and not what it means.
    pub(crate) fn only_reads(&self, found: Found, phrase: &str) -> bool {
        let is_other_form = |sense: &str| sense.len() == phrase.len() && sense.chars().all(is_han);
        let is_pinyin = |sense: &str| Spelt::of(sense).is_some_and(|spelt| spelt.is_pinyin());
        self.layout.lacks_english
            && self.senses(found, phrase).iter().all(|sense| is_pinyin(sense) || is_other_form(sense))
    }

    fn lent(&self, meaning: &Meaning) -> Senses<'_> {
        Senses::of_lines(&self.texts[meaning.senses.clone()], &self.texts[meaning.reading.clone()])
    }

    /// Listed senses come before a dictionary's.
    fn gather(&self, found: Found, phrase: &str) -> Arc<Pool> {
        let node = match found {
            Found::Node(node) => node,
            Found::Pinyin => return Pool::new(self.dictionary_senses(None, phrase)),
            Found::Name(kind) => return Pool::new(self.senses_of_name(kind, phrase)),
            Found::Number => return Pool::new(vec![self.sense_of_number(phrase)]),
        };
        let is_listed = |head: &Head| matches!(head.entry, Entry::Listed { .. });
        let listed = self.heads_of(node).any(is_listed).then(|| self.spellings(node).senses(phrase));
        match listed {
            Some(listed) if !self.layout.is_cedict => listed,
            Some(listed) => Pool::new([listed.senses(), &self.dictionary_senses(Some(node), phrase)].concat()),
            None => {
                let entries: Vec<_> = self.dictionary_entries(Some(node)).collect();
                Pool::with_situated(self.dictionary_senses(Some(node), phrase), situated_senses(&entries))
            }
        }
    }

    /// Those of the node's entries, or if it has none, of the entries that the phrase is the pinyin of.
    pub(super) fn dictionary_senses(&self, node: Option<Node>, phrase: &str) -> Vec<Sense> {
        let entries_of = |head: &str| self.dictionary_entries(self.node_of(head)).collect();
        let ranking = Ranking { index: &self.index, entries_of: &entries_of };
        let own: Vec<_> = self.dictionary_entries(node).map(|entry| Candidate { entry, is_exact: true }).collect();
        let mut senses = if own.is_empty() {
            ranking.senses(&self.index.entries_of_pinyin(&self.source, phrase), phrase.starts_with(char::is_uppercase))
        } else {
            ranking.senses(&own, false)
        };
        let is_meaning = |sense: &Sense| !sense.gloss.starts_with("CL:");
        if !self.lists_classifiers && senses.iter().any(is_meaning) {
            senses.retain(is_meaning);
        }
        senses
    }

    pub(super) fn dictionary_lines(&self, node: Node) -> impl Iterator<Item = Range<usize>> {
        self.heads_of(node).filter_map(|head| match &head.entry {
            Entry::Dictionary { line, .. } => Some(line.clone()),
            Entry::Listed { .. } => None,
        })
    }

    pub(super) fn spellings(&self, node: Node) -> Rc<Spellings> {
        let mut known = self.spellings.borrow_mut();
        Rc::clone(known.entry(node).or_insert_with(|| {
            let mut spellings = Spellings::default();
            for head in self.heads_of(node) {
                if let Entry::Listed { head, meaning, .. } = &head.entry {
                    let Meaning { senses, reading } = meaning.clone();
                    spellings.add(&self.texts[head.clone()], &self.texts[senses], &self.texts[reading]);
                }
            }
            Rc::new(spellings)
        }))
    }

    /// The phrase as the list spells it.
    pub(crate) fn listed_head(&self, found: Found, phrase: &str) -> Option<String> {
        let Found::Node(node) = found else { return None };
        self.spellings(node).last_head(phrase).map(String::from)
    }

    /// A head by its number in file order: a listed one with its own senses, a dictionary's only once and with all.
    pub(crate) fn numbered_head(&self, number: usize) -> Option<(&str, Senses<'_>)> {
        let Head { next, entry } = &self.heads[number];
        match entry {
            Entry::Listed { head, meaning, .. } => Some((&self.texts[head.clone()], self.lent(meaning))),
            Entry::Dictionary { line, is_traditional } if *next == NO_HEAD => {
                let entry = cedict::Entry::parse(&self.source[line.clone()])?;
                let head = if *is_traditional { entry.traditional } else { entry.simplified };
                Some((head, self.look_up(head)?))
            }
            Entry::Dictionary { .. } => None,
        }
    }
}
