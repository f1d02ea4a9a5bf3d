//! Work that comes later: whose it is, and what it replaces.

use super::file_kinds::{is_digits, stem};
use super::roster::{
    Class, MAX_ALL_OUTPUT_BYTES, MAX_STUDENTS, Output, Student, sort_key, too_many_students, too_much_output,
};
use base::InputError;
use std::collections::HashMap;

/// Finds students by the platform's id, or else by a name that only one of them has.
pub(crate) struct Register<'a> {
    students: Vec<&'a Student>,
    by_id: HashMap<&'a str, usize>,
    by_name: HashMap<String, Vec<usize>>,
}

impl<'a> Register<'a> {
    pub(crate) fn of(students: impl IntoIterator<Item = &'a Student>) -> Self {
        let mut register =
            Self { students: students.into_iter().collect(), by_id: HashMap::new(), by_name: HashMap::new() };
        for (index, student) in register.students.iter().enumerate() {
            register.by_id.extend((!student.id.is_empty()).then_some((student.id.as_str(), index)));
            register.by_name.entry(letters_of(&student.name)).or_default().push(index);
        }
        register
    }

    pub(crate) fn place_of(&self, late: &Student) -> Option<usize> {
        if late.is_unnamed {
            // Only its text tells one `output.txt` from another.
            let is_same =
                |own: &Output| late.outputs.iter().any(|output| (&output.name, &output.text) == (&own.name, &own.text));
            return self.students.iter().position(|known| known.is_unnamed && known.outputs.iter().any(is_same));
        }
        self.by_id.get(late.id.as_str()).copied().or_else(|| {
            let may_be = |known: &Student| !known.is_unnamed && (known.id.is_empty() || late.id.is_empty());
            let mut namesakes =
                self.by_name.get(&letters_of(&late.name))?.iter().filter(|&&at| may_be(self.students[at]));
            namesakes.next().copied().filter(|_| namesakes.next().is_none())
        })
    }
}

/// `ada_lovelace` is `Ada Lovelace`, and so is `Lovelace, Ada`.
pub(crate) fn letters_of(name: &str) -> String {
    let name = name.to_lowercase();
    let in_order = name.split_once(',').map_or(name.clone(), |(family, given)| format!("{given}{family}"));
    in_order.replace([' ', '_', '-', '.', ','], "")
}

/// Canvas calls a second `out.txt` `out-1.txt`.
fn is_copy_of(late: &str, old: &str) -> bool {
    let copy = stem(late).strip_prefix(stem(old)).and_then(|rest| rest.strip_prefix('-'));
    copy.is_some_and(|copy| copy.len() == 1 && is_digits(copy))
}

impl Student {
    /// Whether both have the same outputs and sources, in any order.
    pub(crate) fn has_work_of(&self, other: &Self) -> bool {
        fn have_same<Item: PartialEq>(one: &[Item], other: &[Item]) -> bool {
            one.len() == other.len() && one.iter().all(|item| other.contains(item))
        }
        have_same(&self.outputs, &other.outputs) && have_same(&self.sources, &other.sources)
    }

    /// A whole hand-in or a newer attempt replaces all of the older one, and a loose file only one of its name.
    /// Runs go when others come, or when the program is another.
    /// What the teacher did to a file stays for as long as the file does.
    pub(crate) fn take_in(&mut self, mut late: Self, is_whole: bool) {
        let have_times = !late.attempt.is_empty() && !self.attempt.is_empty();
        if have_times && late.attempt < self.attempt {
            return;
        }
        let is_rerun = late.outputs.iter().any(|output| output.run.is_some());
        let is_whole = is_whole || (have_times && late.attempt > self.attempt);
        let has_new_source = late.sources.iter().any(|source| !self.sources.contains(source));
        let is_other_program = has_new_source || (is_whole && late.sources.len() != self.sources.len());
        let has_id = !late.id.is_empty();
        let is_replaced = |old: &Output| match &old.run {
            _ if old.is_moved_here => false,
            Some(_) => is_rerun || is_other_program,
            None if old.is_of_running() && (is_rerun || is_other_program) => true,
            None => {
                is_whole
                    || late
                        .outputs
                        .iter()
                        .any(|output| output.name == old.name || (has_id && is_copy_of(&output.name, &old.name)))
            }
        };
        let (replaced, mut outputs): (Vec<Output>, _) =
            std::mem::take(&mut self.outputs).into_iter().partition(is_replaced);
        for output in &mut late.outputs {
            if let Some(old) = replaced.iter().find(|old| (&old.name, &old.text) == (&output.name, &output.text)) {
                (output.corrections, output.is_set_aside) = (old.corrections.clone(), old.is_set_aside);
            }
        }
        outputs.extend(late.outputs);
        outputs.sort_by_cached_key(|output| (output.run.is_none(), sort_key(&output.name)));
        self.outputs = outputs;

        self.sources.retain(|old| !is_whole && late.sources.iter().all(|source| source.name != old.name));
        self.sources.extend(late.sources);
        self.passed_over.retain(|name| !is_whole && !late.passed_over.contains(name));
        self.passed_over.extend(late.passed_over);
        for (own, new) in
            [(&mut self.id, late.id), (&mut self.attempt, late.attempt), (&mut self.feedback_path, late.feedback_path)]
        {
            if !new.is_empty() {
                *own = new;
            }
        }
    }
}

impl Class {
    /// This class with later work in it, unless that is past a limit. A student who is already there keeps their row.
    pub fn joined_by(mut self, late: Self) -> Result<Self, InputError> {
        let register = Register::of(&self.students);
        let places: Vec<Option<usize>> = late.students.iter().map(|student| register.place_of(student)).collect();
        for (student, place) in late.students.into_iter().zip(places) {
            match place {
                Some(index) => self.students[index].take_in(student, !late.download.is_empty()),
                None => self.students.push(student),
            }
        }
        check_size(self.students.iter())?;
        let download = if self.download.is_empty() { late.download } else { self.download };
        Ok(Self { download, seed: late.seed.or(self.seed), ..Self::new(late.terms.or(self.terms), self.students) })
    }
}

pub(crate) fn check_size<'a>(students: impl ExactSizeIterator<Item = &'a Student>) -> Result<(), InputError> {
    if students.len() > MAX_STUDENTS {
        return Err(too_many_students());
    }
    let bytes: usize = students.flat_map(|student| &student.outputs).map(|output| output.text.len()).sum();
    if bytes > MAX_ALL_OUTPUT_BYTES { Err(too_much_output()) } else { Ok(()) }
}
