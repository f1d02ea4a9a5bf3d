//! Downloads and printing.

use super::blob::BlobWriter;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlAnchorElement, HtmlIFrameElement, Url};

const DOWNLOAD_LIFE_MS: u32 = 60_000;

fn media_type(file_name: &str) -> &'static str {
    match file_name.rsplit('.').next() {
        Some("csv") => "text/csv",
        Some("html") => "text/html",
        Some("json") => "application/json",
        Some("tex") => "application/x-tex",
        _ => "text/plain",
    }
}

pub fn download(name: &str, content: &BlobWriter) {
    if let Some(blob) = content.blob(media_type(name)) {
        download_blob(name, &blob);
    }
}

pub fn download_blob(name: &str, content: &Blob) {
    if let Ok(url) = Url::create_object_url_with_blob(content) {
        download_url(name, &url);
        Timeout::new(DOWNLOAD_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    }
}

/// Saves a text that is worked out a part at a time.
pub async fn download_parts(name: &str, mut parts: impl Iterator<Item = String>) {
    let mut content = BlobWriter::default();
    super::tasks::in_slices(|| parts.next().map(|part| content.write(part.as_bytes())).is_none()).await;
    download(name, &content);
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
    if let Some(earlier) = super::dom::find("iframe.print") {
        earlier.remove();
    }
    let Ok(frame) = document().create_element("iframe").map(JsCast::unchecked_into::<HtmlIFrameElement>) else {
        return;
    };
    frame.set_class_name("print");
    frame.set_title("The page to print");
    frame.set_srcdoc(html);
    let loaded = frame.clone();
    EventListener::once(&frame, "load", move |_| drop(loaded.content_window().map(|window| window.print()))).forget();
    let _ = body().append_child(&frame);
}
