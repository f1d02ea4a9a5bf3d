//! Why a file gives no text, and what its user can do about it.

use base::InputError;
use base::text::quoted;
use std::fmt;

/// Why a file gives no text. As text it is a message for the user.
#[derive(Debug)]
pub enum Refusal {
    /// It is past the limit as it is.
    TooLarge,
    /// It is past the limit once unpacked.
    UnpacksTooLarge,
    /// A sheet with too many cells.
    TooManyCells,
    /// Archives within archives.
    PackedTooDeep,
    /// It is encrypted.
    Password,
    /// A file of this kind that its library could not read.
    Damaged(&'static str),
    /// An archive with no file in it.
    EmptyArchive,
    /// It has no sheet or file of this name.
    NoSuchPart(String),
    /// The refusal of the zip's entry with this name.
    InEntry(String, Box<Refusal>),
    /// A PDF.
    Pdf,
    /// A picture.
    Picture,
    /// An RTF file.
    RichText,
    /// An office file of a kind that is not read.
    OtherOfficeFile,
    /// An archive that is neither zip nor gzip.
    OtherArchive,
    /// Text in UTF-32.
    Utf32,
    /// Anything else that is not text.
    NotText,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let message = match self {
            Self::TooLarge => "This file is larger than the limit of 50 MB.",
            Self::UnpacksTooLarge => {
                "Unpacked, this file is larger than the limit of 50 MB. \
                 Save the part that you need as a file of its own."
            }
            Self::TooManyCells => {
                "This workbook spans more than 5,000,000 cells, perhaps because of a stray cell or formatting far from \
                 the rest. Copy the cells that you need into a new workbook."
            }
            Self::PackedTooDeep => "This is an archive inside other archives. Unpack it first.",
            Self::Password => "This file is protected by a password. Open it, and save a copy without one.",
            Self::Damaged(kind) => &format!("This {kind} is damaged or incomplete. Save or download it again."),
            Self::EmptyArchive => "This zip archive holds no files.",
            Self::NoSuchPart(name) => &format!("This file has no sheet or entry named {}.", quoted(name)),
            Self::InEntry(name, refusal) => &format!("In its entry {}: {refusal}", quoted(name)),
            Self::Pdf => {
                "This is a PDF, not a text file. \
                 Copy its text and paste it here, or save it as text from your PDF reader."
            }
            Self::Picture => "This is a picture, not a text file. Type or paste its text instead.",
            Self::RichText => {
                "This is a Rich Text (RTF) document. Open it and use Save As, “Word Document (.docx)” or “Plain Text”."
            }
            Self::OtherOfficeFile => {
                "This is an old Word document (.doc), a presentation or another office file that cannot be read here. \
                 Open it and save or export it as .docx, .xlsx or plain text."
            }
            Self::OtherArchive => "This archive is packed in a way that cannot be read here. Unpack it first.",
            Self::Utf32 => "This text is saved as UTF-32. Save it again as UTF-8.",
            Self::NotText => "This is not a text file. Save it as plain text or CSV, in UTF-8.",
        };
        formatter.write_str(message)
    }
}

impl From<Refusal> for InputError {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.to_string())
    }
}
