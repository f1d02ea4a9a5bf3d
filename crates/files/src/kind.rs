//! What kind of file some bytes are. Names mislead, so the signature at the start decides.

use crate::refusal::Refusal;

const TAR_SIGNATURE_AT: usize = 257;

pub enum Kind {
    /// Anything without a signature.
    Plain,
    Gzip,
    /// A zip archive, which is also what today's workbooks and documents are.
    Zip,
    /// The container of Microsoft Office up to 2003, and of its later files with a password.
    OldOffice,
}

impl Kind {
    /// The kind, if it is one that can be read.
    pub fn of(bytes: &[u8]) -> Result<Self, Refusal> {
        let has = |at: usize, signature: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(signature));
        let has_any = |at: usize, signatures: &[&[u8]]| signatures.iter().any(|signature| has(at, signature));
        if has_any(0, &[b"PK\x03\x04", b"PK\x05\x06"]) {
            Ok(Self::Zip)
        } else if has(0, b"\x1F\x8B") {
            Ok(Self::Gzip)
        } else if has(0, b"\xD0\xCF\x11\xE0") {
            Ok(Self::OldOffice)
        } else if has(0, b"%PDF-") {
            Err(Refusal::Pdf)
        } else if has(0, b"{\\rtf") {
            Err(Refusal::RichText)
        } else if has_any(0, &[b"\x89PNG", b"\xFF\xD8\xFF", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"])
            || has_any(4, &[b"ftypheic", b"ftypavif"])
            || has(8, b"WEBPVP8")
        {
            Err(Refusal::Picture)
        } else if has_any(0, &[b"7z\xBC\xAF", b"Rar!\x1A", b"\xFD7zXZ", b"BZh91AY", b"\x28\xB5\x2F\xFD"])
            || has_any(TAR_SIGNATURE_AT, &[b"ustar\0", b"ustar  \0"])
        {
            Err(Refusal::OtherArchive)
        } else if has_any(0, &[b"\xFF\xFE\0\0", b"\0\0\xFE\xFF"]) {
            Err(Refusal::Utf32)
        } else {
            Ok(Self::Plain)
        }
    }
}
