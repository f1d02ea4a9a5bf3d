//! What the checker and the assignment page call a program and a language.

use homework::check::{Language, Program};

pub fn program_title(program: Program) -> &'static str {
    program.task().short_title
}

pub fn language_title(language: Language) -> &'static str {
    match language {
        Language::Any => "Any language",
        Language::C => "C or C++",
    }
}
