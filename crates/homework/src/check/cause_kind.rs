//! Which mistake or choice a cause is. Its words are in its exercise's folder, beside the case that gives it.
#![allow(missing_docs, reason = "docs/reference/check.md has the table of these names")]

use base::names::NamedVariant;
use base::text::quoted;
use exercises::guessing::{Generator, Midpoint};
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{IntoStaticStr, VariantArray};

/// A choice that an exercise leaves open, and that an assignment may close.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case", try_from = "String")]
pub enum Variant {
    DropFirst,
    InDays,
    OtherMidpoint,
    Scaled,
    Float,
    OtherSplit,
    SplitPunctuation,
    AttachedPunctuation,
    CaseSensitive,
    NumberDashes,
    Untrimmed,
}

impl TryFrom<String> for Variant {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::from_name(&name).map_err(|_| format!("{} is no variant", quoted(&name)))
    }
}

/// As text it is the cause's stable name, such as `fifo-trays` or `glibc/down`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum CauseKind {
    Variant(Variant),
    /// The C library and the midpoint that give a guesser's averages.
    Library(Generator, Midpoint),
    // Any program.
    Crash,
    BuildError,
    NoOutput,
    OtherInput,
    GivesUp,
    LeftProcesses,
    WaitsForInput,
    TimeLimit,
    OutputLimit,
    ProcessLimit,
    MemoryLimit,
    DebugLines,
    // The clock.
    FifoTrays,
    TripFirst,
    ClassicTrays,
    Days,
    OffByOne,
    FrontOnly,
    Overflow,
    // The guesser.
    EndlessLoop,
    Reseed,
    RangeShort,
    NoSeed,
    LastGuess,
    IntegerDivision,
    ExtraGuess,
    TotalKept,
    Format,
    TiesUp,
    // The guessing game.
    NotHalving,
    AsksObvious,
    IgnoresCorrect,
    AsksTwice,
    RepeatsGuess,
    SwappedAnswers,
    Brackets,
    Fraction,
    // The triforce.
    Upright,
    Size,
    Width,
    Gap,
    Indent,
    BlankLine,
    // The translator.
    ExtraPair,
    LineEndKept,
    NoPhrases,
    Sense,
    NoDashes,
    Misaligned,
    Unpunctuated,
    OtherCase,
    OtherAlignment,
    // Three-of-a-crime.
    WrongCount,
    ByPosition,
    RepeatedSuspect,
    ShowsPerpetrators,
    Misjudged,
}

impl fmt::Display for CauseKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Variant(variant) => formatter.write_str(variant.name()),
            Self::Library(generator, midpoint) => write!(formatter, "{}/{}", generator.name(), midpoint.name()),
            plain => formatter.write_str(plain.into()),
        }
    }
}
