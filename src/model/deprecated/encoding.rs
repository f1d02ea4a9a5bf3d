//! The six encodings that [`Charset`](crate::model::files::Charset) replaces, and telling them apart.

use crate::model::files::{detector_of, is_mostly_utf8};
use chardetng::Utf8Detection;
use strum::{IntoStaticStr, VariantArray};

/// The ways in which a text file may be saved. The names are those of the WHATWG Encoding Standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8.
    #[strum(serialize = "UTF-8")]
    Utf8,
    /// UTF-16, little end first: Windows' “Unicode”.
    #[strum(serialize = "UTF-16LE")]
    Utf16Le,
    /// UTF-16, big end first.
    #[strum(serialize = "UTF-16BE")]
    Utf16Be,
    /// Simplified Chinese.
    #[strum(serialize = "GBK")]
    Gbk,
    /// Traditional Chinese.
    #[strum(serialize = "Big5")]
    Big5,
    /// Western European.
    #[strum(serialize = "Windows-1252")]
    Windows1252,
}

/// Turns bytes into text, with U+FFFD for what is invalid. The caller supplies it, since browsers carry the tables.
pub type Decoder = fn(&[u8], Encoding) -> String;

pub(super) fn detect(bytes: &[u8]) -> Encoding {
    let zeros = |parity: usize| bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let (even_zeros, odd_zeros) = (zeros(0), zeros(1));
    let is_utf8 = str::from_utf8(bytes).is_ok() || is_mostly_utf8(bytes);
    let stray_zeros = if is_utf8 { bytes.len() / 16 } else { 0 };
    match bytes {
        [0xEF, 0xBB, 0xBF, ..] => Encoding::Utf8,
        [0xFF, 0xFE, ..] => Encoding::Utf16Le,
        [0xFE, 0xFF, ..] => Encoding::Utf16Be,
        _ if odd_zeros > even_zeros + stray_zeros => Encoding::Utf16Le,
        _ if even_zeros > odd_zeros + stray_zeros => Encoding::Utf16Be,
        _ if is_utf8 => Encoding::Utf8,
        _ => nearest_legacy_encoding(bytes),
    }
}

/// The detector knows many more encodings, and takes a few Chinese words for Korean, Japanese or Cyrillic.
fn nearest_legacy_encoding(bytes: &[u8]) -> Encoding {
    match detector_of(bytes).guess(None, Utf8Detection::Deny).name() {
        "GBK" | "EUC-KR" | "EUC-JP" => Encoding::Gbk,
        "Big5" | "Shift_JIS" | "ISO-8859-5" => Encoding::Big5,
        _ => Encoding::Windows1252,
    }
}
