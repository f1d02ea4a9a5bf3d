//! Reading the user's files.

use super::{blob, worker};
use base::text::{MAX_FILE_BYTES, quoted};
use calls::ReadText;
use files::{FileText, Preference};
use web_sys::{DragEvent, File, FileList};

const BYTES_PER_MB: f64 = 1024.0 * 1024.0;

pub fn list(files: Option<FileList>) -> Vec<File> {
    files.map_or(Vec::new(), |files| (0..files.length()).filter_map(|index| files.get(index)).collect())
}

pub fn dropped(event: &DragEvent) -> Vec<File> {
    list(event.data_transfer().and_then(|data| data.files()))
}

/// The country of the browser's language, in small letters.
fn region() -> Option<String> {
    let language = gloo::utils::window().navigator().language()?;
    Some(language.rsplit('-').next()?.to_ascii_lowercase())
}

/// A file's text, read by the worker; or a message that names the file and says why it has none.
pub async fn read_text(file: &File, preference: &Preference) -> Result<FileText, String> {
    let name = quoted(&file.name());
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(format!("{name} has {:.0} MB, and the limit is 50 MB.", (file.size() / BYTES_PER_MB).ceil()));
    }
    let named = |problem: String| format!("{name}: {problem}");
    let reply = worker::ask(ReadText(Preference { region: region(), ..preference.clone() }), Some(file))
        .await
        .map_err(named)?;
    let mut read = reply.answer.map_err(named)?;
    read.text = blob::read_utf8(&reply.attachment).await.ok_or_else(|| named("It could not be read.".into()))?;
    Ok(read)
}
