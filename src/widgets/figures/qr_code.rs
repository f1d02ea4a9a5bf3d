//! A link as a QR code.

use crate::widgets::message::Note;
use base::qr::QrDrawing;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
}

#[component]
pub fn QrCode(Props { link }: &Props) -> Html {
    match QrDrawing::of(link) {
        Some(QrDrawing { view_box, path }) => html! {
            <svg class="qr-code" role="img" aria-label="QR code of the link" viewBox={view_box}><path d={path} /></svg>
        },
        None => html! { <Note text="This link is too long for a QR code. Copy it instead." /> },
    }
}
