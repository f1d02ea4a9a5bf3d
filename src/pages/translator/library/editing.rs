//! Edits to the open document: its text, its glossary, its choices and its settings.

use super::change::Change;
use super::choice_lines::lines_beyond;
use super::cutting::Cut;
use super::document::{Part, Work, field, glossary_key};
use super::history::Joining;
use super::session::{Notice, Session};
use super::splice::{Splice, Spliced};
use crate::hooks::shared::Shared;
use common_programs::model::names::NamedVariant;
use common_programs::model::translator::{Choices, Options};

/// The most that one key press changes.
const KEY_PRESS_BYTES: usize = 4;
/// So many lines at the top of two glossaries are compared to tell whether they are the same list.
const COMPARED_LINES: usize = 100;

fn is_another_list(old: &str, new: &str) -> bool {
    let top = |text| str::lines(text).filter(|line| !line.trim().is_empty()).take(COMPARED_LINES);
    !top(old).any(|old_line| top(new).any(|new_line| new_line == old_line))
}

impl Session {
    /// Takes what was typed in `old`. If another tab's edit has come in since that was shown, both stay.
    pub fn type_in(&mut self, part: Part, old: &Shared<str>, new: Shared<str>, caret: Option<usize>) {
        let Some(work) = self.work() else { return };
        if work.part(part) == old {
            return self.rewrite(part, new, caret);
        }
        let Spliced { text, caret } = Splice::between(old, &new, caret).apply(work.part(part));
        self.rewrite(part, text, Some(caret));
    }

    /// Takes a text or a glossary as it is after typing, pasting or adding an entry.
    pub fn rewrite(&mut self, part: Part, text: Shared<str>, caret: Option<usize>) {
        let Some(work) = self.work() else { return };
        let splice = Splice::between(work.part(part), &text, caret);
        let is_key_press = caret.is_some() && splice.bytes() <= KEY_PRESS_BYTES;
        let joining = if is_key_press { Joining::Typing(part.name()) } else { Joining::Alone };
        self.keep();

        let mut changes = Vec::new();
        let is_sweeping = splice.is_sweeping();
        let detaches = part == Part::Glossary && is_sweeping && !self.shown.sharers(&self.open).is_empty();
        if detaches {
            changes.extend(self.changes_for_own_glossary(work.glossary.clone()));
        }
        if part == Part::Glossary && is_sweeping && is_another_list(&work.glossary, &text) {
            changes.extend(self.changes_for_options(&work.document.options().for_another_glossary()));
        }
        // What is typed over a sample is no longer that sample.
        if part == Part::Text && work.has_sample_text() {
            changes.push(Change::set(&self.open, field::ORIGIN, ""));
        }
        self.splice_in(changes, part, splice, Spliced { caret: caret.unwrap_or(text.len()), text }, joining);
        if let (Part::Text, Some(caret)) = (part, caret) {
            self.follow_cut(&work, caret);
        }
        if detaches {
            self.notice =
                Some(Notice::Detached { shared: work.document.get(field::GLOSSARY).into(), text: work.glossary });
        }
    }

    fn follow_cut(&mut self, old: &Work, caret: usize) {
        let Some(new) = self.work() else { return };
        if let Some(cut) = Cut::of(&old.text, &new.text, caret, &old.choices) {
            self.cut = Some(cut);
        } else if let Some(cut) = &self.cut
            && let Some(choices) = cut.pasted(&old.text, &new.text, caret, &new.choices)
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
        let splice = Splice::between(work.part(part), &text, None);
        self.splice_in(first, part, splice, Spliced { caret: text.len(), text }, joining);
    }

    /// The result is known already, and the text area tells its own text by its pointer. So that very text goes in.
    fn splice_in(&mut self, mut changes: Vec<Change>, part: Part, splice: Splice, result: Spliced, joining: Joining) {
        let earlier_way_back = self.shown.apply_all(&changes);
        let mut way_back = self.shown.replace(&self.open, part, result).unwrap_or_default();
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
        vec![self.guard_glossary(), Change::Put { key, text }, Change::set(&self.open, field::GLOSSARY, &id)]
    }

    /// Only those that differ, so that another tab's change to another option stays.
    pub(super) fn changes_for_options(&self, options: &Options) -> Vec<Change> {
        let old = self.work().map(|work| work.document).unwrap_or_default();
        let new = old.clone().with_options(options);
        let changed = Options::NAMES.iter().filter(|name| old.get(name) != new.get(name));
        changed.map(|name| Change::set(&self.open, name, new.get(name))).collect()
    }

    pub fn set_options(&mut self, options: &Options) {
        self.edit(self.changes_for_options(options), Joining::Alone);
    }

    pub fn stop_sharing_glossary(&mut self) {
        if let Some(work) = self.work() {
            let changes = self.changes_for_own_glossary(work.glossary);
            self.edit(changes, Joining::Alone);
        }
    }

    /// Goes back to the glossary that a sweeping edit has left, and makes the edits since then in it after all.
    pub fn share_edits(&mut self) {
        let (Some(Notice::Detached { shared, text }), Some(work)) = (self.notice.take(), self.work()) else { return };
        let splice = Splice::between(&text, &work.glossary, None);
        let changes = vec![
            Change::Put { key: glossary_key(&shared), text },
            Change::set(&self.open, field::GLOSSARY, &shared),
            Change::Edit { id: self.open.clone(), part: Part::Glossary, splice },
        ];
        self.edit(changes, Joining::Alone);
    }

    pub fn set_choices(&mut self, choices: &Choices) {
        self.change_choices(choices, Joining::Alone);
    }

    pub fn change_choices(&mut self, choices: &Choices, joining: Joining) {
        let Some(work) = self.work() else { return };
        let new = choices.to_string();
        let dropped = lines_beyond(&work.choices, &new, &work.text);
        let made = lines_beyond(&new, &work.choices, &work.text);
        if !dropped.is_empty() || !made.is_empty() {
            self.edit(vec![Change::Choose { id: self.open.clone(), dropped, made }], joining);
        }
    }

    /// Sets one of `field::VIEW`. On a sample or a link that alone is no reason to keep it: the address has it.
    pub fn set_view(&mut self, name: &'static str, value: &str) {
        self.asked_for.set(name, value);
        let change = Change::set(&self.open, name, value);
        if self.is_kept() {
            self.edit(vec![change], Joining::Typing(name));
        } else {
            let way_back = self.drafts.apply_all([&change]);
            self.note_edit(way_back, Joining::Typing(name));
        }
    }

    pub fn set_field(&mut self, name: &str, value: &str, joining: Joining) {
        self.edit(vec![Change::set(&self.open, name, value)], joining);
    }

    pub fn rename(&mut self, title: &str) {
        self.set_field(field::TITLE, title, Joining::Typing(field::TITLE));
    }
}
