//! The choices that an exercise leaves open, and that an assignment may close.

use crate::model::check::{Cause, Program, Report, Verdict};

/// A choice that is right unless the assignment rules it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variant {
    /// Its stable name, which is that of the checker's cause.
    pub name: &'static str,
    /// A few words for a check box.
    pub title: &'static str,
    /// What the handout says while it is allowed.
    pub permission: &'static str,
    /// What the handout and the feedback say while it is not.
    pub rule: &'static str,
}

const OTHER_MIDPOINT: &str = "other-midpoint";

const CLOCK: &[Variant] = &[
    Variant {
        name: "drop-first",
        title: "Lower trays may empty first",
        permission: "Where several trays tip at once, you may also empty the lowest first. The counts then differ.",
        rule: "Where several trays tip in one minute, the upper one empties first.",
    },
    Variant {
        name: "in-days",
        title: "The result may be in days",
        permission: "You may give the result in days of two cycles, if your output says “days”.",
        rule: "Give the result in cycles of 12 hours, not in days.",
    },
];

const GUESSER: &[Variant] = &[
    Variant {
        name: OTHER_MIDPOINT,
        title: "The midpoint may round otherwise",
        permission: "You may also round the midpoint up, or towards zero.",
        rule: "Round the midpoint down, also below zero.",
    },
    Variant {
        name: "scaled",
        title: "The secret may be scaled",
        permission: "You may also scale rand() / (RAND_MAX + 1.0) to the range.",
        rule: "Draw the secret with a remainder, not by scaling.",
    },
    Variant {
        name: "float",
        title: "The average may be a float",
        permission: "The average may be a float or a double.",
        rule: "Work out the average as a double.",
    },
];

const GAME: &[Variant] = &[Variant {
    name: "other-split",
    title: "Any question that halves will do",
    permission: "You may ask about another number than the middle, if that never makes the worst case longer.",
    rule: "Always ask about the middle, rounded down, also below zero.",
}];

const TRANSLATOR: &[Variant] = &[
    Variant {
        name: "split-punctuation",
        title: "Punctuation may get columns",
        permission: "Punctuation may get columns of its own.",
        rule: "Keep punctuation in its word’s column.",
    },
    Variant {
        name: "attached-punctuation",
        title: "Punctuation may be looked up too",
        permission: "You may look a word up with its punctuation on.",
        rule: "Look a word up without its punctuation.",
    },
    Variant {
        name: "case-sensitive",
        title: "Capitals may matter",
        permission: "Your look-up may tell capitals from small letters.",
        rule: "Find a word whether it has capitals or small letters.",
    },
    Variant {
        name: "number-dashes",
        title: "Numbers may get dashes",
        permission: "A number may get dashes, like any other word with no entry.",
        rule: "Put no dashes beneath a number: it stands for itself.",
    },
    Variant {
        name: "untrimmed",
        title: "Senses may keep their spaces",
        permission: "A sense may keep the spaces that stand before it in the glossary.",
        rule: "Take the spaces off both ends of a sense.",
    },
];

/// The variants of this program.
pub fn variants_of(program: Program) -> &'static [Variant] {
    match program {
        Program::Clock => CLOCK,
        Program::Guesser => GUESSER,
        Program::GuessingGame => GAME,
        Program::Translator => TRANSLATOR,
        Program::Triforce | Program::Crime => &[],
    }
}

impl Variant {
    fn shows_in(&self, report: &Report) -> bool {
        let names = || report.causes.iter().map(|cause| cause.name.as_str());
        if self.name == OTHER_MIDPOINT {
            // The checker names each library and midpoint that fits, as in `glibc/up`.
            names().any(|name| name.contains('/')) && !names().any(|name| name.ends_with("/down"))
        } else {
            names().any(|name| name == self.name)
        }
    }
}

/// Turns a pass into Wrong where it rests on a variant that is not allowed.
pub(super) fn enforce(program: Program, forbidden: &[String], report: &mut Report) {
    let is_broken = |variant: &&Variant| forbidden.iter().any(|name| name == variant.name) && variant.shows_in(report);
    let as_cause = |variant: &Variant| {
        let known = report.causes.iter().find(|cause| cause.name == variant.name);
        let title = known.map_or("The midpoint is not rounded down", |cause| &cause.title);
        Cause { name: variant.name.into(), title: title.into(), explanation: variant.rule.into() }
    };
    let broken: Vec<Cause> = variants_of(program).iter().filter(is_broken).map(as_cause).collect();
    if report.verdict.passes() && !broken.is_empty() {
        report.verdict = Verdict::Wrong;
        report.summary = "The exercise can be read this way, but this assignment does not allow it.".into();
        report.causes = broken;
    }
}

impl Verdict {
    /// Whether it earns a test's points.
    pub fn passes(self) -> bool {
        matches!(self, Self::Right | Self::Plausible)
    }
}
