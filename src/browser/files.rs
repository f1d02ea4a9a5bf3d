//! Files in and out.

use gloo::timers::callback::Timeout;
use gloo::utils::{body, document};
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::*;

const DOWNLOAD_LIFE_MS: u32 = 60_000;

pub fn list(files: Option<FileList>) -> Vec<File> {
    files.map_or(Vec::new(), |files| (0..files.length()).filter_map(|index| files.get(index)).collect())
}

/// The file's bytes, unpacked if it is gzipped. Unpacking stops a little past `limit`.
pub async fn read(file: &File, limit: usize) -> Result<Vec<u8>, JsValue> {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(extends = ReadableWritablePair)]
        type DecompressionStream;
        #[wasm_bindgen(constructor, catch)]
        fn new(format: &str) -> Result<DecompressionStream, JsValue>;
    }
    let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await?).to_vec();
    if !bytes.starts_with(&[0x1F, 0x8B]) {
        return Ok(bytes);
    }
    let stream = file.stream().pipe_through(&DecompressionStream::new("gzip")?.into());
    let reader: ReadableStreamDefaultReader = stream.get_reader().unchecked_into();
    let mut unpacked = Vec::new();
    while unpacked.len() <= limit {
        let chunk = Reflect::get(&JsFuture::from(reader.read()).await?, &"value".into())?;
        let Ok(chunk) = chunk.dyn_into::<Uint8Array>() else { break };
        unpacked.extend_from_slice(&chunk.to_vec());
        super::tasks::breathe().await;
    }
    Ok(unpacked)
}

/// Decodes bytes by a label of the Encoding Standard.
pub fn decode(bytes: &[u8], label: &str) -> String {
    TextDecoder::new_with_label(label).and_then(|decoder| decoder.decode_with_u8_array(bytes)).unwrap_or_default()
}

pub fn download(name: &str, media_type: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(&format!("{media_type};charset=utf-8"));
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(text.as_bytes())), &options);
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        download_url(name, &url);
        Timeout::new(DOWNLOAD_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    }
}

pub fn download_url(name: &str, url: &str) {
    if let Ok(anchor) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) {
        anchor.set_href(url);
        anchor.set_download(name);
        anchor.click();
    }
}

/// Opens the print dialog for a document other than the page itself.
pub fn print(html: &str) {
    super::dom::find("iframe.print").iter().for_each(|earlier| earlier.remove());
    let Ok(frame) = document().create_element("iframe").map(JsCast::unchecked_into::<HtmlIFrameElement>) else {
        return;
    };
    frame.set_class_name("print");
    frame.set_title("The page to print");
    frame.set_srcdoc(html);
    let loaded = frame.clone();
    gloo::events::EventListener::once(&frame, "load", move |_| {
        drop(loaded.content_window().map(|window| window.print()))
    })
    .forget();
    let _ = body().append_child(&frame);
}
