//! A text before and after one edit.

use crate::shared::Shared;
use crate::text::floor_boundary;

/// Long stretches are compared as slices of this size, which is much faster than by characters.
const COMPARED_BYTES: usize = 1024;

/// What a key press, a paste or a loaded file has made of a text.
#[derive(Clone)]
pub struct Edit {
    /// The text before.
    pub old: Shared<str>,
    /// The text after.
    pub new: Shared<str>,
    /// In bytes of the new text. It says which of two twins was typed. `None` where the text was not typed.
    pub caret: Option<usize>,
    /// Whether the new text was pasted in place of all the old.
    pub is_pasted_over: bool,
}

/// How many bytes an edit has left alone at each end of the text. Both are whole characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Untouched {
    /// At the start.
    pub head: usize,
    /// At the end.
    pub tail: usize,
}

impl Edit {
    /// An edit from one text to another.
    pub fn new(old: impl Into<Shared<str>>, new: impl Into<Shared<str>>, caret: Option<usize>) -> Self {
        Self { old: old.into(), new: new.into(), caret, is_pasted_over: false }
    }

    /// The edit that takes this one back. Its caret has the same text after it.
    pub fn reversed(&self) -> Self {
        let caret = self.caret.map(|caret| (self.old.len() + caret).saturating_sub(self.new.len()));
        Self::new(self.new.clone(), self.old.clone(), caret)
    }

    /// What lies around the smallest part that holds all that has changed.
    pub fn untouched(&self) -> Untouched {
        let (old, new) = (&*self.old, &*self.new);
        let most_tail = match self.caret {
            Some(caret) => new.len().saturating_sub(caret),
            // Lines that were added at the end count as that, whatever they end in.
            None if new.starts_with(old) => 0,
            None => usize::MAX,
        };
        let tail = common_end(end_of(old, most_tail), end_of(new, most_tail));
        let head = common_start(&old[..old.len() - tail], &new[..new.len() - tail]);
        Untouched { head, tail: tail + common_end(&old[head..old.len() - tail], &new[head..new.len() - tail]) }
    }
}

/// The text's last bytes, and as many more as make whole characters.
pub fn end_of(text: &str, bytes: usize) -> &str {
    &text[floor_boundary(text, text.len().saturating_sub(bytes))..]
}

fn common_start(one: &str, other: &str) -> usize {
    let blocks = one.as_bytes().chunks_exact(COMPARED_BYTES).zip(other.as_bytes().chunks_exact(COMPARED_BYTES));
    let same = floor_boundary(one, COMPARED_BYTES * blocks.take_while(|(one, other)| one == other).count());
    same + equal_bytes(one[same..].chars(), other[same..].chars())
}

fn common_end(one: &str, other: &str) -> usize {
    let blocks = one.as_bytes().rchunks_exact(COMPARED_BYTES).zip(other.as_bytes().rchunks_exact(COMPARED_BYTES));
    let mut same = COMPARED_BYTES * blocks.take_while(|(one, other)| one == other).count();
    while !one.is_char_boundary(one.len() - same) {
        same -= 1;
    }
    same + equal_bytes(one[..one.len() - same].chars().rev(), other[..other.len() - same].chars().rev())
}

fn equal_bytes(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(same, _)| same.len_utf8()).sum()
}
