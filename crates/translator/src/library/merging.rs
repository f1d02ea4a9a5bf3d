//! Bringing two versions of a document together, such as the one at home and the one that has been to school.
//!
//! A document notes the version of each part whenever it goes into a file or comes from one. The last version that both
//! have seen is where they parted, and it says which side has changed since.

use super::document::Document;
use super::fields::Fields;
use super::linked::fingerprint;
use super::whole::{Part, WholeDocument};
use crate::Choices;
use base::edit::Edit;
use base::names::NamedVariant;
use rustc_hash::FxHashSet;
use xxhash_rust::xxh64::xxh64;

const SETTINGS: &str = "settings";
const KNOWN_WORDS: &str = "handout-known";
/// Past so many journeys that the other side has missed, both count as changed.
const MOST_VERSIONS: usize = 12;
/// The glossary's last versions with a mark for each line, which tell a corrected line from the old one.
const LINES: &str = "lines";
/// The same for the file that the glossary was loaded from.
const LOADED_LINES: &str = "loaded-lines";
/// Every document that shares the glossary holds these marks, so they are kept few.
const MOST_MARKED_VERSIONS: usize = 2;
const MOST_MARKED_LINES: usize = 2000;
/// A larger list is a dictionary, and no class's.
const MOST_COMPARED_BYTES: usize = 1024 * 1024;

/// Which side has changed since they parted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Changed {
    AtMostOwn,
    Theirs,
    Both,
}

/// A text may have 50 MB, on which the hash of `fingerprint` would hold the page.
fn version(text: &str) -> String {
    format!("{}-{:016x}", text.len(), xxh64(text.as_bytes(), 0))
}

/// That of the settings has a mark for each, so that changes to two of them add up.
fn setting_mark(name: &str, value: &str) -> String {
    fingerprint(&format!("{name}={value}"))[10..].into()
}

fn line_mark(line: &str) -> String {
    fingerprint(line.trim())[8..].into()
}

fn marked_version(list: &str) -> Option<String> {
    let marks = list.lines().map(line_mark);
    let is_short = list.lines().nth(MOST_MARKED_LINES).is_none();
    is_short.then(|| [version(list)].into_iter().chain(marks).collect::<Vec<_>>().join("."))
}

/// The text with those of the other lines that it lacks. A line of the marked version that both come from stays only if
/// both still have it, and else leaves its place to one of those.
pub(super) fn merged_lines(text: &str, others: &str, marked_base: &str) -> String {
    let base: FxHashSet<&str> = marked_base.split('.').collect();
    let [in_text, in_others] = [text, others].map(|list| list.lines().map(str::trim).collect::<FxHashSet<_>>());
    let is_new = |line: &str| !base.contains(line_mark(line).as_str());
    let mut lacking =
        others.lines().filter(|line| !line.trim().is_empty() && !in_text.contains(line.trim()) && is_new(line));
    let mut merged = String::new();
    for line in text.split_inclusive('\n') {
        if in_others.contains(line.trim()) || is_new(line) {
            merged.push_str(line);
        } else if let Some(correction) = lacking.next() {
            merged.extend([correction, "\n"]);
        }
    }
    for line in lacking {
        let line_end = if merged.is_empty() || merged.ends_with('\n') { "" } else { "\n" };
        merged.extend([line_end, line, "\n"]);
    }
    merged
}

fn with_lines(text: &str, others: &str) -> String {
    merged_lines(text, others, "")
}

/// The marks of the file that these documents' glossary was last loaded from.
pub(super) fn loaded_lines<'a>(mut documents: impl Iterator<Item = &'a Document>) -> String {
    documents.find_map(|document| document.versions(LOADED_LINES).next_back()).unwrap_or_default().into()
}

/// Whether it has at least half the entries of the old list, as that is now or as it was loaded.
pub(super) fn is_newer_list(new: &str, old: &str, loaded: &str) -> bool {
    if old.len().max(new.len()) > MOST_COMPARED_BYTES {
        return false;
    }
    let marks = |list: &str| {
        let entries = list.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        entries.map(line_mark).collect::<FxHashSet<_>>()
    };
    let (new, as_loaded) = (marks(new), loaded.split('.').skip(1).map(String::from).collect());
    [marks(old), as_loaded].iter().any(|old| {
        let shared = old.intersection(&new).count();
        // Two lists may have a header in common, and nothing else.
        2 * shared >= old.len() && (shared > 1 || old.len() == 1)
    })
}

impl Document {
    pub(super) fn versions(&self, part: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.seen.get(part).into_iter().flat_map(|versions| versions.split(' '))
    }

    fn see(&mut self, part: &str, version: &str) {
        let mut versions: Vec<&str> = self.versions(part).filter(|&other| other != version).chain([version]).collect();
        let most = if [LINES, LOADED_LINES].contains(&part) { MOST_MARKED_VERSIONS } else { MOST_VERSIONS };
        versions.drain(..versions.len().saturating_sub(most));
        self.seen.insert(part.into(), versions.join(" "));
    }

    pub(super) fn see_loaded(&mut self, list: &str) {
        self.see(LOADED_LINES, marked_version(list).as_deref().unwrap_or("long"));
    }

    pub(super) fn see_all_of(&mut self, other: &Self) {
        for part in other.seen.keys() {
            other.versions(part).for_each(|version| self.see(part, version));
        }
    }

    /// The settings of both. Where both have changed one, the document that was used last has its way.
    pub(super) fn merged_settings(&self, theirs: &Self) -> Self {
        let base = theirs.versions(SETTINGS).rfind(|version| self.versions(SETTINGS).any(|own| own == *version));
        let is_old = |name: &str, value: &str| base.is_some_and(|base| base.contains(&setting_mark(name, value)));
        let (mut fields, their_fields) = (self.settings().fields(), theirs.settings().fields());
        fields.retain(|name, value| their_fields.contains_key(name) || !is_old(name, value));
        for (name, value) in their_fields.into_iter().filter(|(name, value)| !is_old(name, value)) {
            match fields.get(&name).filter(|own| !is_old(&name, own)) {
                Some(own) if name == KNOWN_WORDS => _ = fields.insert(name, with_lines(own, &value)),
                Some(_) if self.used > theirs.used => {}
                _ => _ = fields.insert(name, value),
            }
        }
        Fields::into(fields)
    }
}

impl WholeDocument {
    /// Notes that it is seen elsewhere as it is now.
    pub(super) fn see_itself(&mut self) {
        for part in Part::all() {
            let version = version(self.part(part));
            self.document.see(part.name(), &version);
        }
        if let Some(marked) = marked_version(&self.glossary) {
            self.document.see(LINES, &marked);
        }
        let marks: Vec<String> =
            self.document.settings().fields().iter().map(|(name, value)| setting_mark(name, value)).collect();
        self.document.see(SETTINGS, &format!("s{}", marks.join(".")));
    }

    fn base<'a>(&self, theirs: &'a Self, part: Part) -> Option<&'a str> {
        theirs
            .document
            .versions(part.name())
            .rfind(|version| self.document.versions(part.name()).any(|own| own == *version))
    }

    pub(super) fn changed(&self, theirs: &Self, part: Part) -> Changed {
        let is_base = |work: &Self| self.base(theirs, part) == Some(&version(work.part(part)));
        if **self.part(part) == **theirs.part(part) || is_base(theirs) {
            Changed::AtMostOwn
        } else if is_base(self) {
            Changed::Theirs
        } else {
            Changed::Both
        }
    }

    /// The edits of both. Where the old lines are no longer known, a side that has only added entries adds them to the
    /// other, and else every line of both stays.
    pub(super) fn merged_glossary(&self, theirs: &Self) -> String {
        let additions = |work: &Self| {
            let base = self.base(theirs, Part::Glossary)?;
            let old = work.glossary.get(..base.split_once('-')?.0.parse().ok()?).filter(|old| version(old) == base)?;
            Some(work.glossary[old.rfind('\n').map_or(0, |line_end| line_end + 1)..].to_owned())
        };
        let mut marked = self.document.versions(LINES).chain(theirs.document.versions(LINES));
        if let Some(base) = marked.find(|marked| marked.split('.').next() == self.base(theirs, Part::Glossary))
            && self.changed(theirs, Part::Glossary) == Changed::Both
        {
            return merged_lines(&self.glossary, &theirs.glossary, base);
        }
        match (self.changed(theirs, Part::Glossary), additions(self), additions(theirs)) {
            (Changed::AtMostOwn, ..) => self.glossary.to_string(),
            (Changed::Theirs, ..) => theirs.glossary.to_string(),
            (Changed::Both, _, Some(added)) => with_lines(&self.glossary, &added),
            (Changed::Both, Some(added), None) => with_lines(&theirs.glossary, &added),
            (Changed::Both, None, None) => with_lines(&theirs.glossary, &self.glossary),
        }
    }

    /// The choices of both, at their places in the text that is kept.
    pub(super) fn merged_choices(&self, theirs: &Self, text: &str) -> Choices {
        let moved = |work: &Self| Choices::read(&work.choices).after_edit(&Edit::new(work.text.clone(), text, None));
        match self.changed(theirs, Part::Choices) {
            Changed::AtMostOwn => moved(self),
            Changed::Theirs => moved(theirs),
            Changed::Both => Choices::read(&format!("{}{}", moved(self), moved(theirs))),
        }
    }
}
