//! Which marking a download belongs to. The page says what this has found, and offers the other way.

use super::book::Marking;
use crate::class::joining::Register;
use crate::class::{Class, Student, Terms};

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
    let is_same_class = |marking: &&Marking| {
        let known: Vec<&Student> = marking.rows().map(|row| &row.student).collect();
        let register = Register::of(known.iter().copied());
        let in_both = class.students.iter().filter_map(|late| Some((late, known[register.place_of(late)?])));
        let (all, renewed) = in_both
            .fold((0, 0), |(all, renewed), (late, old)| (all + 1, renewed + usize::from(!share_a_file(late, old))));
        // Where nearly all have other work, this is another week's under the same link.
        let is_other_week = !class.download.is_empty() && renewed > MOST_LATE && 4 * renewed > 3 * all;
        2 * all > class.students.len().min(known.len()) && !is_other_week
    };
    let is_late = class.students.len() <= if class.download.is_empty() { MOST_LATE } else { 1 };
    let open = open.filter(fits).filter(|open| is_late || is_same_class(open));
    open.or_else(|| all.filter(fits).filter(is_same_class).max_by_key(|marking| marking.head.created))
}

fn share_a_file(one: &Student, other: &Student) -> bool {
    fn texts(student: &Student) -> impl Iterator<Item = &String> {
        student.sources.iter().map(|source| &source.text).chain(student.outputs.iter().map(|output| &output.text))
    }
    texts(one).any(|text| texts(other).any(|same| same == text))
}
