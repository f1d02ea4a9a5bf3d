//! Which marking a download belongs to. The page says what this has found, and offers the other way.

use super::book::Marking;
use crate::class::joining::Register;
use crate::class::{Class, Terms};

/// So many students' loose files are late work for the class on screen, and no class of their own.
const MOST_LATE: usize = 3;

/// The marking that these files update, if any. `open` is the one on screen.
pub fn destination<'a>(
    class: &Class,
    terms: &Terms,
    open: Option<&'a Marking>,
    all: impl Iterator<Item = &'a Marking>,
) -> Option<&'a Marking> {
    let fits = |marking: &&Marking| !marking.head.is_deleted && marking.head.terms.marks_as(terms);
    let in_common = |marking: &Marking| {
        let register = Register::of(marking.rows().map(|row| &row.student));
        class.students.iter().filter_map(|student| register.place_of(student)).count()
    };
    let is_same_class = |marking: &&Marking| 2 * in_common(marking) > class.students.len().min(marking.rows().count());
    let is_late = class.students.len() <= if class.download.is_empty() { MOST_LATE } else { 1 };
    let open = open.filter(fits).filter(|open| is_late || is_same_class(open));
    open.or_else(|| all.filter(fits).filter(is_same_class).max_by_key(|marking| marking.head.created))
}
