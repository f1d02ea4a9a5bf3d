//! Saving documents as a file, and adding those of a file to the library.

use super::storage::keeper;
use crate::browser::{blob, output, tasks};
use base::InputError;
use base::shared::Shared;
use base::text::{counted, quoted};
use translator::library::document::Id;
use translator::library::file;
use translator::library::session::Notice;
use translator::library::whole::WholeDocument;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

const MAX_FILE_MB: f64 = 500.0;

pub fn tell(problem: String) {
    keeper::change(|session| session.notice = Some(Notice::Refused(problem)));
}

async fn save(name: &str, works: Vec<(Id, WholeDocument)>) {
    output::download_parts(name, file::write(keeper::change(|session| session.export(works)))).await;
}

pub fn download_document(id: Id, work: WholeDocument) {
    let words: Vec<&str> = work.document.name().split(|next: char| !next.is_alphanumeric()).collect();
    let name = words.into_iter().filter(|word| !word.is_empty()).take(8).collect::<Vec<_>>().join("-");
    let name = format!("{}.jsonl", if name.is_empty() { "document" } else { &name });
    spawn_local(async move { save(&name, vec![(id, work)]).await });
}

pub fn download_library() {
    spawn_local(async {
        let library = keeper::everything().await;
        let works: Vec<(Id, WholeDocument)> =
            library.listed().filter_map(|(id, _)| Some((id.clone(), library.work(id)?))).collect();
        let unread = library.listed().count() - works.len();
        save("library.jsonl", works).await;
        if unread > 0 {
            tell(format!("The file lacks {} that the browser would not read.", counted(unread as u64, "document")));
        }
    });
}

pub fn open_files(files: Vec<File>) {
    spawn_local(async move {
        for file in files {
            if let Err(problem) = open_file(&file).await {
                return tell(format!("{}: {problem}", quoted(&file.name())));
            }
        }
    });
}

async fn open_file(file: &File) -> Result<(), InputError> {
    if file.size() > MAX_FILE_MB * 1024.0 * 1024.0 {
        return Err(InputError::new(format!("The limit for a library is {MAX_FILE_MB} MB.")));
    }
    import(&blob::read_utf8(file).await.unwrap_or_default()).await
}

/// For a library's file that was opened or dropped as a text or a glossary.
pub fn open_text(text: Shared<str>) {
    spawn_local(async move {
        if let Err(problem) = import(&text).await {
            tell(format!("That file holds documents. {problem}"));
        }
    });
}

async fn import(text: &str) -> Result<(), InputError> {
    let mut reader = file::Reader::default();
    let mut lines = text.lines();
    let mut result = Ok(());
    tasks::in_slices(|| {
        let Some(line) = lines.next() else { return true };
        result = reader.read_line(line);
        result.is_err()
    })
    .await;
    result?;
    let works = reader.finish()?;
    let library = keeper::everything().await;
    keeper::change(|session| session.import(works, &library));
    Ok(())
}
