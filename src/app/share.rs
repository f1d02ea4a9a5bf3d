//! The link to what is on screen, as text and as a QR code.

use crate::browser::address;
use crate::widgets::{CopyButton, Note};
use common_programs::model::text::listed;
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// Scanners need this many empty modules around a code.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn Share() -> Html {
    let link = address::link();
    let omitted: Vec<String> = address::current().omitted.into_iter().map(|name| format!("the {name}")).collect();
    let omission =
        format!("The link leaves out {}, which would make it too long. Send that as a file.", listed(&omitted, "and"));
    let is_local = ["file:", "http://localhost", "http://127."].iter().any(|start| link.starts_with(start));
    let copied = link.clone();
    html! {
        <>
            if let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) {
                { drawing(&code) }
            } else {
                <Note text="This link is too long for a QR code. Copy it instead." />
            }
            <div class="row">
                <input type="text" class="wide" readonly=true aria-label="Link" data-testid="share-link" value={link} />
                <CopyButton label="Copy link" text={move |()| copied.clone()} />
            </div>
            if !omitted.is_empty() { <Note text={omission} /> }
            if is_local {
                <Note text="This address works only on this computer. Others need the site on a web server." />
            }
        </>
    }
}

fn drawing(code: &QrCode) -> Html {
    let mut path = String::new();
    for y in 0..code.size() {
        for x in 0..code.size() {
            if code.get_module(x, y) {
                path += &format!("M{x} {y}h1v1h-1z");
            }
        }
    }
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    html! { <svg class="qr-code" role="img" aria-label="QR code of the link" viewBox={view_box}><path d={path} /></svg> }
}
