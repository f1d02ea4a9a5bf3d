//! All that can be done to a marking. A change also applies after another tab's, so two tabs lose nothing.

use super::book::{Keeping, Marking};
use super::row::{Row, RowKey, Typed};
use super::rules::Rule;
use crate::assignment::{Points, TextFile};
use crate::check::Corrections;
use crate::class::joining::{Register, check_size};
use crate::class::roster::sort_key;
use crate::class::{Class, Mark, Output, Student, Terms};
use base::InputError;
use base::shared::Shared;
use serde::{Deserialize, Serialize};

/// A mark, and the state of the row that it was worked out for.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the fields are those of a row")]
pub struct MarkedRow {
    pub key: RowKey,
    pub revision: u32,
    pub mark: Mark,
}

/// One thing that is done to a marking. A file goes by its name.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the fields are named after what they hold")]
pub enum Change {
    /// Begins the marking, unless it is there already.
    #[serde(skip)]
    Begin(Shared<Marking>),
    /// Takes in a download or late files. New rows get the keys from `first_key` on.
    #[serde(skip)]
    TakeIn {
        class: Shared<Class>,
        first_key: RowKey,
    },
    /// Takes back a download or a move: these rows had this work, or were not there. What was typed stays.
    #[serde(skip)]
    PutBack(Vec<(RowKey, Option<Shared<Row>>)>),
    #[serde(skip)]
    Marked(Vec<MarkedRow>),
    /// The page has run these sources of this row, with the hidden tests of this seed.
    #[serde(skip)]
    Ran {
        row: RowKey,
        sources: Vec<TextFile>,
        outputs: Vec<Output>,
        seed: u64,
    },
    MarkAgain(Shared<Terms>),
    Rename(String),
    Keep(Keeping),
    Delete(bool),
    /// Removes a deleted marking for good.
    Purge,
    SetRules(Vec<Rule>),
    SetPoints(RowKey, Option<Points>),
    SetComment(RowKey, String),
    SetByEye {
        row: RowKey,
        title: String,
        points: Option<Points>,
    },
    /// Says whose a file is that did not say so itself.
    Name(RowKey, String),
    Correct {
        row: RowKey,
        file: String,
        corrections: Corrections,
    },
    SetAside {
        row: RowKey,
        file: String,
        is_set_aside: bool,
    },
    Move {
        row: RowKey,
        file: String,
        to: RowKey,
    },
}

impl Change {
    /// Whether it may hold whole outputs or reports. Only the others can be written down, to outlast a reload.
    pub fn is_large(&self) -> bool {
        matches!(self, Self::Begin(_) | Self::TakeIn { .. } | Self::PutBack(_) | Self::Marked(_) | Self::Ran { .. })
    }
}

impl Marking {
    /// Makes the change. One whose row or file has gone does nothing.
    pub fn apply(&mut self, change: &Change) {
        let _ = self.try_to_apply(change);
    }

    fn try_to_apply(&mut self, change: &Change) -> Option<()> {
        match change {
            Change::Begin(_) | Change::Purge => {}
            Change::TakeIn { class, first_key } => self.take_in(class, *first_key),
            Change::PutBack(rows) => rows.iter().for_each(|(key, earlier)| self.put_back(*key, earlier.as_deref())),
            Change::Marked(marked) => {
                for MarkedRow { key, revision, mark } in marked {
                    if let Some(row) = self.rows.iter_mut().find(|row| (row.key, row.revision) == (*key, *revision)) {
                        row.to_mut().mark = Some(mark.clone());
                    }
                }
            }
            Change::Ran { row, sources, outputs, seed } => {
                // Newer work may have come in meanwhile.
                let row = self.row_mut(*row).filter(|row| row.student.sources == *sources)?;
                row.student.outputs.retain(|output| output.run.is_some() || !output.is_of_running());
                if outputs.iter().all(|output| output.run.is_none()) {
                    row.student.outputs.retain(|output| output.run.is_none());
                }
                row.student.take_in(Student { outputs: outputs.clone(), ..Student::default() }, false);
                row.unmark();
                self.head.seed = Some(*seed);
            }
            Change::MarkAgain(terms) => {
                self.head.terms = Terms::clone(terms);
                self.rows.iter_mut().for_each(|row| row.to_mut().unmark());
            }
            Change::Rename(title) => self.head.title = title.clone(),
            Change::Keep(keeping) => self.head.keeping = *keeping,
            Change::Delete(is_deleted) => self.head.is_deleted = *is_deleted,
            Change::SetRules(rules) => self.set_rules(rules),
            Change::SetPoints(row, points) => {
                let row = self.row_mut(*row)?;
                (row.typed.points, row.has_newer_work) = (*points, false);
            }
            Change::SetComment(row, comment) => self.row_mut(*row)?.typed.comment = comment.clone(),
            Change::SetByEye { row, title, points: None } => _ = self.row_mut(*row)?.typed.by_eye.remove(title),
            Change::SetByEye { row, title, points: Some(points) } => {
                let row = self.row_mut(*row)?;
                row.typed.by_eye.insert(title.clone(), *points);
                row.has_newer_work &= row.typed.points.is_some();
            }
            Change::Name(row, name) => {
                let student = &mut self.row_mut(*row)?.student;
                (student.name, student.is_unnamed) = (name.clone(), false);
                self.sort();
            }
            Change::Correct { row, file, corrections } => self.file_mut(*row, file)?.corrections = corrections.clone(),
            Change::SetAside { row, file, is_set_aside } => self.file_mut(*row, file)?.is_set_aside = *is_set_aside,
            Change::Move { row, file, to } => self.move_file(*row, file, *to)?,
        }
        Some(())
    }

    fn row_mut(&mut self, key: RowKey) -> Option<&mut Row> {
        self.rows.iter_mut().find(|row| row.key == key).map(Shared::to_mut)
    }

    /// The row is marked afresh after that.
    fn file_mut(&mut self, row: RowKey, file: &str) -> Option<&mut Output> {
        let row = self.row_mut(row)?;
        row.unmark();
        row.student.outputs.iter_mut().find(|output| output.name == file)
    }

    pub(super) fn sort(&mut self) {
        self.rows.sort_by_cached_key(|row| (sort_key(&row.student.name), row.student.id.clone(), row.key));
    }

    /// Whether the marking is within the limits of a class.
    pub fn check_size(&self) -> Result<(), InputError> {
        check_size(self.rows.iter().map(|row| &row.student))
    }

    fn take_in(&mut self, class: &Class, first_key: RowKey) {
        let register = Register::of(self.rows.iter().map(|row| &row.student));
        let places: Vec<Option<usize>> = class.students.iter().map(|student| register.place_of(student)).collect();
        for ((late, place), offset) in class.students.iter().cloned().zip(places).zip(0..) {
            let Some(row) = place.map(|index| &mut self.rows[index]) else {
                self.rows.push(Shared::new(Row {
                    key: first_key.wrapping_add(offset),
                    student: late,
                    ..Row::default()
                }));
                continue;
            };
            let mut student = row.student.clone();
            student.take_in(late, !class.download.is_empty());
            let has_other_work = !student.has_work_of(&row.student);
            if has_other_work || student.attempt != row.student.attempt || student.id != row.student.id {
                let row = row.to_mut();
                row.student = student;
                if has_other_work {
                    row.has_newer_work = row.typed.points.is_some() || !row.typed.by_eye.is_empty();
                    row.unmark();
                }
            }
        }
        self.head.seed = class.seed.or(self.head.seed);
        self.sort();
    }

    /// The change that takes the rows back to what they were in this earlier state.
    pub fn way_back_to(&self, earlier: &Self) -> Change {
        let earlier_row = |key: RowKey| earlier.rows.iter().find(|row| row.key == key).cloned();
        let pairs = self.rows.iter().map(|row| (row, earlier_row(row.key)));
        Change::PutBack(pairs.filter(|(row, old)| old.as_ref() != Some(row)).map(|(row, old)| (row.key, old)).collect())
    }

    fn put_back(&mut self, key: RowKey, earlier: Option<&Row>) {
        match (earlier, self.row_mut(key)) {
            (Some(earlier), Some(row)) => {
                *row = Row {
                    typed: std::mem::take(&mut row.typed),
                    revision: row.revision.wrapping_add(1),
                    ..earlier.clone()
                };
            }
            _ => self.rows.retain(|row| row.key != key || row.typed != Typed::default()),
        }
    }

    /// Only the students whose reading that changes are marked again.
    fn set_rules(&mut self, rules: &[Rule]) {
        let old = std::mem::replace(&mut self.head.rules, rules.to_vec());
        let is_read_otherwise = |output: &Output| Rule::corrections(&old, output) != Rule::corrections(rules, output);
        for row in self.rows.iter_mut().filter(|row| row.student.outputs.iter().any(is_read_otherwise)) {
            row.to_mut().unmark();
        }
    }

    /// The first student keeps it, set aside, so that a fresh download does not give it back to them.
    fn move_file(&mut self, from: RowKey, file: &str, to: RowKey) -> Option<()> {
        self.row_mut(to)?;
        let original = self.file_mut(from, file).filter(|original| !original.is_set_aside)?;
        let mut moved = Output { is_moved_here: true, ..original.clone() };
        original.is_set_aside = true;
        let row = self.row_mut(to)?;
        while row.student.outputs.iter().any(|own| own.name == moved.name) {
            moved.name.insert_str(0, "moved/");
        }
        row.student.outputs.push(moved);
        row.unmark();
        Some(())
    }
}
