//! Bringing two versions of a document together, such as the one at home and the one that has been to school.
//!
//! A document notes the version of each part whenever it goes into a file or comes from one. The last version that both
//! have seen is where they parted, and it says which side has changed since.

use super::document::Document;
use super::fields::Fields;
use super::linked::fingerprint;
use super::marked::{choice_lines, list_lines, marked, merged_choices, merged_list, merged_text, version};
use super::whole::{Part, WholeDocument};
use crate::Choices;
use base::edit::Edit;
use base::names::NamedVariant;
use base::shared::Shared;

const SETTINGS: &str = "settings";
const KNOWN_WORDS: &str = "handout-known";
/// Past so many journeys that the other side has missed, both count as changed.
const MOST_VERSIONS: usize = 12;
/// After a part's name, for its last versions with a mark for each line.
const LINES: &str = "-lines";
/// The same for the file that the glossary was loaded from.
const LOADED_LINES: &str = "loaded-lines";
const MOST_MARKED_VERSIONS: usize = 2;

/// Which side has changed since they parted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Changed {
    AtMostOwn,
    Theirs,
    Both,
}

/// That of the settings has a mark for each, so that changes to two of them add up.
fn setting_mark(name: &str, value: &str) -> String {
    fingerprint(&format!("{name}={value}"))[10..].into()
}

fn with_lines(text: &str, others: &str) -> String {
    merged_list(text, others, "")
}

/// The marks of the file that these documents' glossary was last loaded from.
pub(super) fn loaded_lines<'a>(mut documents: impl Iterator<Item = &'a Document>) -> String {
    documents.find_map(|document| document.versions(LOADED_LINES).next_back()).unwrap_or_default().into()
}

impl Document {
    pub(super) fn versions<'a>(&'a self, part: &str) -> impl DoubleEndedIterator<Item = &'a str> + Clone + use<'a> {
        self.seen.get(part).into_iter().flat_map(|versions| versions.split(' '))
    }

    fn see(&mut self, part: &str, version: &str) {
        let mut versions: Vec<&str> = self.versions(part).filter(|&other| other != version).chain([version]).collect();
        let most = if part.ends_with(LINES) { MOST_MARKED_VERSIONS } else { MOST_VERSIONS };
        versions.drain(..versions.len().saturating_sub(most));
        self.seen.insert(part.into(), versions.join(" "));
    }

    pub(super) fn see_loaded(&mut self, list: &str) {
        self.see(LOADED_LINES, marked(list, list_lines(list)).as_deref().unwrap_or("long"));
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
            let text = self.part(part).clone();
            self.document.see(part.name(), &version(&text));
            let marked = match part {
                Part::Text => marked(&text, text.split('\n')),
                Part::Glossary => marked(&text, list_lines(&text)),
                Part::Choices => marked(&text, choice_lines(&text)),
            };
            marked.inspect(|marked| self.document.see(&format!("{}{LINES}", part.name()), marked));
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

    fn marked_base<'a>(&'a self, theirs: &'a Self, part: Part) -> Option<&'a str> {
        let name = format!("{}{LINES}", part.name());
        let mut marked = self.document.versions(&name).chain(theirs.document.versions(&name));
        marked.find(|marked| marked.split('.').next() == self.base(theirs, part))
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

    /// The edits of both, unless they clash.
    pub(super) fn merged_text(&self, theirs: &Self) -> Option<Shared<str>> {
        Some(match self.changed(theirs, Part::Text) {
            Changed::AtMostOwn => self.text.clone(),
            Changed::Theirs => theirs.text.clone(),
            Changed::Both => {
                merged_text(&self.text, &theirs.text, self.marked_base(theirs, Part::Text)?)?.as_str().into()
            }
        })
    }

    /// The edits of both. Where the old lines are no longer known, a side that has only added entries adds them to the
    /// other, and else every line of both stays.
    pub(super) fn merged_glossary(&self, theirs: &Self) -> String {
        let additions = |work: &Self| {
            let base = self.base(theirs, Part::Glossary)?;
            let old = work.glossary.get(..base.split_once('-')?.0.parse().ok()?).filter(|old| version(old) == base)?;
            Some(work.glossary[old.rfind('\n').map_or(0, |line_end| line_end + 1)..].to_owned())
        };
        if let Some(base) = self.marked_base(theirs, Part::Glossary)
            && self.changed(theirs, Part::Glossary) == Changed::Both
        {
            return merged_list(&self.glossary, &theirs.glossary, base);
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
            Changed::Both => {
                let by_use = if self.document.used > theirs.document.used { [theirs, self] } else { [self, theirs] };
                let [earlier, later] = by_use.map(|work| moved(work).to_string());
                let base = self.marked_base(theirs, Part::Choices).unwrap_or_default();
                Choices::read(&merged_choices([&earlier, &later], base))
            }
        }
    }
}
