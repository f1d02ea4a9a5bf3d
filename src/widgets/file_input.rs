use super::{Store, icon, use_store};
use crate::browser::{files, tasks};
use common_programs::model::Resumable;
use common_programs::model::names::NamedVariant;
use common_programs::model::text::{Decoded, Encoding, MAX_FILE_BYTES, decoding, quoted};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

/// A file's text, or a message that names the file and says why it has none.
pub async fn read_text(file: &File, encoding: Option<Encoding>) -> Result<Decoded, String> {
    let name = quoted(&file.name());
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(format!("{name} has {:.0} MB, and the limit is 50 MB.", (file.size() / 1_048_576.0).ceil()));
    }
    let bytes = files::read(file, MAX_FILE_BYTES)
        .await
        .map_err(|_| format!("{name} could not be read. Is it a folder, or damaged?"))?;
    let mut decoding = decoding(&bytes, encoding, |bytes, encoding| files::decode(bytes, encoding.name()));
    tasks::in_slices(&mut || decoding.advance()).await;
    decoding.into_output().map_err(|error| format!("{name}: {error}"))
}

/// Counts the files that a page is reading, since its results are out of date meanwhile.
#[derive(Clone, PartialEq)]
pub struct FileReads(Store<usize>);

#[hook]
pub fn use_file_reads() -> FileReads {
    FileReads(use_store(|| 0))
}

impl FileReads {
    pub fn are_under_way(&self) -> bool {
        *self.0.get() > 0
    }

    pub fn spawn(&self, reading: impl Future<Output = ()> + 'static) {
        let count = self.0.clone();
        count.change(|count| *count += 1);
        wasm_bindgen_futures::spawn_local(async move {
            reading.await;
            count.change(|count| *count -= 1);
        });
    }
}

pub fn file_input(what: &str, test_id: String, multiple: bool, on_files: Callback<Vec<File>>) -> Html {
    let onchange = on_files.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = files::list(input.files());
        // Otherwise picking the same file again would be no change.
        input.set_value("");
        files
    });
    let label = if multiple { "Open files" } else { "Open file" };
    html! {
        <label class="button quiet file">
            { icon("open") }
            { label }
            <input type="file" aria-label={format!("{label}: {what}")} data-testid={test_id} {multiple} {onchange} />
        </label>
    }
}
