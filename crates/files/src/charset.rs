//! The encodings that plain text may be in. Only their names are here, so a menu of them needs no decoding tables.

use base::names::NamedVariant;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// An encoding of plain text. Each name is a label of the WHATWG Encoding Standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[allow(missing_docs, reason = "`title` says what each one is for")]
pub enum Charset {
    #[strum(serialize = "UTF-8")]
    Utf8,
    #[strum(serialize = "UTF-16LE")]
    Utf16Le,
    #[strum(serialize = "UTF-16BE")]
    Utf16Be,
    #[strum(serialize = "Windows-1252")]
    Windows1252,
    #[strum(serialize = "Macintosh")]
    MacRoman,
    #[strum(serialize = "Windows-1256")]
    Windows1256,
    #[strum(serialize = "ISO-8859-6")]
    Iso8859_6,
    #[strum(serialize = "Windows-1257")]
    Windows1257,
    #[strum(serialize = "ISO-8859-4")]
    Iso8859_4,
    #[strum(serialize = "ISO-8859-13")]
    Iso8859_13,
    #[strum(serialize = "Windows-1250")]
    Windows1250,
    #[strum(serialize = "ISO-8859-2")]
    Iso8859_2,
    #[strum(serialize = "GBK")]
    Gbk,
    #[strum(serialize = "Big5")]
    Big5,
    #[strum(serialize = "Windows-1251")]
    Windows1251,
    #[strum(serialize = "KOI8-U")]
    Koi8U,
    #[strum(serialize = "IBM866")]
    Ibm866,
    #[strum(serialize = "ISO-8859-5")]
    Iso8859_5,
    #[strum(serialize = "Windows-1253")]
    Windows1253,
    #[strum(serialize = "ISO-8859-7")]
    Iso8859_7,
    #[strum(serialize = "Windows-1255")]
    Windows1255,
    #[strum(serialize = "ISO-8859-8")]
    Iso8859_8,
    #[strum(serialize = "Shift_JIS")]
    ShiftJis,
    #[strum(serialize = "EUC-JP")]
    EucJp,
    #[strum(serialize = "ISO-2022-JP")]
    Iso2022Jp,
    #[strum(serialize = "EUC-KR")]
    EucKr,
    #[strum(serialize = "Windows-874")]
    Windows874,
    #[strum(serialize = "Windows-1254")]
    Windows1254,
    #[strum(serialize = "Windows-1258")]
    Windows1258,
}

impl Charset {
    /// What a menu calls it, such as `Cyrillic (Windows-1251)`.
    pub fn title(self) -> String {
        let name = if self == Self::MacRoman { "Mac Roman" } else { self.name() };
        format!("{} ({name})", self.script())
    }

    fn script(self) -> &'static str {
        match self {
            Self::Utf8 | Self::Utf16Le | Self::Utf16Be => "Unicode",
            Self::Windows1252 | Self::MacRoman => "Western",
            Self::Windows1256 | Self::Iso8859_6 => "Arabic",
            Self::Windows1257 | Self::Iso8859_4 | Self::Iso8859_13 => "Baltic",
            Self::Windows1250 | Self::Iso8859_2 => "Central European",
            Self::Gbk => "Chinese, simplified",
            Self::Big5 => "Chinese, traditional",
            Self::Windows1251 | Self::Koi8U | Self::Ibm866 | Self::Iso8859_5 => "Cyrillic",
            Self::Windows1253 | Self::Iso8859_7 => "Greek",
            Self::Windows1255 | Self::Iso8859_8 => "Hebrew",
            Self::ShiftJis | Self::EucJp | Self::Iso2022Jp => "Japanese",
            Self::EucKr => "Korean",
            Self::Windows874 => "Thai",
            Self::Windows1254 => "Turkish",
            Self::Windows1258 => "Vietnamese",
        }
    }
}
