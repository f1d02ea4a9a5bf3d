//! Large texts leave wasm a part at a time, since one copy of the whole would stall the page.

use js_sys::{Array, Uint8Array};
use web_sys::{Blob, BlobPropertyBag};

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
