//! Hands a file to the reader for its kind, and opens what is packed inside it.

use crate::allowance::Allowance;
use crate::archive::{Archive, Entry};
use crate::file_text::{FileText, Preference};
use crate::kind::Kind;
use crate::office::{OfficeFormat, read_office};
use crate::plain::read_plain;
use crate::refusal::Refusal;
use crate::workbook::read_xls;
use base::InputError;
use base::text::MAX_FILE_BYTES;
use flate2::read::MultiGzDecoder;

/// A workbook in a zip in a gzip file lies this deep. There must be a limit, since an archive can hold itself.
const MAX_DEPTH: usize = 2;

/// A file's text, or why it has none. Neither the message nor the warning names the file.
///
/// # Errors
///
/// If the file is of a kind that holds no text, is damaged, or is past the size limit.
///
/// # Examples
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
            Kind::Plain => read_plain(bytes, preference),
            Kind::OldOffice => read_xls(bytes, preference.part.as_deref()),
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

    fn zip(&mut self, bytes: &[u8], preference: &Preference) -> Result<FileText, Refusal> {
        let mut archive = Archive::open(bytes)?;
        if let Some(format) = OfficeFormat::of(&archive) {
            return read_office(format, bytes, preference.part.as_deref(), &mut self.allowance);
        }
        match &preference.part {
            Some(part) => self.chosen_entry(&mut archive, part, preference),
            None => self.first_readable_entry(&mut archive, preference),
        }
    }

    fn chosen_entry(
        &mut self,
        archive: &mut Archive,
        part: &str,
        preference: &Preference,
    ) -> Result<FileText, Refusal> {
        for entry in archive.entries() {
            let inner_part = part.strip_prefix(&entry.name).and_then(|rest| rest.strip_prefix('/'));
            if part == entry.name || inner_part.is_some() {
                let inner_preference = Preference { part: inner_part.map(String::from), ..preference.clone() };
                return self.entry(archive, &entry, &inner_preference);
            }
        }
        Err(Refusal::NoSuchPart(part.to_owned()))
    }

    fn first_readable_entry(&mut self, archive: &mut Archive, preference: &Preference) -> Result<FileText, Refusal> {
        let mut first_refusal = None;
        for entry in archive.entries() {
            match self.entry(archive, &entry, preference) {
                Ok(file) => return Ok(file),
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        Err(first_refusal.unwrap_or(Refusal::EmptyArchive))
    }

    /// An entry's text, with all the entries as its parts. Parts of its own stand in its place: `list.xlsx/Verbs`.
    fn entry(&mut self, archive: &mut Archive, entry: &Entry, preference: &Preference) -> Result<FileText, Refusal> {
        let file = archive
            .unpack(entry, &mut self.allowance)
            .and_then(|bytes| self.inner_file(&bytes, preference))
            .map_err(|refusal| Refusal::InEntry(entry.name.clone(), Box::new(refusal)))?;

        let has_choice = file.parts.len() > 1;
        let path = |part: &String| format!("{}/{part}", entry.name);
        let mut parts = Vec::new();
        for other in archive.entries() {
            if has_choice && other.name == entry.name {
                parts.extend(file.parts.iter().map(path));
            } else {
                parts.push(other.name);
            }
        }
        let part = if has_choice { file.part.as_ref().map(path) } else { Some(entry.name.clone()) };
        Ok(FileText { parts, part, ..file })
    }
}
