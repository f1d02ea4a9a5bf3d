//! A hash table of words that stays quick at a million.

use hashbrown::HashTable;
use rustc_hash::FxHasher;
use std::hash::Hasher;
use std::ops::Range;

const SHARDS: usize = 128;
const COMMON_HAN: Range<usize> = 0x4E00..0xA000;

/// A number for each word.
///
/// A map of boxed strings would stall the page at a million words: it reads every key again when it grows, and frees
/// each by itself. Here the words share one buffer, each entry keeps its hash, and the table grows a shard at a time.
pub(crate) struct WordTable {
    letters: String,
    shards: Box<[HashTable<Entry>; SHARDS]>,
    /// Single Han characters are most of what Chinese asks for, and need no hash. It is empty until there is one.
    by_han: Vec<Option<u32>>,
}

struct Entry {
    hash: u32,
    start: u32,
    end: u32,
    number: u32,
}

/// Its place among the common Han characters, if the word is one of them.
fn han_index(word: &str) -> Option<usize> {
    let character = word.chars().next().filter(|first| first.len_utf8() == word.len())?;
    COMMON_HAN.contains(&(character as usize)).then(|| character as usize - COMMON_HAN.start)
}

fn hash_of(word: &str) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(word.as_bytes());
    hasher.finish() as u32
}

/// The table takes bits from both ends of a hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// So the shard is chosen by bits from the middle.
fn shard_of(hash: u32) -> usize {
    (hash >> 18) as usize % SHARDS
}

impl Default for WordTable {
    fn default() -> Self {
        Self { letters: String::new(), shards: Box::new(std::array::from_fn(|_| HashTable::new())), by_han: Vec::new() }
    }
}

impl WordTable {
    pub(crate) fn get(&self, word: &str) -> Option<u32> {
        if let Some(index) = han_index(word) {
            return *self.by_han.get(index)?;
        }
        let (hash, letters) = (hash_of(word), self.letters.as_bytes());
        let is_it =
            |entry: &Entry| entry.hash == hash && &letters[entry.start as usize..entry.end as usize] == word.as_bytes();
        self.shards[shard_of(hash)].find(widened(hash), is_it).map(|entry| entry.number)
    }

    /// The word must be new.
    pub(crate) fn insert(&mut self, word: &str, number: u32) {
        if let Some(index) = han_index(word) {
            self.by_han.resize(COMMON_HAN.len(), None);
            self.by_han[index] = Some(number);
            return;
        }
        let (hash, start) = (hash_of(word), self.letters.len() as u32);
        self.letters.push_str(word);
        let entry = Entry { hash, start, end: self.letters.len() as u32, number };
        self.shards[shard_of(hash)].insert_unique(widened(hash), entry, |entry| widened(entry.hash));
    }
}
