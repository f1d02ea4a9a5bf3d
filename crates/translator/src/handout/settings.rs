//! How a handout looks.

use strum::{IntoStaticStr, VariantArray};

/// What the teacher has chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// It may be empty.
    pub title: String,
    /// The size of the text's type, in points.
    pub size: u32,
    /// The size of a page.
    pub paper: Paper,
    /// Without this line, a word that has a reading is shown by that alone.
    pub shows_text: bool,
    /// The line of readings.
    pub shows_readings: bool,
    /// The line of glosses.
    pub shows_glosses: bool,
    /// Whether a word that the class knows keeps its reading.
    pub reads_known_words: bool,
    /// Whether the new words, or the examples' abbreviations, are listed beneath.
    pub has_list: bool,
    /// Whether the readings stand above the words, and not under them.
    pub has_readings_above: bool,
    /// Whether a word has its gloss only where it first stands in that sense.
    pub glosses_once: bool,
    /// Whether each page has its number at its foot.
    pub numbers_pages: bool,
    /// What the worksheet asks for.
    pub blank: Blank,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: String::new(),
            size: 16,
            paper: Paper::A4,
            shows_text: true,
            shows_readings: true,
            shows_glosses: true,
            reads_known_words: true,
            has_list: true,
            has_readings_above: false,
            glosses_once: false,
            numbers_pages: false,
            blank: Blank::Gloss,
        }
    }
}

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// In millimetres.
    pub fn width(self) -> f64 {
        match self {
            Self::A4 => 210.0,
            Self::Letter => 215.9,
        }
    }

    /// In millimetres.
    pub fn height(self) -> f64 {
        match self {
            Self::A4 => 297.0,
            Self::Letter => 279.4,
        }
    }
}

/// The line that a worksheet leaves for the student to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Blank {
    /// What the new words mean.
    Gloss,
    /// How they are pronounced.
    Reading,
}

/// What is printed. The key is apart from the worksheet, since a class needs many of one and one of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sheet {
    /// For reading.
    Handout,
    /// With blanks.
    Worksheet,
    /// The worksheet, filled in.
    Key,
}

impl Sheet {
    /// Whether it can list the new words. On a worksheet, they would give the answers away.
    pub fn may_list_words(self) -> bool {
        self != Self::Worksheet
    }
}
