//! One student in a marking: their work, the app's mark, and what the teacher has typed.

use crate::assignment::{Criterion, Points};
use crate::class::{Mark, Standing, Student, Terms};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Names a row for good. It says nothing of the student, so it may stand in the open.
pub type RowKey = u32;

/// The teacher's last word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Typed {
    /// In place of the total.
    pub points: Option<Points>,
    /// For the student.
    pub comment: String,
    /// By the title of what is marked by eye.
    pub by_eye: BTreeMap<String, Points>,
}

/// One student in a marking.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// Which row it is.
    pub key: RowKey,
    /// Who it is, and what they handed in.
    pub student: Student,
    /// It stays as it was given until their work changes, or the class is marked again.
    pub mark: Option<Mark>,
    /// It goes up whenever the mark is dropped, so that one which was worked out before that is not taken.
    pub revision: u32,
    /// The teacher's last word.
    pub typed: Typed,
    /// Whether other work has come in since the teacher typed points.
    pub has_newer_work: bool,
}

impl Row {
    pub(super) fn unmark(&mut self) {
        (self.mark, self.revision) = (None, self.revision.wrapping_add(1));
    }

    /// Whether it was only a file, and that has gone to another student.
    pub(super) fn is_vacant(&self) -> bool {
        let Student { outputs, sources, .. } = &self.student;
        let is_gone = self.student.loose_file().is_some() && outputs.iter().all(|only| only.is_set_aside);
        is_gone && sources.is_empty() && self.typed == Typed::default()
    }

    /// What the teacher has still to mark by eye.
    pub fn unseen<'a>(&self, terms: &'a Terms) -> Vec<&'a Criterion> {
        let all = terms.assignment().into_iter().flat_map(|assignment| &assignment.by_eye);
        all.filter(|criterion| !self.typed.by_eye.contains_key(&criterion.title)).collect()
    }

    /// The tests' points and those given by eye, if all are known.
    pub fn sum(&self, terms: &Terms) -> Option<Points> {
        let criteria = terms.assignment().into_iter().flat_map(|assignment| &assignment.by_eye);
        let by_eye = criteria.map(|criterion| self.typed.by_eye.get(&criterion.title).copied());
        by_eye.chain([self.mark.as_ref()?.earned()]).sum()
    }

    /// What the student gets. There is nothing while the row needs a look.
    pub fn points(&self, terms: &Terms) -> Option<Points> {
        self.typed.points.or_else(|| self.sum(terms).filter(|_| !self.student.is_unnamed))
    }

    /// Where the app was in doubt, the teacher's points say whether the work is right, unless they are for older work.
    pub fn standing(&self, terms: &Terms) -> Standing {
        match (self.points(terms), self.mark.as_ref().map(|mark| mark.standing)) {
            (None, _) => Standing::Review,
            _ if self.has_newer_work && self.typed.points.is_some_and(|old| Some(old) != self.sum(terms)) => {
                Standing::Review
            }
            (Some(points), _) if self.typed.points.is_some() && points >= Points::whole(terms.total()) => {
                Standing::Right
            }
            (Some(points), None | Some(Standing::Review)) => {
                let mut tests = self.mark.iter().flat_map(|mark| &mark.tests);
                let has_failed = points == Points::default() || tests.any(|test| test.standing == Standing::Wrong);
                if has_failed { Standing::Wrong } else { Standing::Plausible }
            }
            (Some(_), Some(standing)) => standing,
        }
    }
}
