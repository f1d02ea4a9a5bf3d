//! The names in a zip. Windows writes them in the system's old encoding, and does not say which that is.

use crate::plain::detector_of;
use chardetng::Utf8Detection;
use std::io::Cursor;
use zip::ZipArchive;

/// The name of each entry, in their order.
pub(super) fn entry_names(archive: &ZipArchive<Cursor<&[u8]>>) -> Vec<String> {
    // The library reads what is not UTF-8 as code page 437, as the format says and as Western systems mean it.
    let standard = archive.file_names().map(|name| name.unwrap_or_default().into_owned());
    let is_legacy = |raw: &&[u8]| str::from_utf8(raw).is_err();
    let legacy: Vec<&[u8]> = archive.file_names_raw().filter(is_legacy).collect();
    if legacy.iter().all(|raw| is_western(raw)) {
        return standard.collect();
    }
    let encoding = detector_of(&legacy.join(&b'\n')).guess(None, Utf8Detection::Deny);
    let decoded = |(raw, name): (&[u8], String)| {
        if is_legacy(&raw) { encoding.decode_without_bom_handling(raw).0.into_owned() } else { name }
    };
    archive.file_names_raw().zip(standard).map(decoded).collect()
}

/// The detector does not know code page 437. Its accented letters have these bytes, and stand between plain ones.
fn is_western(raw: &[u8]) -> bool {
    let is_letter = |byte: &u8| matches!(byte, 0x80..=0xA5 | 0xE1);
    let mut runs = raw.split(u8::is_ascii);
    let has_only_letters = runs.all(|run| run.len() <= 2 && run.iter().all(is_letter));
    // Code page 850 adds letters among the box drawings, but these too stand alone, where a Han character is a pair.
    has_only_letters || raw.split(u8::is_ascii).all(|run| run.len() <= 1)
}
