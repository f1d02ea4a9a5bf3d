//! Hands a file to the reader for its kind, and opens what is packed inside it.

use super::allowance::Allowance;
use super::archive::{Archive, Entry};
use super::document::{Markup, read_document};
use super::file_text::{FileText, Preference};
use super::kind::Kind;
use super::plain::read_plain;
use super::refusal::Refusal;
use super::{ods_size, workbook};
use crate::model::InputError;
use crate::model::text::MAX_FILE_BYTES;
use flate2::read::MultiGzDecoder;

/// A workbook in a zip in a gzip file lies this deep. There must be a limit, since an archive can hold itself.
const MAX_DEPTH: usize = 2;

/// A file's text, or why it has none. Neither the message nor the warning names the file.
///
/// ```
/// use common_programs::model::files::{Charset, Preference, read_file};
/// let file = read_file(b"Gr\xFC\xDFe,greetings\r\n", &Preference::default())?;
/// assert_eq!(file.text, "Grüße,greetings\n");
/// assert_eq!(file.charset, Some(Charset::Windows1252));
/// # Ok::<(), common_programs::model::InputError>(())
/// ```
pub fn read_file(bytes: &[u8], preference: &Preference) -> Result<FileText, InputError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Refusal::TooLarge.into());
    }
    Ok(Reading { allowance: Allowance::full(), depth: 0 }.file(bytes, preference)?)
}

/// The limits that a file shares with all that is packed in it.
struct Reading {
    allowance: Allowance,
    depth: usize,
}

impl Reading {
    fn file(&mut self, bytes: &[u8], preference: &Preference) -> Result<FileText, Refusal> {
        match Kind::of(bytes)? {
            Kind::Plain => read_plain(bytes, preference.charset),
            Kind::OldOffice => workbook::read_xls(bytes, preference.part.as_deref()),
            Kind::Zip => self.zip(bytes, preference),
            Kind::Gzip => {
                let unpacked = self.allowance.unpack(MultiGzDecoder::new(bytes), "gzip file")?;
                self.inner_file(&unpacked, preference)
            }
        }
    }

    fn inner_file(&mut self, bytes: &[u8], preference: &Preference) -> Result<FileText, Refusal> {
        if self.depth == MAX_DEPTH {
            return Err(Refusal::PackedTooDeep);
        }
        self.depth += 1;
        let file = self.file(bytes, preference);
        self.depth -= 1;
        file
    }

    /// Workbooks and documents are zips too, and are known by their entries.
    fn zip(&mut self, bytes: &[u8], preference: &Preference) -> Result<FileText, Refusal> {
        let mut archive = Archive::open(bytes)?;
        let entries = archive.entries();
        let find = |name: &str| entries.iter().find(|entry| entry.name.eq_ignore_ascii_case(name));
        let sheet = preference.part.as_deref();

        if find("xl/workbook.xml").is_some() {
            archive.check_size(&mut self.allowance)?;
            workbook::read_xlsx(bytes, sheet)
        } else if let Some(body) = find("word/document.xml").or_else(|| find("word/document2.xml")) {
            read_document(&archive.unpack(body, &mut self.allowance)?, Markup::Word)
        } else if let Some(media_type) = find("mimetype") {
            if find("encrypted-package").is_some() {
                return Err(Refusal::Password);
            }
            let content = find("content.xml").ok_or(Refusal::OtherOfficeFile)?;
            let manifest = find("META-INF/manifest.xml").ok_or(Refusal::OtherOfficeFile)?;
            archive.check_size(&mut self.allowance)?;
            // The whole was counted just now.
            let mut unpack = |entry| archive.unpack(entry, &mut Allowance::full());
            if String::from_utf8_lossy(&unpack(manifest)?).contains(":encryption-data") {
                return Err(Refusal::Password);
            }
            match unpack(media_type)?.strip_prefix(b"application/vnd.oasis.opendocument.") {
                Some(b"text" | b"text-template") => read_document(&unpack(content)?, Markup::OpenDocument),
                Some(b"spreadsheet" | b"spreadsheet-template") => {
                    ods_size::check(&unpack(content)?)?;
                    workbook::read_ods(bytes, sheet)
                }
                _ => Err(Refusal::OtherOfficeFile),
            }
        } else if find("[Content_Types].xml").is_some() || find("Index/Document.iwa").is_some() {
            // The rest of Microsoft Office, and Apple's Pages and Numbers.
            Err(Refusal::OtherOfficeFile)
        } else if let Some(part) = &preference.part {
            self.chosen_entry(&mut archive, &entries, part, preference)
        } else {
            self.first_readable_entry(&mut archive, &entries, preference)
        }
    }

    fn chosen_entry(
        &mut self,
        archive: &mut Archive,
        entries: &[Entry],
        part: &str,
        preference: &Preference,
    ) -> Result<FileText, Refusal> {
        for entry in entries {
            let inner_part = part.strip_prefix(&entry.name).and_then(|rest| rest.strip_prefix('/'));
            if part == entry.name || inner_part.is_some() {
                let inner_preference = Preference::new(preference.charset, inner_part.map(String::from));
                return self.entry(archive, entries, entry, &inner_preference);
            }
        }
        Err(Refusal::NoSuchPart(part.to_owned()))
    }

    fn first_readable_entry(
        &mut self,
        archive: &mut Archive,
        entries: &[Entry],
        preference: &Preference,
    ) -> Result<FileText, Refusal> {
        let mut first_refusal = None;
        for entry in entries {
            match self.entry(archive, entries, entry, preference) {
                Ok(file) => return Ok(file),
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        Err(first_refusal.unwrap_or(Refusal::EmptyArchive))
    }

    /// An entry's text, with all the entries as its parts. Parts of its own stand in its place: `list.xlsx/Verbs`.
    fn entry(
        &mut self,
        archive: &mut Archive,
        entries: &[Entry],
        entry: &Entry,
        preference: &Preference,
    ) -> Result<FileText, Refusal> {
        let file = archive
            .unpack(entry, &mut self.allowance)
            .and_then(|bytes| self.inner_file(&bytes, preference))
            .map_err(|refusal| Refusal::InEntry(entry.name.clone(), Box::new(refusal)))?;

        let has_choice = file.parts.len() > 1;
        let path = |part: &String| format!("{}/{part}", entry.name);
        let mut parts = Vec::new();
        for other in entries {
            if has_choice && other.name == entry.name {
                parts.extend(file.parts.iter().map(path));
            } else {
                parts.push(other.name.clone());
            }
        }
        let part = if has_choice { file.part.as_ref().map(path) } else { Some(entry.name.clone()) };
        Ok(FileText { parts, part, ..file })
    }
}
