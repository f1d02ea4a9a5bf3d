//! Documents that go into a file, and those that come from one. `merging.rs` says what becomes of two versions.

use super::change::Change;
use super::choice_lines::lines_beyond;
use super::contents::Contents;
use super::document::{Document, FROM_THE_FILE, Id};
use super::merging::Changed;
use super::session::{Notice, Session};
use super::splice::Splice;
use super::whole::{Part, WholeDocument, glossary_key};
use base::edit::Edit;
use std::collections::BTreeMap;

/// What has become of a file's documents.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// How many were new.
    pub added: usize,
    /// How many have brought changes.
    pub updated: usize,
    /// How many had nothing new.
    pub known: usize,
    /// The titles of those that had the same lines rewritten on both sides, and now stand in both versions.
    pub doubled: Vec<String>,
}

struct Import<'a> {
    session: &'a mut Session,
    /// The library's id for each of the file's glossaries.
    glossaries: BTreeMap<Id, Id>,
    way_back: Vec<Change>,
}

fn second_title(document: &Document) -> String {
    format!("{}{FROM_THE_FILE}", document.name())
}

impl Session {
    /// Notes that these documents go into a file, and gives them as they are to be written.
    pub fn export(&mut self, mut works: Vec<(Id, WholeDocument)>) -> Vec<(Id, WholeDocument)> {
        let mut changes = Vec::new();
        for (id, work) in &mut works {
            work.see_itself();
            if let Some(kept) = self.shown.documents.get(id) {
                changes.extend(Change::setting(id, kept, |kept| kept.see_all_of(&work.document)));
            }
        }
        self.record(changes);
        works
    }

    /// Takes a file's documents. `whole` is the library with all its texts.
    pub fn import(&mut self, mut works: Vec<(Id, WholeDocument)>, whole: &Contents) {
        for (key, text) in &whole.texts {
            self.shown.texts.entry(key.clone()).or_insert_with(|| text.clone());
        }
        works.iter_mut().for_each(|(_, work)| work.see_itself());
        let twins: Vec<Option<Id>> = works.iter().map(|(id, work)| self.twin(id, work)).collect();
        let before: Vec<_> = twins.iter().map(|twin| self.shown.work(twin.as_ref()?)).collect();
        let mut import = Import { session: self, glossaries: BTreeMap::new(), way_back: Vec::new() };
        import.merge_glossaries(&works, &before);
        let (mut imported, mut arrived) = (Imported::default(), Vec::new());
        let mut unknown = Vec::new();
        for (((id, theirs), twin), before) in works.into_iter().zip(twins).zip(before) {
            match twin.zip(before) {
                Some((twin, own)) => arrived.push(import.update(twin, &own, theirs, &mut imported)),
                None => unknown.push((id, theirs)),
            }
        }
        let (known, new): (Vec<_>, Vec<_>) = unknown.into_iter().partition(|(_, work)| import.is_own_version(work));
        imported.known += known.len();
        imported.added += new.len();
        arrived.extend(new.into_iter().map(|(id, theirs)| import.add(id, theirs)));
        let (way_back, left) = (import.way_back, self.open.clone());
        let stays = |id: &&Id| **id == left && imported.added == 0;
        if let Some(id) = arrived.iter().find(stays).or(arrived.last()) {
            self.open(id);
            self.note_move(left, way_back);
        }
        self.notice = Some(Notice::Imported(imported));
    }

    /// The same document in this library: by its id, or else by what it says.
    fn twin(&self, id: &Id, theirs: &WholeDocument) -> Option<Id> {
        let says_the_same = |id: &&Id| self.shown.work(id).is_some_and(|own| own.says_the_same(theirs));
        let same_id = self.shown.work(id).map(|_| id);
        same_id.or_else(|| self.shown.listed().map(|(id, _)| id).find(says_the_same)).cloned()
    }
}

impl Import<'_> {
    fn make(&mut self, changes: Vec<Change>) {
        let way_back = self.session.record(changes);
        self.way_back.splice(..0, way_back);
    }

    fn rewrite(&mut self, id: &str, own: &WholeDocument, part: Part, text: &str) {
        if **own.part(part) != *text {
            let splice = Splice::of(&Edit::new(own.part(part).clone(), text, None));
            self.make(vec![Change::Edit { id: id.into(), part, splice }]);
        }
    }

    /// An id becomes part of a key, so only one of ours is taken as it is.
    fn usable(&mut self, id: &Id, is_taken: bool) -> Id {
        let is_ours = !id.is_empty() && id.chars().all(|next| next.is_ascii_alphanumeric() || next == '-');
        if is_ours && !is_taken { id.clone() } else { self.session.new_id() }
    }

    /// Each glossary that the library has too is merged once, whichever of its documents have travelled.
    fn merge_glossaries(&mut self, works: &[(Id, WholeDocument)], twins: &[Option<WholeDocument>]) {
        for ((_, theirs), twin) in works.iter().zip(twins) {
            let (glossary, library) = (&theirs.document.glossary, &self.session.shown);
            let users: Vec<_> = library.documents.iter().filter(|(_, own)| own.glossary == *glossary).collect();
            let user = users.iter().find_map(|(id, _)| Some((Id::clone(id), library.work(id)?)));
            if let Some((id, mut own)) = user.filter(|_| !self.glossaries.contains_key(glossary)) {
                users.iter().for_each(|(_, user)| own.document.see_all_of(user));
                let travellers = works.iter().map(|(_, work)| work).filter(|work| work.document.glossary == *glossary);
                let eldest = travellers.max_by_key(|work| work.document.versions("glossary").count()).unwrap_or(theirs);
                self.rewrite(&id, &own, Part::Glossary, &own.merged_glossary(eldest));
                self.glossaries.insert(glossary.clone(), glossary.clone());
            } else if let Some(twin) = twin.as_ref().filter(|twin| *twin.glossary == *theirs.glossary) {
                self.glossaries.entry(glossary.clone()).or_insert_with(|| twin.document.glossary.clone());
            }
        }
    }

    /// The library's id for the document's glossary.
    fn glossary_of(&mut self, theirs: &WholeDocument) -> Id {
        let in_file = &theirs.document.glossary;
        let is_taken = self.session.shown.documents.values().any(|own| own.glossary == *in_file);
        let id = self.glossaries.get(in_file).cloned().unwrap_or_else(|| self.usable(in_file, is_taken));
        self.glossaries.insert(in_file.clone(), id.clone());
        id
    }

    fn add(&mut self, id: Id, mut theirs: WholeDocument) -> Id {
        let is_taken = self.session.shown.documents.contains_key(&id);
        let (id, glossary, seen) =
            (self.usable(&id, is_taken), self.glossary_of(&theirs), theirs.document.seen.clone());
        theirs.document = Document { glossary, seen, created: self.session.next_time(), ..theirs.document.settings() };
        self.make(Change::adding(&id, &theirs));
        id
    }

    /// After two files have crossed, the other side's second version of a text is the one that this side has.
    fn is_own_version(&self, theirs: &WholeDocument) -> bool {
        let (library, glossary) = (&self.session.shown, self.glossaries.get(&theirs.document.glossary));
        let is_original =
            |own: &Document| second_title(own) == theirs.document.title && Some(&own.glossary) == glossary;
        library.listed().filter(|(_, own)| is_original(own)).filter_map(|(id, _)| library.work(id)).any(|own| {
            let document = Document { title: own.document.title.clone(), ..theirs.document.clone() };
            own.says_the_same(&WholeDocument { document, glossary: own.glossary.clone(), ..theirs.clone() })
        })
    }

    /// Gives the document that is to be shown.
    fn update(&mut self, id: Id, own: &WholeDocument, theirs: WholeDocument, imported: &mut Imported) -> Id {
        self.make(Change::setting(&id, &own.document, |document| {
            document.see_all_of(&theirs.document);
            document.is_deleted = false;
        }));
        self.take_other_glossary(&id, own, &theirs);
        let text = own.merged_text(&theirs);
        if let Some(text) = &text {
            self.rewrite(&id, own, Part::Text, text);
            self.take_choices(&id, &own.merged_choices(&theirs, text).to_string());
        }
        let mut changes = Change::setting(&id, &own.document.settings(), |document| {
            *document = own.document.merged_settings(&theirs.document)
        });
        changes.push(Change::Touch { id: id.clone(), time: own.document.used });
        self.make(changes);
        if text.is_none() {
            imported.doubled.push(own.document.name().into());
            let document = Document { title: second_title(&theirs.document), ..theirs.document };
            return self.add(id, WholeDocument { document, ..theirs });
        }
        match self.session.shown.work(&id) {
            _ if own.document.is_deleted => imported.added += 1,
            Some(now) if now.says_the_same(own) => imported.known += 1,
            _ => imported.updated += 1,
        }
        id
    }

    /// For a document that has been given a glossary of its own on one side.
    fn take_other_glossary(&mut self, id: &str, own: &WholeDocument, theirs: &WholeDocument) {
        let (own_id, their_id) = (&own.document.glossary, &theirs.document.glossary);
        let (glossary, text) = match own.changed(theirs, Part::Glossary) {
            _ if self.glossaries.get(their_id) == Some(own_id) => return,
            Changed::AtMostOwn => return,
            Changed::Theirs => (self.glossary_of(theirs), theirs.glossary.clone()),
            Changed::Both => {
                // Documents that share a glossary on both sides go on sharing one.
                let joint = self.glossaries.entry(format!("{own_id} {their_id}"));
                (joint.or_insert_with(|| self.session.new_id()).clone(), own.merged_glossary(theirs).as_str().into())
            }
        };
        self.make(vec![Change::Put { key: glossary_key(&glossary), text }, Change::using_glossary(id, &glossary)]);
    }

    fn take_choices(&mut self, id: &str, choices: &str) {
        if let Some(WholeDocument { choices: old, text, .. }) = self.session.shown.work(id) {
            let (dropped, made) = (lines_beyond(&old, choices, &text), lines_beyond(choices, &old, &text));
            self.make(vec![Change::Choose { id: id.into(), dropped, made }]);
        }
    }
}
