//! Definitions that only point to another word: `erhua variant of 一點|一点[yi1 dian3]`.

use super::entry::Entry;
use base::text::is_han;

const POINTERS: [&str; 8] =
    ["variant of ", "see ", "abbr. for ", "abbr. of ", "same as ", "used for ", "equivalent of ", "another name for "];
/// A word or two may stand before the pointer, such as `erhua` or `(old)`.
const MOST_WORDS_BEFORE: usize = 2;

pub(super) struct Reference<'a> {
    /// The traditional form.
    pub(super) head: &'a str,
    pinyin: Option<&'a str>,
}

impl<'a> Reference<'a> {
    /// `see you tomorrow` is none, since no Han character follows.
    pub(super) fn of(definition: &'a str) -> Option<Self> {
        if definition.is_ascii() {
            return None;
        }
        let (before, after) = POINTERS.iter().find_map(|pointer| definition.split_once(pointer))?;
        if before.split_whitespace().count() > MOST_WORDS_BEFORE
            || before.matches('(').count() > before.matches(')').count()
        {
            return None;
        }
        let (forms, rest) = after.split_at(after.find(['[', ' ', ',', ';', ')']).unwrap_or(after.len()));
        let head = forms.split('|').next().filter(|head| head.contains(is_han))?;
        Some(Self { head, pinyin: rest.strip_prefix('[').and_then(|rest| Some(rest.split_once(']')?.0)) })
    }

    pub(super) fn points_to(&self, entry: &Entry) -> bool {
        let letters = |pinyin: &str| pinyin.replace(' ', "").to_ascii_lowercase();
        self.pinyin.is_none_or(|pinyin| letters(pinyin) == letters(entry.pinyin))
    }
}
