//! Reading files.

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList, ReadableStream, ReadableStreamDefaultReader, ReadableWritablePair, TextDecoder};

const GZIP_START: [u8; 2] = [0x1F, 0x8B];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = ReadableWritablePair)]
    type DecompressionStream;
    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<DecompressionStream, JsValue>;
}

pub fn list(files: Option<FileList>) -> Vec<File> {
    files.map_or(Vec::new(), |files| (0..files.length()).filter_map(|index| files.get(index)).collect())
}

/// Hands each chunk to `take`, for as long as that wants more.
async fn drain(stream: ReadableStream, take: &mut dyn FnMut(&[u8]) -> bool) -> Result<(), JsValue> {
    let reader: ReadableStreamDefaultReader = stream.get_reader().unchecked_into();
    loop {
        let chunk = Reflect::get(&JsFuture::from(reader.read()).await?, &"value".into())?;
        if !chunk.dyn_into::<Uint8Array>().is_ok_and(|chunk| take(&chunk.to_vec())) {
            return Ok(());
        }
        super::tasks::breathe().await;
    }
}

/// The file's bytes, unpacked if it is gzipped. Reading stops a little past `limit`.
pub async fn read(file: &File, limit: usize) -> Result<Vec<u8>, JsValue> {
    let start = Uint8Array::new(&JsFuture::from(file.slice_with_i32_and_i32(0, 2)?.array_buffer()).await?).to_vec();
    let stream = match start == GZIP_START {
        true => file.stream().pipe_through(&DecompressionStream::new("gzip")?.into()),
        false => file.stream(),
    };
    let mut bytes = Vec::with_capacity(file.size() as usize);
    drain(stream, &mut |chunk| {
        bytes.extend_from_slice(chunk);
        bytes.len() <= limit
    })
    .await?;
    Ok(bytes)
}

/// The text, unless it cannot be read or is not UTF-8.
pub async fn read_utf8(blob: &Blob) -> Option<String> {
    let (mut text, mut unread) = (String::with_capacity(blob.size() as usize), Vec::new());
    drain(blob.stream(), &mut |chunk| {
        unread.extend_from_slice(chunk);
        let valid = unread.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        text.push_str(valid);
        unread = unread[valid.len()..].to_vec();
        true
    })
    .await
    .ok()?;
    unread.is_empty().then_some(text)
}

/// Decodes bytes by a label of the Encoding Standard.
pub fn decode(bytes: &[u8], label: &str) -> String {
    TextDecoder::new_with_label(label).and_then(|decoder| decoder.decode_with_u8_array(bytes)).unwrap_or_default()
}
