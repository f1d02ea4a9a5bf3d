//! Plain text: `chardetng` tells the encoding, and `encoding_rs` decodes it.

use crate::charset::Charset;
use crate::damage::{is_noise, warning};
use crate::file_text::{FileText, Preference};
use crate::refusal::Refusal;
use base::names::NamedVariant;
use base::text::unify_line_ends;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector weighs some 25 encodings at each byte, which would take many seconds on the whole of a large file.
const SAMPLE_BYTES: usize = 256 * 1024;
const BYTE_ORDER_MARK: char = '\u{FEFF}';
/// DOS ends a file with Ctrl-Z.
const END_OF_FILE: char = '\u{1A}';

pub(super) fn read_plain(bytes: &[u8], preference: &Preference) -> Result<FileText, Refusal> {
    if is_noise(bytes) {
        return Err(Refusal::NotText);
    }
    // The detector panics on any other hint.
    let region =
        preference.region.as_ref().map(String::as_bytes).filter(|region| region.iter().all(u8::is_ascii_lowercase));
    let encoding = match preference.charset {
        Some(charset) => encoding_of(charset),
        None => detector_of(bytes).guess(region, Utf8Detection::Allow),
    };
    let (text, used, _) = encoding.decode(bytes);
    let text = tidy(text.into_owned());
    let charset = Charset::all().find(|&charset| encoding_of(charset) == used);
    let warning = charset.and_then(|charset| warning(bytes, &text, charset));
    Ok(FileText { text, charset, warning, ..FileText::default() })
}

/// A detector that has seen enough of these bytes.
pub fn detector_of(bytes: &[u8]) -> EncodingDetector {
    // The ASCII that a file starts with tells nothing, and the detector skips it.
    let end = bytes.len().min(Encoding::iso_2022_jp_ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(&bytes[..end], end == bytes.len());
    detector
}

fn encoding_of(charset: Charset) -> &'static Encoding {
    Encoding::for_label(charset.name().as_bytes()).expect("every name is a label of the standard")
}

/// The text with LF line ends, and without byte-order marks, which joined files also have in the middle.
pub fn tidy(mut text: String) -> String {
    if text.contains(BYTE_ORDER_MARK) {
        text = text.replace(BYTE_ORDER_MARK, "");
    }
    text.truncate(text.trim_end_matches(END_OF_FILE).len());
    unify_line_ends(text)
}
