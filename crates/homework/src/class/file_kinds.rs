//! What a file's name says about it.

use crate::assignment::{EXPERIMENTS_FILE, GLOSSARY_FILE, TEXT_FILE};
use crate::running::is_code;
use files::is_hidden;

/// Beside those that can be run.
const SOURCES: &str = "ts kt rb swift m pl lua hs scala sh bat ipynb";
/// What compilers, editors and build tools leave.
const BY_PRODUCTS: &str = "\
    o obj exe class jar pyc dll so a pdb ilk d iml xml json yml yaml toml lock properties gradle cmake mk cbp \
    depend layout dev sln vcxproj filters user md html css mf csv xlsx";
const TOOL_FOLDERS: &str = "__pycache__ node_modules venv site-packages nbproject cmakefiles cmake-build-debug";
const COMPANIONS: &str = "readme license licence makefile cmakelists requirements dockerfile input order secret";
/// Words that name a piece of work, and not a person.
const IMPERSONAL: &str = "\
    out output outputs result results run test tests case main program prog src transcript log stdout my hw \
    homework lab assignment clock marble marbles guesser guessing game number triforce art size translator \
    translation crime text input glossary readme makefile txt work project solution answer answers submission \
    submissions range secret seed experiment cycles";
/// Words that a number makes into a name, as in `student_2`.
const NUMBERED_PEOPLE: &str = "student pupil participant user group team id";
const SECTIONS: &str = "section sec group period class";

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the file at this path is no part of anyone's work: it is hidden, or lies in a tool's folder.
pub fn is_left_out(path: &str) -> bool {
    path.split('/').any(|part| is_hidden(part) || has(TOOL_FOLDERS, part))
}

/// A name without its extension. `j.smith` has none.
pub(super) fn stem(name: &str) -> &str {
    let is_extension =
        |ending: &str| (1..=4).contains(&ending.len()) && ending.bytes().all(|byte| byte.is_ascii_alphanumeric());
    name.rsplit_once('.').filter(|(_, ending)| is_extension(ending)).map_or(name, |(stem, _)| stem)
}

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

pub(super) fn is_source(name: &str) -> bool {
    is_code(name) || has(SOURCES, extension(name))
}

/// Whether this is a student's write-up, such as `results.md`. A `README` is most often the teacher's own.
pub(super) fn is_document(name: &str) -> bool {
    extension(name).eq_ignore_ascii_case("md") && !has(COMPANIONS, stem(name))
}

/// Whether the file at this path may be what a program printed: no source, no by-product, and none of the inputs.
pub(super) fn may_be_output(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    let is_input = [EXPERIMENTS_FILE, TEXT_FILE, GLOSSARY_FILE].iter().any(|input| input.eq_ignore_ascii_case(name));
    let is_companion = has(COMPANIONS, stem(name).trim_end_matches(|last: char| !last.is_alphabetic()));
    let is_by_product = has(BY_PRODUCTS, extension(name));
    !(is_source(name) || is_input || is_companion || is_by_product || name == "a.out")
}

/// Whether this is a word such as `output` or `test2`.
pub(super) fn is_impersonal_word(word: &str) -> bool {
    has(IMPERSONAL, word.trim_end_matches(|last: char| last.is_ascii_digit()))
}

/// Whether a name such as `clock_output-2` or `30` can be no student's. A long number can.
pub(super) fn is_impersonal(name: &str) -> bool {
    let is_small_number = |word: &str| word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit());
    name.split(['_', '-', ' ', '.', '(', ')']).all(|word| is_impersonal_word(word) || is_small_number(word))
}

/// Whether this is a word such as `student` or `s`, which names nobody without its number.
pub(super) fn needs_number(word: &str) -> bool {
    word.len() < 2 || has(NUMBERED_PEOPLE, word)
}

/// Whether this is a name such as `Section A` or `period3`.
pub(super) fn is_section(name: &str) -> bool {
    has(SECTIONS, name.split(|next: char| !next.is_alphabetic()).next().unwrap_or_default())
}
