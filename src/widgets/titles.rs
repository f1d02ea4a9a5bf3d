//! What the checker and the assignment page call a program and a language.

use common_programs::model::check::{Language, Program};

pub fn program_title(program: Program) -> &'static str {
    match program {
        Program::Clock => "Clock",
        Program::Guesser => "Guesser",
        Program::GuessingGame => "Game",
        Program::Triforce => "Triforce",
        Program::Crime => "Crime",
        _ => "Translator",
    }
}

pub fn language_title(language: Language) -> &'static str {
    match language {
        Language::C => "C or C++",
        _ => "Any language",
    }
}
