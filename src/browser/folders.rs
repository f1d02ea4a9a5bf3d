//! Files with their paths, from a folder that is picked or dropped.

use homework::class::is_left_out;
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

#[wasm_bindgen]
extern "C" {
    type PickedFile;
    #[wasm_bindgen(method, getter, js_name = webkitRelativePath)]
    fn relative_path(this: &PickedFile) -> Option<String>;

    /// A file or a folder of a drop.
    pub type Entry;
    #[wasm_bindgen(method, getter, js_name = isDirectory)]
    pub fn is_folder(this: &Entry) -> bool;
    #[wasm_bindgen(method, getter, js_name = fullPath)]
    fn path(this: &Entry) -> String;
    #[wasm_bindgen(method)]
    fn file(this: &Entry, resolve: &Function, reject: &Function);
    #[wasm_bindgen(method, js_name = createReader)]
    fn reader(this: &Entry) -> Reader;

    type Reader;
    #[wasm_bindgen(method, js_name = readEntries)]
    fn read(this: &Reader, resolve: &Function, reject: &Function);

    type Transfer;
    #[wasm_bindgen(method, getter)]
    fn items(this: &Transfer) -> JsValue;

    type Item;
    #[wasm_bindgen(method, js_name = webkitGetAsEntry)]
    fn entry(this: &Item) -> Option<Entry>;
}

/// A file, and its path from the folder that the user chose.
#[derive(Clone)]
pub struct Located {
    pub path: String,
    pub file: File,
}

impl From<File> for Located {
    fn from(file: File) -> Self {
        let path = file.unchecked_ref::<PickedFile>().relative_path().filter(|path| !path.is_empty());
        Self { path: path.unwrap_or(file.name()), file }
    }
}

/// What was dropped. It has to be taken during the event.
pub fn dropped_entries(event: &web_sys::DragEvent) -> Vec<Entry> {
    let Some(transfer) = event.data_transfer() else { return Vec::new() };
    let items = Array::from(&transfer.unchecked_ref::<Transfer>().items());
    items.iter().filter_map(|item| item.unchecked_ref::<Item>().entry()).collect()
}

/// The files in and below these entries, but none that is hidden or a tool's. It stops once it has more than `most`.
pub async fn files_in(mut unread: Vec<Entry>, most: usize) -> Result<Vec<Located>, JsValue> {
    let mut files = Vec::new();
    while let Some(entry) = unread.pop().filter(|_| files.len() <= most) {
        if is_left_out(&entry.path()) {
            continue;
        } else if !entry.is_folder() {
            let file = JsFuture::from(Promise::new(&mut |resolve, reject| entry.file(&resolve, &reject))).await?;
            files.push(Located { path: entry.path(), file: file.unchecked_into() });
            continue;
        }
        // A reader gives a folder's entries some at a time, and then none.
        let reader = entry.reader();
        loop {
            let some = JsFuture::from(Promise::new(&mut |resolve, reject| reader.read(&resolve, &reject))).await?;
            let some: Array = some.unchecked_into();
            if some.length() == 0 {
                break;
            }
            unread.extend(some.iter().map(JsCast::unchecked_into));
        }
    }
    Ok(files)
}
