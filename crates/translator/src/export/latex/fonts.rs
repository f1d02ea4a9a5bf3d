//! Which font a character needs. TeX takes one font at a time, and drops what that lacks.

use crate::script::characters::is_invisible;
use base::text::is_han;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Font {
    /// TeX's own has it.
    Default,
    /// A wider main font has it: more Latin letters, IPA, Greek and Cyrillic.
    Letters,
    /// `xeCJK` finds one.
    Cjk,
    /// One for the script of this name, as Noto's fonts spell it.
    Script(&'static str),
    RightToLeft(&'static str),
    /// Any that has this one character.
    Symbol,
    /// That of the character before it, to which it belongs.
    Inherited,
}

impl Font {
    pub(super) fn of(character: char) -> Self {
        match character {
            '\0'..='\u{AC}' | '\u{AE}'..='\u{FF}' | '–' | '—' | '‘'..='‚' | '“'..='„' | '…' => {
                Self::Default
            }
            '\u{300}'..='\u{36F}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' => Self::Inherited,
            _ if is_invisible(character) => Self::Inherited,
            '\u{100}'..='\u{3E1}' | '\u{400}'..='\u{4FF}' | '\u{1E00}'..='\u{1FFF}' => Self::Letters,
            '\u{1100}'..='\u{11FF}' | '\u{2E80}'..='\u{33FF}' | '\u{AC00}'..='\u{D7FF}' => Self::Cjk,
            '\u{FE10}'..='\u{FE1F}' | '\u{FE30}'..='\u{FE4F}' | '\u{FF00}'..='\u{FFEF}' => Self::Cjk,
            _ if is_han(character) => Self::Cjk,
            '\u{590}'..='\u{5FF}' | '\u{FB1D}'..='\u{FB4F}' => Self::RightToLeft("Hebrew"),
            '\u{600}'..='\u{6FF}' | '\u{750}'..='\u{77F}' | '\u{8A0}'..='\u{8FF}' => Self::RightToLeft("Arabic"),
            '\u{FB50}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' => Self::RightToLeft("Arabic"),
            '\u{700}'..='\u{74F}' => Self::RightToLeft("Syriac"),
            '\u{780}'..='\u{7BF}' => Self::RightToLeft("Thaana"),
            '\u{7C0}'..='\u{7FF}' => Self::RightToLeft("NKo"),
            '\u{1E900}'..='\u{1E95F}' => Self::RightToLeft("Adlam"),
            _ => script(character).map_or(Self::Symbol, Self::Script),
        }
    }
}

/// By Unicode's blocks.
fn script(character: char) -> Option<&'static str> {
    Some(match u32::from(character) {
        0x3E2..=0x3EF | 0x2C80..=0x2CFF => "Coptic",
        0x530..=0x58F => "Armenian",
        0x900..=0x97F => "Devanagari",
        0x980..=0x9FF => "Bengali",
        0xA00..=0xA7F => "Gurmukhi",
        0xA80..=0xAFF => "Gujarati",
        0xB00..=0xB7F => "Oriya",
        0xB80..=0xBFF => "Tamil",
        0xC00..=0xC7F => "Telugu",
        0xC80..=0xCFF => "Kannada",
        0xD00..=0xD7F => "Malayalam",
        0xD80..=0xDFF => "Sinhala",
        0xE00..=0xE7F => "Thai",
        0xE80..=0xEFF => "Lao",
        0xF00..=0xFFF => "Tibetan",
        0x1000..=0x109F => "Myanmar",
        0x10A0..=0x10FF | 0x1C90..=0x1CBF => "Georgian",
        0x1200..=0x139F => "Ethiopic",
        0x13A0..=0x13FF => "Cherokee",
        0x1400..=0x167F => "Canadian Aboriginal",
        0x1680..=0x169F => "Ogham",
        0x16A0..=0x16FF => "Runic",
        0x1700..=0x171F => "Tagalog",
        0x1780..=0x17FF => "Khmer",
        0x1800..=0x18AF => "Mongolian",
        0x1B00..=0x1B7F => "Balinese",
        0x1C50..=0x1C7F => "Ol Chiki",
        0x2C00..=0x2C5F => "Glagolitic",
        0x2D30..=0x2D7F => "Tifinagh",
        0xA000..=0xA4CF => "Yi",
        0xA500..=0xA63F => "Vai",
        0xA980..=0xA9DF => "Javanese",
        0x10330..=0x1034F => "Gothic",
        0x12000..=0x1254F => "Cuneiform",
        0x13000..=0x1342F => "Egyptian Hieroglyphs",
        _ => return None,
    })
}
