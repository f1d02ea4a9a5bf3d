//! The trait that [`NamedVariant`] replaces. Its lists stay as they were released, whatever variants are added.

use crate::model::InputError;
use crate::model::check::{Program, Verdict};
use crate::model::clock::{Cascade, Trip, Unit};
use crate::model::crime::{Mark, Player};
use crate::model::guessing::{Answer, Generator, Midpoint};
use crate::model::names::{NamedVariant, not_one_of};
use crate::model::text::Encoding;
use crate::model::translator::{Role, Separator};

/// One of a few options, each with a stable name for addresses and saved work.
pub trait Named: Copy + PartialEq + 'static {
    /// Every option with its name, in the order in which they are offered.
    const NAMES: &'static [(Self, &'static str)];

    /// This option's name.
    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(option, _)| *option == self).map_or("", |(_, name)| name)
    }

    /// The option with this name, in any letter case.
    ///
    /// # Errors
    ///
    /// If no option has that name.
    fn from_name(text: &str) -> Result<Self, InputError> {
        let found = Self::NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|(option, _)| *option).ok_or_else(|| not_one_of(text, Self::NAMES.iter().map(|(_, name)| *name)))
    }

    /// Every option.
    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|(option, _)| *option)
    }
}

impl Named for bool {
    const NAMES: &'static [(Self, &'static str)] = &[(false, "0"), (true, "1")];
}

macro_rules! released_names {
    ($($type:ty { $($variant:ident = $name:literal),* })*) => {$(
        impl Named for $type {
            const NAMES: &'static [(Self, &'static str)] = &[$((Self::$variant, $name)),*];

            fn name(self) -> &'static str {
                NamedVariant::name(self)
            }
        }
    )*};
}

released_names! {
    Answer { High = "h", Low = "l", Correct = "c" }
    Cascade { Down = "down", Up = "up" }
    Encoding {
        Utf8 = "UTF-8", Utf16Le = "UTF-16LE", Utf16Be = "UTF-16BE", Gbk = "GBK", Big5 = "Big5",
        Windows1252 = "Windows-1252"
    }
    Generator {
        Glibc = "glibc", Windows = "windows", Macos = "macos", Solaris = "solaris", Musl = "musl", Uniform = "uniform"
    }
    Mark { Unsure = "unsure", Innocent = "innocent", Guilty = "guilty" }
    Midpoint { Down = "down", Up = "up", Zero = "zero" }
    Player { Human = "human", Rookie = "rookie", Detective = "detective" }
    Program {
        Clock = "clock", Guesser = "guesser", GuessingGame = "guessing-game", Triforce = "triforce",
        Translator = "translator"
    }
    Role { Head = "head", Sense = "sense", Unused = "unused" }
    Separator { Comma = "comma", Tab = "tab", Semicolon = "semicolon", WideComma = "full-width comma", Bar = "bar" }
    Trip { Last = "last", First = "first" }
    Unit { Operation = "operation", Minute = "minute", Hour = "hour", Cycle = "cycle" }
    Verdict { Right = "right", Plausible = "plausible", Wrong = "wrong", Unreadable = "unreadable" }
}
