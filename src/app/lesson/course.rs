//! All the lessons.

use super::file;
use super::plan::Lesson;
use crate::app::catalogue::all_pages;
use base::InputError;
use base::text::{listed, quoted};
use std::sync::LazyLock;

/// The name and the text of each file in `lessons/`, as `build.rs` found them.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

static READ: LazyLock<Vec<Result<Lesson, String>>> =
    LazyLock::new(|| FILES.iter().map(|(name, text)| file::read(name, text)).collect());

/// The one that bears the page's name comes first.
pub fn on_page(route: &str) -> Vec<&'static Lesson> {
    let (own, others): (Vec<&Lesson>, Vec<&Lesson>) =
        READ.iter().flatten().filter(|lesson| lesson.page.route == route).partition(|lesson| lesson.name == route);
    [own, others].concat()
}

/// In the order of their pages.
pub fn all() -> Vec<&'static Lesson> {
    all_pages().flat_map(|page| on_page(page.route)).collect()
}

/// What is wrong with the files that could not be read.
pub fn faults() -> Vec<String> {
    READ.iter().filter_map(|lesson| lesson.as_ref().err().cloned()).collect()
}

pub fn named(name: &str) -> Result<&'static Lesson, InputError> {
    all().into_iter().find(|lesson| lesson.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let names: Vec<String> = all().iter().map(|lesson| lesson.name.into()).collect();
        InputError::new(format!("{} is not one of {}.", quoted(name), listed(&names, "or")))
    })
}
