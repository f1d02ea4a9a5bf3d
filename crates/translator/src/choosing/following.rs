//! Following phrases from one version of a text to the next.

use crate::script::words::Tokens;
use base::edit::{Edit, Untouched};
use base::text::floor_boundary;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Follows phrases through one edit.
pub(crate) struct Follower<'a> {
    old: &'a str,
    new: &'a str,
    head: usize,
    tail: usize,
}

impl<'a> Follower<'a> {
    pub(crate) fn of(edit: &'a Edit) -> Self {
        let Untouched { head, tail } = edit.untouched();
        Self { old: &edit.old, new: &edit.new, head, tail }
    }

    /// The new place of each phrase, if it has one. They are given by their old places, in order.
    pub(crate) fn moved(&self, phrases: &[(usize, &str)]) -> Vec<Option<usize>> {
        let tail_start = self.old.len() - self.tail;
        let mut places = vec![None; phrases.len()];
        let mut touched = Vec::new();
        for (index, &(place, words)) in phrases.iter().enumerate().filter(|(_, (place, _))| *place < self.old.len()) {
            if place + words.len() <= self.head {
                places[index] = Some(place);
            } else if place >= tail_start {
                places[index] = Some(place - tail_start + (self.new.len() - self.tail));
            } else if self.old.get(place..place + words.len()) == Some(words) {
                touched.push((index, place..place + words.len()));
            }
        }
        self.follow_twins(&touched, &mut places);
        places
    }

    /// Among several changes, a phrase is still itself if it has as many twins as before.
    fn follow_twins(&self, touched: &[(usize, Range<usize>)], places: &mut [Option<usize>]) {
        if touched.is_empty() {
            return;
        }
        let (old_lines, new_lines) = (self.changed_lines(self.old), self.changed_lines(self.new));
        let mut words = words_in(self.old, old_lines.clone()).peekable();
        let mut sought = Sought::default();
        let mut anchored = Vec::new();
        for (index, phrase) in touched {
            while words.next_if(|word| word.end <= phrase.start).is_some() {}
            // A phrase that starts inside a word, as a suffix does, is sought together with that word.
            let Some(word) = words.peek().filter(|word| word.start <= phrase.start) else { continue };
            let whole = word.start..word.end.max(phrase.end);
            sought.add(&self.old[word.clone()], &self.old[whole.clone()]);
            anchored.push((*index, whole, phrase.start - word.start));
        }
        let (before, after) = (sought.places(self.old, old_lines), sought.places(self.new, new_lines));
        for (index, whole, offset) in anchored {
            let phrase = &self.old[whole.clone()];
            if let (Some(before), Some(after)) = (before.get(phrase), after.get(phrase))
                && before.len() == after.len()
            {
                places[index] = before.binary_search(&whole.start).ok().map(|twin| after[twin] + offset);
            }
        }
    }

    fn changed_lines(&self, text: &str) -> Range<usize> {
        let start = text[..floor_boundary(text, self.head)].rfind('\n').map_or(0, |line_end| line_end + 1);
        let tail_start = floor_boundary(text, text.len() - self.tail);
        start..text[tail_start..].find('\n').map_or(text.len(), |length| tail_start + length)
    }
}

fn words_in(text: &str, lines: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let start = lines.start;
    Tokens::of(&text[lines]).map(move |token| start + token.word_start..start + token.word_end)
}

/// Phrases that are all found in one pass through a text.
#[derive(Default)]
struct Sought<'a> {
    lengths_by_first_word: FxHashMap<&'a str, Vec<usize>>,
    /// Each with no places yet.
    phrases: FxHashMap<&'a str, Vec<usize>>,
}

impl<'a> Sought<'a> {
    fn add(&mut self, first_word: &'a str, phrase: &'a str) {
        self.phrases.insert(phrase, Vec::new());
        let lengths = self.lengths_by_first_word.entry(first_word).or_default();
        if !lengths.contains(&phrase.len()) {
            lengths.push(phrase.len());
        }
    }

    fn places(&self, text: &str, lines: Range<usize>) -> FxHashMap<&'a str, Vec<usize>> {
        let mut places = self.phrases.clone();
        for word in words_in(text, lines) {
            for length in self.lengths_by_first_word.get(&text[word.clone()]).into_iter().flatten() {
                if let Some(found) = text.get(word.start..word.start + length).and_then(|phrase| places.get_mut(phrase))
                {
                    found.push(word.start);
                }
            }
        }
        places
    }
}
