//! Large texts enter and leave wasm a part at a time, since one copy of the whole would stall the page.

use super::tasks::yield_to_browser;
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, ReadableStreamDefaultReader};

pub const PART_BYTES: usize = 512 * 1024;

#[derive(Default)]
pub struct BlobWriter {
    parts: Array,
    unsent: Vec<u8>,
}

impl BlobWriter {
    pub fn write(&mut self, bytes: &[u8]) {
        self.unsent.extend_from_slice(bytes);
        if self.unsent.len() >= PART_BYTES
            && let Ok(part) = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&self.unsent[..])))
        {
            self.parts.push(&part);
            self.unsent.clear();
        }
    }

    /// All that has been written, as UTF-8 of this media type.
    pub fn blob(&self, media_type: &str) -> Option<Blob> {
        let options = BlobPropertyBag::new();
        options.set_type(&format!("{media_type};charset=utf-8"));
        let parts = self.parts.concat(&Array::of1(&Uint8Array::from(&self.unsent[..])));
        Blob::new_with_blob_sequence_and_options(&parts, &options).ok()
    }
}

/// The blob's text, unless it cannot be read or is not UTF-8.
pub async fn read_utf8(blob: &Blob) -> Option<String> {
    let reader: ReadableStreamDefaultReader = blob.stream().get_reader().unchecked_into();
    let mut text = String::with_capacity(blob.size() as usize);
    // A part may end inside a character, whose first bytes then wait here.
    let mut unread = Vec::new();
    loop {
        let part = Reflect::get(&JsFuture::from(reader.read()).await.ok()?, &"value".into()).ok()?;
        let Ok(part) = part.dyn_into::<Uint8Array>() else { return unread.is_empty().then_some(text) };
        unread.extend(part.to_vec());
        let whole_characters = unread.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        text.push_str(whole_characters);
        unread.drain(..whole_characters.len());
        yield_to_browser().await;
    }
}
