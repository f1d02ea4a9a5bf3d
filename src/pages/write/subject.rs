//! What a program can be written for.

use base::InputError;
use base::names::NamedVariant;
use homework::check::Program;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Exercise(Program),
    /// Any pictures, with no tests.
    Art,
}

/// Each with its starter. The crime has no fixed dialogue, so no test can play it.
const STARTERS: [(Subject, &str); 6] = [
    (Subject::Exercise(Program::Clock), include_str!("starters/clock.py")),
    (Subject::Exercise(Program::Guesser), include_str!("starters/guesser.py")),
    (Subject::Exercise(Program::GuessingGame), include_str!("starters/game.py")),
    (Subject::Exercise(Program::Triforce), include_str!("starters/triforce.py")),
    (Subject::Exercise(Program::Translator), include_str!("starters/translator.py")),
    (Subject::Art, include_str!("starters/art.py")),
];

impl Subject {
    pub const FIRST: Self = STARTERS[0].0;

    pub fn all() -> impl Iterator<Item = Self> {
        STARTERS.into_iter().map(|(subject, _)| subject)
    }

    pub fn from_name(name: &str) -> Result<Self, InputError> {
        Self::all().find(|subject| subject.name() == name).ok_or_else(|| {
            let names: Vec<String> = Self::all().map(|subject| subject.name().into()).collect();
            InputError::new(format!("It must be {}.", base::text::listed(&names, "or")))
        })
    }

    pub fn name(self) -> &'static str {
        self.program().map_or("art", Program::name)
    }

    pub fn title(self) -> &'static str {
        self.program().map_or("Art", |program| program.task().short_title)
    }

    pub fn program(self) -> Option<Program> {
        match self {
            Self::Exercise(program) => Some(program),
            Self::Art => None,
        }
    }

    pub fn starter(self) -> &'static str {
        STARTERS.into_iter().find(|&(subject, _)| subject == self).map_or("", |(_, starter)| starter)
    }
}
