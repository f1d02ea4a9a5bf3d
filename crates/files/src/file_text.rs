//! What is asked of a file, and what comes of it.

use crate::charset::Charset;
use serde::{Deserialize, Serialize};

/// What the user has chosen in the menus beside a file. The default leaves all to the reader.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preference {
    /// The encoding of plain text. A byte-order mark in the file overrules it.
    pub charset: Option<Charset>,
    /// One of [`FileText::parts`].
    pub part: Option<String>,
    /// The user's country, such as `cn`. It helps to tell the encoding of a short file.
    pub region: Option<String>,
}

impl Preference {
    /// A preference for this encoding and this part.
    pub fn new(charset: Option<Charset>, part: Option<String>) -> Self {
        Self { charset, part, region: None }
    }
}

/// A file's text, and how it was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FileText {
    /// The text, with LF line ends and no byte-order marks.
    pub text: String,
    /// The encoding that was used. Workbooks and Word files have none to choose.
    pub charset: Option<Charset>,
    /// The sheets of a workbook, or the entries of a zip.
    pub parts: Vec<String>,
    /// The part that was read.
    pub part: Option<String>,
    /// Says where the text is plainly damaged, and what may mend it.
    pub warning: Option<String>,
}
