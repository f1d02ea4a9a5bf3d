//! The senses that the commonest words usually have in running text. The dictionary lists 被 as "quilt" first.

use super::entry::Entry;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// A line for each word: its simplified form, its pinyin without spaces, and its gloss. A language model wrote them.
static USUAL: LazyLock<FxHashMap<&str, (&str, &str)>> = LazyLock::new(|| {
    let lines = include_str!("usual.txt").lines();
    lines
        .filter_map(|line| line.split_once(' '))
        .filter_map(|(word, rest)| Some((word, rest.split_once(' ')?)))
        .collect()
});

/// The word's usual gloss, if this is the entry that has it.
///
/// The table only picks from what the entry says. So it adds nothing to a dictionary that defines the word otherwise,
/// and tells 後 (after) from 后 (empress), which share their simplified form and their sound.
pub(super) fn usual_gloss(entry: &Entry) -> Option<&'static str> {
    let &(pinyin, gloss) = USUAL.get(entry.simplified)?;
    entry.has_sense(pinyin, gloss).then_some(gloss)
}
