//! Reading the teacher's files: saved markings here, and a class in the worker.

use crate::browser::blob::read_utf8;
use crate::browser::folders::{Entry, Located, files_in};
use crate::browser::worker;
use base::text::quoted;
use calls::ReadClass;
use homework::class::{Class, MAX_CLASS_BYTES, MAX_CLASS_FILES, check_file_size, check_limits, is_left_out};
use homework::marking::Marking;
use js_sys::Array;
use web_sys::{Blob, File};

const UNREADABLE: &str = "The files could not be read. Have they been moved?";

/// What the user has given the page.
pub enum Source {
    Files(Vec<File>),
    Dropped(Vec<Entry>),
}

pub struct Opened {
    pub markings: Vec<Marking>,
    /// What the other files come to, if there are any.
    pub class: Option<Class>,
}

pub async fn read(source: Source) -> Result<Opened, String> {
    let mut files = match source {
        Source::Files(files) => files.into_iter().map(Located::from).collect(),
        Source::Dropped(entries) => files_in(entries, MAX_CLASS_FILES).await.map_err(|_| UNREADABLE)?,
    };
    files.retain(|located| !is_left_out(&located.path));

    let (mut markings, mut others) = (Vec::new(), Vec::new());
    for located in files {
        // One in a folder might be a student's.
        let may_be_marking = located.path.to_lowercase().ends_with(".json")
            && !located.path.contains('/')
            && located.file.size() <= MAX_CLASS_BYTES as f64;
        let text = if may_be_marking { read_utf8(&located.file).await } else { None };
        match text.filter(|text| Marking::is_file(text)).map(|text| Marking::from_file(&text)) {
            Some(read) => markings.push(read.map_err(|error| format!("{}: {error}", quoted(&located.path)))?),
            None => others.push(located),
        }
    }
    let class = if others.is_empty() && !markings.is_empty() { None } else { Some(read_class(others).await?) };
    Ok(Opened { markings, class })
}

/// All files go as one blob, which the browser joins without copying, and the question says where each ends.
async fn read_class(files: Vec<Located>) -> Result<Class, String> {
    let sent = || files.iter().filter(|Located { path, file }| check_file_size(path, file.size() as u64).is_ok());
    check_limits(files.len(), sent().map(|located| located.file.size() as u64).sum())
        .map_err(|error| error.to_string())?;
    let parts: Array = sent().map(|located| &located.file).collect();
    let joined = Blob::new_with_blob_sequence(&parts).map_err(|_| UNREADABLE)?;
    let sizes = files.into_iter().map(|Located { path, file }| (path, file.size() as u64));
    worker::ask(ReadClass(sizes.collect()), Some(&joined)).await?.answer
}
