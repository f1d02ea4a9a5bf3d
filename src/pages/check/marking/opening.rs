//! Having the worker read a class's files.

use crate::browser::folders::{Entry, Located, files_in};
use crate::browser::worker;
use calls::ReadClass;
use homework::class::{Class, MAX_CLASS_FILES, check_limits};
use js_sys::Array;
use web_sys::{Blob, File};

const UNREADABLE: &str = "The files could not be read. Have they been moved?";

/// What the user has given the page.
pub enum Source {
    Files(Vec<File>),
    Dropped(Vec<Entry>),
}

/// All files go as one blob, which the browser joins without copying, and the question says where each ends.
pub async fn read(source: Source) -> Result<Class, String> {
    let mut files = match source {
        Source::Files(files) => files.into_iter().map(Located::from).collect(),
        Source::Dropped(entries) => files_in(entries, MAX_CLASS_FILES).await.map_err(|_| UNREADABLE)?,
    };
    // A repository's history is most of its folder.
    files.retain(|located| !located.path.contains("/."));
    let sizes: Vec<(&str, u64)> = files.iter().map(|Located { path, file }| (&**path, file.size() as u64)).collect();
    check_limits(sizes.len(), sizes.iter().map(|(_, size)| size).sum()).map_err(|error| error.to_string())?;
    let parts: Array = files.iter().map(|located| &located.file).collect();
    let joined = Blob::new_with_blob_sequence(&parts).map_err(|_| UNREADABLE)?;
    worker::ask(ReadClass(sizes.into_iter().map(|(path, size)| (path.into(), size as usize)).collect()), Some(&joined))
        .await?
        .answer
}
