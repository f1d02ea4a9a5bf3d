//! Reading the cells of a row as heads and senses.

use super::definitions::{after_reading, push_senses, without_formatting};
use super::heads::{further_forms, heads_of, is_bare, trimmed};
use super::layout::Layout;
use super::options::Role;
use super::readings::{Spelt, as_printed};
use super::rows::Rows;
use crate::script::characters::is_kana;
use crate::script::markup::without_markup;
use base::text::is_han;
use std::borrow::Cow;
use std::ops::Range;

/// The heads and senses of one row. Its buffers serve row after row.
#[derive(Default)]
pub(crate) struct Entry {
    head_texts: String,
    heads: Vec<Head>,
    /// Those that the list gives after a head, if forms are looked for.
    pub(crate) forms: Vec<String>,
    senses: String,
    reading: String,
    had_end_punctuation: bool,
}

pub(crate) struct Head {
    text: Range<usize>,
    pub(crate) is_reading: bool,
}

impl Entry {
    pub(crate) fn read(&mut self, rows: &Rows, layout: &Layout, columns: &Range<usize>) {
        self.head_texts.clear();
        self.heads.clear();
        self.forms.clear();
        self.senses.clear();
        self.reading.clear();
        self.had_end_punctuation = false;
        // Where the guess has no sense in the first two columns, a row of two cells was added by hand as `head,sense`.
        let is_pair = layout.has_guessed_columns
            && (0..2).all(|column| layout.role(column) != Role::Sense)
            && rows.cells().count() == 2;
        let reading_column = layout.reading_column(columns);
        for (column, cell) in rows.cells().enumerate().take(columns.end).skip(columns.start) {
            let role = if is_pair { [Role::Head, Role::Sense][column] } else { layout.role(column) };
            let holds_reading = !is_pair && reading_column == Some(column);
            if cell.is_empty() || (role == Role::Unused && !holds_reading) {
                continue;
            }
            let cell: Cow<str> = if layout.style.has_markup { without_markup(cell).into() } else { cell.into() };
            if holds_reading {
                self.reading = as_printed(&without_formatting(&cell));
            }
            match role {
                Role::Head => self.read_heads(cell.trim(), layout, layout.reading_columns.contains(&column)),
                Role::Sense => self.read_senses(&cell, layout),
                Role::Unused => {}
            }
        }
        if self.reading.is_empty() {
            self.reading = self.pinyin_beside_han().map(as_printed).unwrap_or_default();
            if let Some(pinyin) = self.heads.last_mut().filter(|_| !self.reading.is_empty()) {
                pinyin.is_reading = true;
            }
        }
        self.drop_single_kana_readings();
    }

    fn read_senses(&mut self, cell: &str, layout: &Layout) {
        if layout.style.has_readings_in_senses
            && self.reading.is_empty()
            && let Some(rest) = after_reading(cell)
        {
            let reading = cell[..cell.len() - rest.len()].trim_end_matches(|last: char| !last.is_alphanumeric());
            self.reading = as_printed(reading);
        }
        push_senses(cell, layout.style, &mut self.senses);
    }

    /// As in the cell `猫 māo`.
    fn pinyin_beside_han(&self) -> Option<&str> {
        let [first, .., last] = &self.heads[..] else { return None };
        let is_pinyin = |text: &&str| Spelt::of(text).is_some_and(|spelt| spelt.is_toned_pinyin());
        self.text_of(first).contains(is_han).then(|| self.text_of(last)).filter(is_pinyin)
    }

    fn read_heads(&mut self, cell: &str, layout: &Layout, is_reading: bool) {
        if is_bare(cell) {
            return self.push_head(cell, is_reading);
        }
        let mut cell = &*without_formatting(cell);
        if layout.options.finds_forms
            && let Some((first, forms)) = further_forms(cell)
        {
            (cell, self.forms) = (first, forms);
        }
        self.had_end_punctuation |= cell.ends_with(['?', '!', '.']);
        for head in heads_of(cell, layout.style) {
            self.push_head(&trimmed(&head), is_reading);
        }
        // A cell of nothing but punctuation is kept, to be named as a head that cannot match.
        if self.heads.is_empty() {
            self.push_head(cell, is_reading);
        }
    }

    fn push_head(&mut self, text: &str, is_reading: bool) {
        if let Some(index) = self.heads.iter().position(|head| self.text_of(head) == text) {
            self.heads[index].is_reading &= is_reading;
        } else if !text.is_empty() {
            self.head_texts.push_str(text);
            self.heads.push(Head { text: self.head_texts.len() - text.len()..self.head_texts.len(), is_reading });
        }
    }

    /// 歯 is read は, but a は in a text is the particle.
    fn drop_single_kana_readings(&mut self) {
        if self.heads.iter().any(|head| !head.is_reading) {
            let is_one_kana = |head: &Head| self.head_texts[head.text.clone()].strip_prefix(is_kana) == Some("");
            self.heads.retain(|head| !(head.is_reading && is_one_kana(head)));
        }
    }

    pub(crate) fn heads(&self) -> &[Head] {
        &self.heads
    }

    pub(crate) fn text_of(&self, head: &Head) -> &str {
        &self.head_texts[head.text.clone()]
    }

    /// One sense a line.
    pub(crate) fn senses(&self) -> &str {
        &self.senses
    }

    /// How the heads are pronounced. It is empty if the row does not say.
    pub(crate) fn reading(&self) -> &str {
        &self.reading
    }

    /// Whether a head was written with a sentence's last mark.
    pub(crate) fn had_end_punctuation(&self) -> bool {
        self.had_end_punctuation
    }
}
