//! What a glossary holds.

use super::forms::Forms;
use super::long_phrases::LongPhrases;
use super::spellings::Spellings;
use super::tree::{Node, Tree};
use crate::cedict::Index;
use crate::glossing::senses::Pool;
use crate::list::Layout;
use crate::script::fold::Ignoring;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

/// In place of a head's number, where there is none.
pub(super) const NO_HEAD: u32 = u32::MAX;

/// About as much of the file makes one more node. With room made at the start, the tree need not be moved as it grows.
const CEDICT_BYTES_PER_PHRASE: usize = 32;

/// The heads of one node, as a linked list.
#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub(super) first: u32,
    pub(super) last: u32,
}

/// One head of one row.
pub(super) struct Head {
    /// The next head of the same node.
    pub(super) next: u32,
    pub(super) entry: Entry,
}

pub(super) enum Entry {
    /// The head is a place in `Glossary::texts`.
    Listed { head: Range<usize>, meaning: Meaning, is_reading: bool },
    /// The place of a CC-CEDICT line in the source.
    Dictionary { line: Range<usize>, is_traditional: bool },
}

/// What a row says of its heads, as places in `Glossary::texts`.
#[derive(Clone)]
pub(super) struct Meaning {
    /// One a line.
    pub(super) senses: Range<usize>,
    pub(super) reading: Range<usize>,
}

/// Where in the glossary a phrase was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    Node(Node),
    Pinyin,
    /// It has no entry, but looks like a name.
    Name(NameKind),
    /// It has no entry, but is a number in Han characters.
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameKind {
    /// A surname, and any given name.
    Chinese,
    /// 小 or 老, and a surname.
    Familiar,
    Foreign,
    /// One word in pinyin: a given name, or the 莫愁 of 莫愁湖.
    Single,
}

/// A glossary that is ready for look-up. A [`Loader`](super::Loader) makes one.
pub struct Glossary {
    pub(super) source: Rc<str>,
    pub(super) layout: Layout,
    pub(super) problems: Vec<String>,
    pub(super) entries: usize,
    /// All listed heads and senses, in one buffer so that a large glossary is quick to make and to drop.
    pub(super) texts: String,
    pub(super) heads: Vec<Head>,
    pub(super) tree: Tree,
    /// By node.
    pub(super) chains: Vec<Chain>,
    pub(super) long_phrases: LongPhrases,
    pub(super) has_dotless_i: bool,
    /// Whether `CL:本`, which names the classifier that goes with a noun, counts among its senses.
    pub(super) lists_classifiers: bool,
    pub(super) index: Index,
    pub(super) forms: Forms,
    /// The senses that the list's `#chosen` lines name, by the key of their words.
    pub(super) chosen: BTreeMap<String, String>,
    /// These two are worked out when a text first asks for them.
    pub(super) spellings: RefCell<FxHashMap<Node, Rc<Spellings>>>,
    pub(super) pools: RefCell<FxHashMap<Box<str>, Gathered>>,
}

/// The senses of a phrase, as it was last found.
pub(super) struct Gathered {
    pub(super) found: Found,
    pub(super) pool: Arc<Pool>,
}

impl Glossary {
    pub(super) fn empty(source: Rc<str>, layout: Layout) -> Self {
        let ignore_accents = layout.options().ignore_accents;
        let mut tree = Tree::new(if ignore_accents { Ignoring::Accents } else { Ignoring::AnyCase });
        if layout.is_cedict {
            tree.reserve_phrases(source.len() / CEDICT_BYTES_PER_PHRASE);
        }
        Self {
            source,
            layout,
            problems: Vec::new(),
            entries: 0,
            texts: String::new(),
            heads: Vec::new(),
            tree,
            chains: Vec::new(),
            long_phrases: LongPhrases::default(),
            has_dotless_i: false,
            lists_classifiers: true,
            index: Index::new(ignore_accents),
            forms: Forms::default(),
            chosen: BTreeMap::new(),
            spellings: RefCell::default(),
            pools: RefCell::default(),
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

    /// How many rows became entries.
    pub fn entries(&self) -> usize {
        self.entries
    }

    /// The lines that were skipped or look wrong, each named by its number and cause.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    pub(crate) fn chosen(&self) -> &BTreeMap<String, String> {
        &self.chosen
    }

    pub(crate) fn head_count(&self) -> usize {
        self.heads.len()
    }

    /// Whether the head of this number only says how another head of its row is pronounced.
    pub(crate) fn is_reading(&self, number: usize) -> bool {
        matches!(self.heads[number].entry, Entry::Listed { is_reading: true, .. })
    }

    pub(super) fn first_head(&self, node: Node) -> Option<&Head> {
        self.heads.get(self.chains.get(node as usize)?.first as usize)
    }

    pub(super) fn heads_of(&self, node: Node) -> impl Iterator<Item = &Head> {
        std::iter::successors(self.first_head(node), |head| self.heads.get(head.next as usize))
    }
}
