use crate::browser::address;
use crate::widgets::{copy_button, note};
use common_programs::model::text::listed;
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// Scanners need this many empty modules around a code.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn Share() -> Html {
    let link = address::link();
    let omitted: Vec<String> = address::current().omitted.into_iter().map(|name| format!("the {name}")).collect();
    let copied = link.clone();
    html! {
        <>
            { qr_code(&link).unwrap_or_else(|| note("This link is too long for a QR code. Copy it instead.")) }
            <div class="row">
                <input
                    type="text"
                    class="wide"
                    readonly=true
                    aria-label="Link"
                    data-testid="share-link"
                    value={link.clone()}
                />
                { copy_button("Copy link", Callback::from(move |()| copied.clone())) }
            </div>
            if !omitted.is_empty() {
                {
                    note(&format!(
                        "The link leaves out {}, which would make it too long. Send that as a file.",
                        listed(&omitted, "and")
                    ))
                }
            }
            if ["file:", "http://localhost", "http://127."].iter().any(|start| link.starts_with(start)) {
                { note("This address works only on this computer. Others need the site on a web server.") }
            }
        </>
    }
}

fn qr_code(text: &str) -> Option<Html> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    Some(html! {
        <svg class="qr-code" role="img" aria-label="QR code of the link" viewBox={view_box}><path d={path} /></svg>
    })
}
