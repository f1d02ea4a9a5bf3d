//! Edits to the open document: its text, its glossary, its choices and its settings.

use super::change::Change;
use super::choice_lines::lines_beyond;
use super::cutting::Cut;
use super::document::{Document, View};
use super::history::{Field, Joining};
use super::marked::merged_list;
use super::session::{Notice, Session};
use super::splice::Splice;
use super::whole::{Part, WholeDocument, glossary_key};
use crate::{Choices, Options};
use base::edit::Edit;
use base::shared::Shared;

/// The most that one key press changes.
const KEY_PRESS_BYTES: usize = 4;
/// So many lines at the top of two glossaries are compared to tell whether they are the same list.
const COMPARED_LINES: usize = 100;

fn is_another_list(old: &str, new: &str) -> bool {
    let top = |text| str::lines(text).filter(|line| !line.trim().is_empty()).take(COMPARED_LINES);
    !top(old).any(|old_line| top(new).any(|new_line| new_line == old_line))
}

impl Session {
    /// Takes what was typed. If another tab's edit has come in since its old text was shown, both stay.
    pub fn type_in(&mut self, part: Part, typed: Edit) {
        let Some(work) = self.work() else { return };
        if part == Part::Glossary && typed.is_pasted_over && work.glossary == typed.old {
            return self.paste_glossary(typed.new);
        }
        let edit = if *work.part(part) == typed.old { typed } else { Splice::of(&typed).apply(work.part(part)) };
        self.rewrite(part, edit.new, edit.caret);
    }

    /// Takes a text or a glossary as it is after typing, pasting or adding an entry.
    pub fn rewrite(&mut self, part: Part, text: Shared<str>, caret: Option<usize>) {
        let Some(work) = self.work() else { return };
        let edit = Edit::new(work.part(part).clone(), text, caret);
        let splice = Splice::of(&edit);
        let is_key_press = caret.is_some() && splice.bytes() <= KEY_PRESS_BYTES;
        let joining = if is_key_press { Joining::Typing(Field::Part(part)) } else { Joining::Alone };
        self.keep();

        let mut changes = Vec::new();
        let is_sweeping = splice.is_sweeping();
        let detaches = part == Part::Glossary && is_sweeping && !self.shown.sharers(&self.open).is_empty();
        if detaches {
            changes.extend(self.changes_for_own_glossary(work.glossary.clone()));
        }
        if part == Part::Glossary && is_sweeping && is_another_list(&edit.old, &edit.new) {
            changes.extend(self.changes_for_options(&work.document.options.for_another_glossary()));
        }
        // What is typed over a sample is no longer that sample.
        if part == Part::Text && work.has_sample_text() {
            changes.extend(self.changes_for(|document| document.origin.clear()));
        }
        // A text that is pasted in place of a sample's has no use for the sample's words.
        let is_pasted = splice.inserted.len() > KEY_PRESS_BYTES
            && 2 * splice.inserted.len() > edit.new.len()
            && is_another_list(&edit.old, &edit.new);
        if part == Part::Text && is_pasted && work.has_sample_glossary() {
            changes.extend(self.changes_for_empty_glossary(&work));
        }
        self.splice_in(changes, part, splice, &edit, joining);
        if part == Part::Text {
            self.follow_cut(&edit, &work.choices);
        }
        if detaches {
            self.notice = Some(Notice::Detached { shared: work.document.glossary.clone(), text: work.glossary });
        }
    }

    fn follow_cut(&mut self, edit: &Edit, old_choices: &str) {
        let Some(new) = self.work() else { return };
        if let Some(cut) = Cut::of(edit, old_choices) {
            self.cut = Some(cut);
        } else if let Some(cut) = &self.cut
            && let Some(choices) = cut.pasted(edit, &new.choices)
        {
            self.change_choices(&choices, Joining::Mending);
        }
    }

    /// Takes the file that was just loaded, read in another encoding or from another sheet.
    pub fn mend(&mut self, part: Part, text: Shared<str>) {
        self.replace_whole(Vec::new(), part, text, Joining::Mending);
    }

    pub(super) fn replace_whole(&mut self, first: Vec<Change>, part: Part, text: Shared<str>, joining: Joining) {
        let Some(work) = self.work() else { return };
        self.keep();
        let edit = Edit::new(work.part(part).clone(), text, None);
        self.splice_in(first, part, Splice::of(&edit), &edit, joining);
    }

    /// The result is known already, and the text area tells its own text by its pointer. So that very text goes in.
    fn splice_in(&mut self, mut changes: Vec<Change>, part: Part, splice: Splice, edit: &Edit, joining: Joining) {
        let earlier_way_back = self.shown.apply_all(&changes);
        let edit = Edit { caret: edit.caret.or(Some(edit.new.len())), ..edit.clone() };
        let mut way_back = self.shown.replace(&self.open, part, &edit).unwrap_or_default();
        way_back.extend(earlier_way_back);
        changes.push(Change::Edit { id: self.open.clone(), part, splice });
        self.queue(changes);
        self.note_edit(way_back, joining);
    }

    pub(super) fn guard_glossary(&mut self) -> Change {
        let bytes = self.work().map(|work| work.glossary.len());
        Change::Guard { id: self.open.clone(), bytes, spare: self.new_id() }
    }

    pub(super) fn changes_for_own_glossary(&mut self, text: Shared<str>) -> Vec<Change> {
        let id = self.new_id();
        let key = glossary_key(&id);
        vec![self.guard_glossary(), Change::Put { key, text }, Change::using_glossary(&self.open, &id)]
    }

    pub(super) fn changes_for_empty_glossary(&mut self, work: &WholeDocument) -> Vec<Change> {
        if !self.shown.sharers(&self.open).is_empty() {
            return self.changes_for_own_glossary("".into());
        }
        let splice = Splice::of(&Edit::new(work.glossary.clone(), "", None));
        vec![Change::Edit { id: self.open.clone(), part: Part::Glossary, splice }]
    }

    pub(super) fn changes_for(&self, change: impl FnOnce(&mut Document)) -> Vec<Change> {
        Change::setting(&self.open, &self.document().cloned().unwrap_or_default(), change)
    }

    pub(super) fn changes_for_options(&self, options: &Options) -> Vec<Change> {
        self.changes_for(|document| document.options = options.clone())
    }

    /// Changes how the glossary is read.
    pub fn set_options(&mut self, options: &Options) {
        self.edit(self.changes_for_options(options), Joining::Alone);
    }

    /// Gives the document a copy of its glossary for itself.
    pub fn stop_sharing_glossary(&mut self) {
        if let Some(work) = self.work() {
            let changes = self.changes_for_own_glossary(work.glossary);
            self.edit(changes, Joining::Alone);
        }
    }

    /// Goes back to the glossary that a sweeping edit or a newer list has left, and changes it for all after all.
    pub fn share_edits(&mut self) {
        let Some(work) = self.work() else { return };
        let (shared, text, new) = match self.notice.take() {
            Some(Notice::Detached { shared, text }) => (shared, text, work.glossary),
            Some(Notice::NewerList { shared, text, loaded }) => {
                let merged = merged_list(&work.glossary, &text, &loaded);
                (shared, text, merged.as_str().into())
            }
            _ => return,
        };
        let splice = Splice::of(&Edit::new(text.clone(), new, None));
        let changes = vec![
            Change::Put { key: glossary_key(&shared), text },
            Change::using_glossary(&self.open, &shared),
            Change::Edit { id: self.open.clone(), part: Part::Glossary, splice },
        ];
        self.edit(changes, Joining::Alone);
    }

    /// Takes these choices, as a step of its own.
    pub fn set_choices(&mut self, choices: &Choices) {
        self.change_choices(choices, Joining::Alone);
    }

    /// Takes these choices.
    pub fn change_choices(&mut self, choices: &Choices, joining: Joining) {
        let Some(work) = self.work() else { return };
        let new = choices.to_string();
        let dropped = lines_beyond(&work.choices, &new, &work.text);
        let made = lines_beyond(&new, &work.choices, &work.text);
        if !dropped.is_empty() || !made.is_empty() {
            self.edit(vec![Change::Choose { id: self.open.clone(), dropped, made }], joining);
        }
    }

    /// Changes how the document is shown. On a sample or a link that alone is no reason to keep it: the address has it.
    pub fn set_view(&mut self, field: Field, change: impl Fn(&mut View)) {
        change(&mut self.asked_for);
        if self.unsaved_view != View::default() {
            self.keep();
        }
        let changes = self.changes_for(|document| change(&mut document.view));
        if self.is_kept() {
            self.edit(changes, Joining::Typing(field));
        } else {
            let way_back = self.drafts.apply_all(&changes);
            self.note_edit(way_back, Joining::Typing(field));
        }
    }

    /// Has CC-CEDICT stay behind a glossary that is about to get its first entry.
    pub fn keep_dictionary(&mut self) {
        if self.work().is_some_and(|work| work.document.view.dictionary.is_none()) {
            self.keep();
            self.asked_for.dictionary = Some(true);
            self.record(self.changes_for(|document| document.view.dictionary = Some(true)));
        }
    }

    /// Changes any of the document's settings.
    pub fn set(&mut self, joining: Joining, change: impl FnOnce(&mut Document)) {
        self.edit(self.changes_for(change), joining);
    }

    /// Gives the document a title.
    pub fn rename(&mut self, title: &str) {
        self.set(Joining::Typing(Field::Title), |document| document.title = title.into());
    }
}
