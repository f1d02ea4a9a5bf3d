//! Choosing among heads that differ only in case or accents.

use crate::glossing::senses::{Pool, Sense};
use crate::script::fold::{Ignoring, phrase_key};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::sync::Arc;

/// From the closest likeness to the loosest.
const LIKENESSES: [Ignoring; 3] = [Ignoring::Forms, Ignoring::TurkishCase, Ignoring::Case];

/// The heads of one node, in the order of their first lines.
#[derive(Default)]
pub(super) struct Spellings {
    spellings: Vec<Spelling>,
    groups: FxHashMap<(Ignoring, String), Group>,
    all: Group,
    has_dotless_i: bool,
}

/// A head, with the senses of all its repeats.
struct Spelling {
    head: String,
    senses: Vec<Sense>,
}

/// Spellings that are alike in some way.
#[derive(Default)]
struct Group {
    members: Vec<usize>,
    pool: OnceCell<Arc<Pool>>,
}

impl Spellings {
    /// Takes a head, its senses with one on each line, and its reading.
    pub(super) fn add(&mut self, head: &str, senses: &str, reading: &str) {
        let is_like_last = self.spellings.last().is_some_and(|last| last.head == head);
        let index = if is_like_last { self.spellings.len() - 1 } else { self.index_of(head) };
        let sense = |gloss: &str| Sense { gloss: gloss.into(), reading: reading.into() };
        self.spellings[index].senses.extend(senses.split('\n').map(sense));
    }

    fn index_of(&mut self, head: &str) -> usize {
        if let Some(repeats) = self.group(head, Ignoring::Forms) {
            return repeats.members[0];
        }
        let index = self.spellings.len();
        self.spellings.push(Spelling { head: head.into(), senses: Vec::new() });
        self.has_dotless_i |= head.contains('ı');
        self.all.members.push(index);
        for ignoring in LIKENESSES {
            self.groups.entry((ignoring, phrase_key(head, ignoring))).or_default().members.push(index);
        }
        index
    }

    fn group(&self, phrase: &str, ignoring: Ignoring) -> Option<&Group> {
        self.groups.get(&(ignoring, phrase_key(phrase, ignoring)))
    }

    fn closest(&self, phrase: &str) -> Option<&Group> {
        let is_turkish = self.has_dotless_i || phrase.contains('ı');
        let mut likenesses = LIKENESSES.into_iter().filter(|&ignoring| is_turkish || ignoring != Ignoring::TurkishCase);
        likenesses.find_map(|ignoring| self.group(phrase, ignoring))
    }

    /// Whether some head differs from the phrase in no more than case. `kır` and `kir` share a node, but differ in more.
    pub(super) fn has_in_some_case(&self, phrase: &str) -> bool {
        self.closest(phrase).is_some()
    }

    pub(super) fn has_exactly(&self, phrase: &str) -> bool {
        self.group(phrase, Ignoring::Forms).is_some()
    }

    /// The senses of the heads that are spelt most like the phrase.
    pub(super) fn senses(&self, phrase: &str) -> Arc<Pool> {
        let group = self.closest(phrase).unwrap_or(&self.all);
        let senses = group.members.iter().flat_map(|&index| &self.spellings[index].senses);
        Arc::clone(group.pool.get_or_init(|| Pool::new(senses.cloned().collect())))
    }

    /// The head that the last of those senses is under.
    pub(super) fn last_head(&self, phrase: &str) -> Option<&str> {
        let group = self.closest(phrase).unwrap_or(&self.all);
        Some(&self.spellings[*group.members.last()?].head)
    }
}
