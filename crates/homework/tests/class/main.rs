//! Assignments, and a class's files and marks.

mod assignment;
mod hand_ins;
mod layouts;
mod marking;
mod runs;
mod stored;

use homework::class::{Class, HandedFile};

fn class_of(files: &[(&str, &str)]) -> Class {
    Class::read(files.iter().map(|(path, text)| HandedFile::new(path, text.as_bytes().into())).collect()).unwrap()
}
