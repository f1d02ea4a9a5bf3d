/// What a file that is not text is, and how to get text out of it.
pub(super) fn not_text(bytes: &[u8]) -> Option<&'static str> {
    let mentions = |name: &[u8]| bytes.windows(name.len()).take(1 << 20).any(|window| window == name);
    const WORKBOOK: &str = "This is a spreadsheet workbook, not a text file. Open it and use Save As, “CSV UTF-8”.";
    const DOCUMENT: &str = "This is a Word or other word-processor document, not a text file. Open it and use \
                            Save As, “Plain Text”.";
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] if mentions(b"xl/") || mentions(b"opendocument.spreadsheet") => WORKBOOK,
        [b'P', b'K', 3, 4, ..] if mentions(b"word/") || mentions(b"opendocument.text") => DOCUMENT,
        [b'P', b'K', 3, 4, ..] => {
            "This is a zip archive, workbook or Word document, not a text file. Unpack it, or save it as text or CSV."
        }
        [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            "This is an old Excel workbook or Word document, not a text file. Open it and use Save As, “CSV UTF-8” or \
             “Plain Text”."
        }
        [b'{', b'\\', b'r', b't', b'f', ..] => DOCUMENT,
        [b'%', b'P', b'D', b'F', b'-', ..] => {
            "This is a PDF, not a text file. Copy its text and paste it here, or save it as text from your PDF reader."
        }
        [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..] | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => {
            "This is a picture, not a text file. Type or paste its text instead."
        }
        [0x1F, 0x8B, ..] => "This is a compressed file, not a text file. Unpack it first.",
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => "This text is saved as UTF-32. Save it again as UTF-8.",
        _ => return None,
    })
}
