//! The part of an edit that is stored, which still finds its place when the text has changed elsewhere.

use base::edit::{Edit, Untouched, end_of};
use base::shared::Shared;
use base::text::floor_boundary;
use serde::{Deserialize, Serialize};

/// A place is looked for by this many bytes around it, and then by fewer.
const CONTEXT_BYTES: [usize; 3] = [48, 12, 4];
/// How far from where it is expected a place is looked for.
const REACH_BYTES: usize = 64 * 1024;
/// A larger edit holds both texts whole, which takes no copy.
const MOST_COPIED_BYTES: usize = 1024 * 1024;
/// A place in a text, with what stood on either side of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spot {
    at: usize,
    before: String,
    after: String,
    text_bytes: usize,
}

fn start_of(text: &str, bytes: usize) -> &str {
    &text[..floor_boundary(text, bytes)]
}

impl Spot {
    /// The place of `words`, if they do stand at this byte.
    pub fn of(text: &str, at: usize, words: &str) -> Option<Self> {
        let after = text.get(at..)?.strip_prefix(words)?;
        Some(Self::between(&text[..at], after, text.len()))
    }

    fn between(before: &str, after: &str, text_bytes: usize) -> Self {
        let [most, ..] = CONTEXT_BYTES;
        Self { at: before.len(), before: end_of(before, most).into(), after: start_of(after, most).into(), text_bytes }
    }

    /// Where `words` stand now.
    pub fn find(&self, text: &str, words: &str) -> Option<usize> {
        let is_here = |at: usize, before: &str, after: &str| {
            let rest = text.get(at..).and_then(|rest| rest.strip_prefix(words));
            rest.is_some_and(|rest| rest.starts_with(after)) && text[..at].ends_with(before)
        };
        if text.len() == self.text_bytes && is_here(self.at, &self.before, &self.after) {
            return Some(self.at);
        }
        // It is at the first of these if the text has changed behind it, and at the second if before it.
        let (unmoved, moved) = (self.at, self.at.saturating_add(text.len()).saturating_sub(self.text_bytes));
        if let Some(at) = [unmoved, moved].into_iter().find(|&at| is_here(at, &self.before, &self.after))
            && !(self.before.is_empty() && self.after.is_empty())
        {
            return Some(at);
        }
        let distance = |at: &usize| at.abs_diff(unmoved).min(at.abs_diff(moved));
        let around = |at: usize| at.saturating_sub(REACH_BYTES)..=at.saturating_add(REACH_BYTES).min(text.len());
        let nearest = |before: &str, after: &str| {
            around(unmoved).chain(around(moved)).filter(|&at| is_here(at, before, after)).min_by_key(distance)
        };
        CONTEXT_BYTES.into_iter().find_map(|bytes| {
            let (before, after) = (end_of(&self.before, bytes), start_of(&self.after, bytes));
            let sides = [(before, after), (before, ""), ("", after)];
            sides.into_iter().filter(|sides| *sides != ("", "")).find_map(|(before, after)| nearest(before, after))
        })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Splice {
    spot: Spot,
    pub removed: Shared<str>,
    pub inserted: Shared<str>,
}

impl Splice {
    pub fn of(edit: &Edit) -> Self {
        let (Edit { old, new, .. }, Untouched { head, tail }) = (edit, edit.untouched());
        let (removed, inserted) = (&old[head..old.len() - tail], &new[head..new.len() - tail]);
        if removed.len() + inserted.len() > MOST_COPIED_BYTES {
            return Self { spot: Spot::between("", "", old.len()), removed: old.clone(), inserted: new.clone() };
        }
        let spot = Spot::between(&old[..head], &old[old.len() - tail..], old.len());
        Self { spot, removed: removed.into(), inserted: inserted.into() }
    }

    /// Where both tabs have rewritten the same words, both versions stay: this one on a line of its own.
    pub fn apply(&self, text: &Shared<str>) -> Edit {
        let joined = |before: &str, inserted: &str, after: &str| {
            Edit::new(text.clone(), &*[before, inserted, after].concat(), Some(before.len() + inserted.len()))
        };
        match self.spot.find(text, &self.removed) {
            Some(_) if self.removed.len() == text.len() => {
                Edit::new(text.clone(), self.inserted.clone(), Some(self.inserted.len()))
            }
            Some(at) => joined(&text[..at], &self.inserted, &text[at + self.removed.len()..]),
            None if self.inserted.is_empty() => Edit::new(text.clone(), text.clone(), Some(0)),
            None => {
                let near = floor_boundary(text, self.spot.at);
                let (before, after) = text.split_at(text[near..].find('\n').map_or(text.len(), |end| near + end));
                joined(before, &format!("\n{}", self.inserted.trim_end_matches('\n')), after)
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.removed.len() + self.inserted.len()
    }

    /// Whether it takes out more than a key press or the correction of one word does.
    pub fn is_sweeping(&self) -> bool {
        self.removed.chars().nth(1).is_some() && !self.removed.trim().chars().all(char::is_alphanumeric)
    }
}

#[cfg(test)]
mod tests {
    use super::{Edit, Splice};
    use proptest::prelude::{prop_assert_eq, proptest};

    fn merged(base: &str, mine: &str, theirs: &str) -> String {
        Splice::of(&Edit::new(base, mine, None)).apply(&theirs.into()).new.to_string()
    }

    #[test]
    fn an_edit_finds_its_place_after_another() {
        assert_eq!(merged("gou aeu gwn", "gou aeu noh gwn", "中 gou aeu gwn"), "中 gou aeu noh gwn");
        assert_eq!(merged("gou aeu gwn", "gou gwn", "gou aeu gwn noh"), "gou gwn noh");
        assert_eq!(merged("gou,I\n", "gou,I\nma,dog\n", "gou,I\nnoh,meat\n"), "gou,I\nma,dog\nnoh,meat\n");
    }

    #[test]
    fn two_rewritings_of_the_same_words_both_stay() {
        assert_eq!(merged("gou aeu\nma", "gou noh\nma", "gou gwn\nma"), "gou gwn\nnoh\nma");
        assert_eq!(merged("", "ma,dog\n", "noh,meat\n"), "noh,meat\nma,dog\n");
    }

    proptest! {
        #![proptest_config(testing::seeded(256))]

        #[test]
        fn a_splice_turns_the_old_text_into_the_new(
            around in "[a中丮\n]{0,900}", old in "[a中丮\n]{0,6}", new in "[a中丮\n]{0,6}",
            caret in proptest::option::of(0..4000_usize),
        ) {
            let [old, new] = [old, new].map(|middle| format!("{around}{middle}{around}"));
            let edit = Edit::new(&*old, &*new, caret);
            prop_assert_eq!(&*Splice::of(&edit).apply(&edit.old).new, &new);
        }
    }
}
