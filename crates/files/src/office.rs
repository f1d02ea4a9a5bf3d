//! Today's workbooks and documents, which are zips with known entries.

use crate::allowance::Allowance;
use crate::archive::{Archive, Entry};
use crate::document::{Markup, read_document};
use crate::file_text::FileText;
use crate::ods_size;
use crate::refusal::Refusal;
use crate::workbook::{read_ods, read_xlsx};

pub(super) enum OfficeFormat {
    Excel,
    Word {
        body: Entry,
    },
    OpenDocument,
    /// The rest of Microsoft Office, and Apple's Pages and Numbers.
    Other,
}

impl OfficeFormat {
    /// None for a zip of ordinary files.
    pub(super) fn of(archive: &Archive) -> Option<Self> {
        let has = |name| archive.find(name).is_some();
        // Word on the web uses the second name.
        let word_body = archive.find("word/document.xml").or_else(|| archive.find("word/document2.xml"));
        if let Some(body) = word_body {
            Some(Self::Word { body })
        } else if has("xl/workbook.xml") {
            Some(Self::Excel)
        } else if has("mimetype") {
            Some(Self::OpenDocument)
        } else if has("[Content_Types].xml") || has("Index/Document.iwa") {
            Some(Self::Other)
        } else {
            None
        }
    }
}

pub(super) fn read_office(
    format: OfficeFormat,
    bytes: &[u8],
    sheet: Option<&str>,
    allowance: &mut Allowance,
) -> Result<FileText, Refusal> {
    let mut archive = Archive::open(bytes)?;
    match format {
        OfficeFormat::Word { body } => read_document(&archive.unpack(&body, allowance)?, Markup::Word),
        OfficeFormat::Excel => {
            archive.check_size(allowance)?;
            read_xlsx(bytes, sheet)
        }
        OfficeFormat::OpenDocument => {
            archive.check_size(allowance)?;
            read_open_document(&mut archive, bytes, sheet)
        }
        OfficeFormat::Other => Err(Refusal::OtherOfficeFile),
    }
}

fn read_open_document(archive: &mut Archive, bytes: &[u8], sheet: Option<&str>) -> Result<FileText, Refusal> {
    let mut unpack = |name| {
        let entry = archive.find(name).ok_or(Refusal::OtherOfficeFile)?;
        // The whole archive has been counted already.
        archive.unpack(&entry, &mut Allowance::full())
    };
    if String::from_utf8_lossy(&unpack("META-INF/manifest.xml")?).contains(":encryption-data") {
        return Err(Refusal::Password);
    }
    let content = unpack("content.xml")?;
    match unpack("mimetype")?.strip_prefix(b"application/vnd.oasis.opendocument.") {
        Some(b"text" | b"text-template") => read_document(&content, Markup::OpenDocument),
        Some(b"spreadsheet" | b"spreadsheet-template") => {
            ods_size::check(&content)?;
            read_ods(bytes, sheet)
        }
        _ => Err(Refusal::OtherOfficeFile),
    }
}
