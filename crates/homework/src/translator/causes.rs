//! The names of a translator's mistakes and allowed choices.

use super::pair::Observed;
use super::theory::{Pick, Punctuation, Theory};
use crate::check::cause::Reason;
use crate::check::{CauseKind, Variant};

pub(super) const EXTRA_PAIR: Reason = Reason {
    kind: CauseKind::ExtraPair,
    title: "A line is printed once too often",
    explanation: "Each line of the text gets one pair. Where the last comes twice, the loop tests for the end of the \
                  file before it reads, and not after.",
};

pub(super) fn mistakes(theory: Theory, observed: &Observed) -> Vec<Reason> {
    let line_end = |explanation| Reason { kind: CauseKind::LineEndKept, title: "A line end is kept", explanation };
    let found = [
        (!theory.finds_phrases).then_some(Reason {
            kind: CauseKind::NoPhrases,
            title: "Phrases are looked up word by word",
            explanation: "Try the longest run of words that the glossary has first.",
        }),
        (theory.pick != Pick::ByOrder).then_some(Reason {
            kind: CauseKind::Sense,
            title: "The wrong sense is taken",
            explanation: "Take the first number of the order that the entry has, counting from 1, or else the first \
                          sense.",
        }),
        observed.broken_line.map(|_| {
            line_end("The last sense of each entry still has the glossary’s line end on it. Cut that off on reading.")
        }),
        theory.keeps_line_end.then_some(line_end(
            "The last word of each line is looked up with the line end on it, and is not found. Cut that off on reading.",
        )),
        observed.lacks_dashes.map(|_| Reason {
            kind: CauseKind::NoDashes,
            title: "Unknown words get no dashes",
            explanation: "A word with no entry gets dashes beneath it.",
        }),
        observed.misaligned().map(|_| Reason {
            kind: CauseKind::Misaligned,
            title: "The glosses do not line up",
            explanation: "A column is as wide as the wider of its two cells, so both need padding.",
        }),
    ];
    found.into_iter().flatten().collect()
}

pub(super) fn choices(theory: Theory, observed: &Observed) -> Vec<Reason> {
    let choice = |is_made: bool, kind, title, explanation| is_made.then_some(Reason { kind, title, explanation });
    let found = [
        choice(
            theory.punctuation == Punctuation::SplitOff,
            CauseKind::Variant(Variant::SplitPunctuation),
            "Punctuation is split off",
            "It gets columns of its own.",
        ),
        choice(
            theory.punctuation == Punctuation::LookedUp,
            CauseKind::Variant(Variant::AttachedPunctuation),
            "Punctuation stays attached",
            "Words are looked up with it on.",
        ),
        choice(
            theory.punctuation == Punctuation::Dropped || observed.unpunctuated,
            CauseKind::Unpunctuated,
            "Punctuation is left out",
            "The words are printed without it.",
        ),
        choice(
            theory.is_case_sensitive,
            CauseKind::Variant(Variant::CaseSensitive),
            "Capitals matter",
            "Look-up tells them from small letters.",
        ),
        choice(
            observed.other_case,
            CauseKind::OtherCase,
            "The letter case is changed",
            "Words are printed in small letters or in capitals.",
        ),
        choice(
            observed.dashes_for_numbers,
            CauseKind::Variant(Variant::NumberDashes),
            "Numbers get dashes",
            "They are treated like other words with no entry.",
        ),
        choice(
            observed.untrimmed && !observed.is_aligned_otherwise(),
            CauseKind::Variant(Variant::Untrimmed),
            "Senses are not trimmed",
            "They keep the spaces that stand before them in the glossary.",
        ),
        choice(
            observed.is_aligned_otherwise(),
            CauseKind::OtherAlignment,
            "Columns are not flush left",
            "They line up on the right or in the middle.",
        ),
    ];
    found.into_iter().flatten().collect()
}
