//! The words that the user has split or joined.

use super::following::Follower;
use crate::script::characters::{Class, class};
use crate::script::words::Tokens;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::{Bound, Range};

/// In a line of choices these stand in place of the sense. No sense starts with a space.
const JOIN: &str = " join";
const SPLIT: &str = " split ";

/// Where a correction holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// At one place, which moves with the words as the text is edited.
    Here,
    /// Wherever the words stand, spelt just so. A correction for one place outranks it.
    Everywhere,
}

/// The user's corrections to where words end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boundaries {
    /// By the byte at which the words start.
    joined_here: BTreeMap<usize, String>,
    /// By the byte at which the second part starts.
    split_here: BTreeMap<usize, Split>,
    joined_everywhere: BTreeSet<String>,
    /// The bytes of each word's first part.
    split_everywhere: BTreeMap<String, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Split {
    place: usize,
    words: String,
}

fn stands_at(text: &str, place: usize, words: &str) -> bool {
    text.get(place..).is_some_and(|rest| rest.starts_with(words))
}

/// The places after the start of these bytes and before their end.
fn inside(words: &Range<usize>) -> Range<usize> {
    words.start + 1..words.end.max(words.start + 1)
}

impl Boundaries {
    /// Ends a word at `seam`, one of the [`seams`](crate::Translation::seams) of a column with these `words`.
    pub fn split(&mut self, text: &str, words: Range<usize>, seam: usize, scope: Scope) {
        let (place, typed) = (words.start, &text[words.clone()]);
        self.joined_here.remove(&place);
        if scope == Scope::Here {
            self.split_here.insert(seam, Split { place, words: typed.into() });
            return;
        }
        let crosses_seam =
            |joined: &str| (place..seam).any(|at| at + joined.len() > seam && stands_at(text, at, joined));
        self.joined_everywhere.retain(|joined| !crosses_seam(joined));
        self.joined_here.retain(|_, joined| joined != typed);
        self.split_everywhere.insert(typed.into(), seam - place);
    }

    /// Makes one column of these bytes, which [`joined`](crate::Translation::joined) gives for two neighbours.
    pub fn join(&mut self, text: &str, words: Range<usize>, scope: Scope) {
        let typed = &text[words.clone()];
        self.joined_here.retain(|place, _| !words.contains(place));
        self.split_here.retain(|seam, _| !inside(&words).contains(seam));
        if scope == Scope::Here {
            self.joined_here.insert(words.start, typed.into());
            return;
        }
        self.forget(typed);
        self.joined_everywhere.insert(typed.into());
    }

    pub(crate) fn forget(&mut self, words: &str) {
        self.joined_here.retain(|_, joined| joined != words);
        self.split_here.retain(|_, split| split.words != words);
        self.joined_everywhere.remove(words);
        self.split_everywhere.remove(words);
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.has_places() && self.joined_everywhere.is_empty() && self.split_everywhere.is_empty()
    }

    pub(crate) fn has_places(&self) -> bool {
        !self.joined_here.is_empty() || !self.split_here.is_empty()
    }

    /// A place inside these words at which the user wants a word to start.
    pub(crate) fn cut_inside(&self, text: &str, words: Range<usize>) -> Option<usize> {
        let typed = &text[words.clone()];
        let split = || self.split_everywhere.get(typed).map(|first_part| words.start + first_part);
        let overlapping_join = || {
            let mut starts = Tokens::of(typed).skip(1).map(|token| words.start + token.word_start);
            starts.find(|&start| self.end_of_join_everywhere(text, start).is_some_and(|end| end > words.end))
        };
        self.cut_here(text, &words).or_else(split).or_else(overlapping_join)
    }

    fn cut_here(&self, text: &str, words: &Range<usize>) -> Option<usize> {
        let split = self.split_here.range(inside(words)).find(|(_, split)| stands_at(text, split.place, &split.words));
        let joined = || self.joined_here.range(inside(words)).find(|(place, joined)| stands_at(text, **place, joined));
        split.map(|(seam, _)| *seam).or_else(|| joined().map(|(place, _)| *place))
    }

    /// Where the column ends that would have had these words, if the user has joined it with others.
    pub(crate) fn end_of_join(&self, text: &str, words: Range<usize>) -> Option<usize> {
        match self.joined_here.get(&words.start).filter(|joined| stands_at(text, words.start, joined)) {
            Some(joined) => Some(words.start + joined.len()),
            None => self.end_of_join_everywhere(text, words.start).filter(|&end| end > words.end),
        }
    }

    fn end_of_join_everywhere(&self, text: &str, start: usize) -> Option<usize> {
        let rest = &text[start..];
        let first = &rest[..rest.chars().next()?.len_utf8()];
        let from_first = self.joined_everywhere.range::<str, _>((Bound::Included(first), Bound::Unbounded));
        let fits = |joined: &&String| {
            let Some(after) = rest.strip_prefix(joined.as_str()) else { return false };
            // `ice cream` is not the start of `ice creamery`.
            let ends_inside_word = joined.contains(' ') && after.starts_with(|next| class(next) == Class::Letter);
            !ends_inside_word && self.cut_here(text, &(start..start + joined.len())).is_none()
        };
        from_first.take_while(|joined| joined.starts_with(first)).filter(fits).last().map(|joined| start + joined.len())
    }

    pub(crate) fn after(&self, edit: &Follower) -> Self {
        let mut moved = Self { joined_here: BTreeMap::new(), split_here: BTreeMap::new(), ..self.clone() };
        let joined: Vec<(usize, &str)> = self.joined_here.iter().map(|(place, words)| (*place, &**words)).collect();
        for ((_, words), place) in joined.iter().zip(edit.moved(&joined)) {
            moved.joined_here.extend(place.map(|place| (place, words.to_string())));
        }
        let mut splits: Vec<(&usize, &Split)> = self.split_here.iter().collect();
        splits.sort_by_key(|(_, split)| split.place);
        let phrases: Vec<(usize, &str)> = splits.iter().map(|(_, split)| (split.place, &*split.words)).collect();
        for ((seam, split), place) in splits.into_iter().zip(edit.moved(&phrases)) {
            let at = |place| (place + (seam - split.place), Split { place, words: split.words.clone() });
            moved.split_here.extend(place.map(at));
        }
        moved
    }

    /// Takes the fields of a line of choices, and says whether that is about a boundary. No place means everywhere.
    pub(crate) fn read(&mut self, place: Option<usize>, words: &str, correction: &str) -> bool {
        let is_seam = |&bytes: &usize| 0 < bytes && bytes < words.len() && words.is_char_boundary(bytes);
        let first_part = correction.strip_prefix(SPLIT).and_then(|bytes| bytes.parse().ok()).filter(is_seam);
        match (place, first_part) {
            (Some(place), Some(bytes)) => {
                self.split_here.insert(place.saturating_add(bytes), Split { place, words: words.into() });
            }
            (None, Some(bytes)) => _ = self.split_everywhere.insert(words.into(), bytes),
            _ if correction != JOIN => return correction.starts_with(SPLIT),
            (Some(place), None) => _ = self.joined_here.insert(place, words.into()),
            (None, None) => _ = self.joined_everywhere.insert(words.into()),
        }
        true
    }
}

impl fmt::Display for Boundaries {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for words in &self.joined_everywhere {
            writeln!(formatter, "*\t{words}\t{JOIN}")?;
        }
        for (words, first_part) in &self.split_everywhere {
            writeln!(formatter, "*\t{words}\t{SPLIT}{first_part}")?;
        }
        for (place, words) in &self.joined_here {
            writeln!(formatter, "{place}\t{words}\t{JOIN}")?;
        }
        for (seam, Split { place, words }) in &self.split_here {
            writeln!(formatter, "{place}\t{words}\t{SPLIT}{}", seam - place)?;
        }
        Ok(())
    }
}
