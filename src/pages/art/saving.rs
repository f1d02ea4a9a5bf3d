//! Taking the picture along: by the clipboard, as text or as a PNG.

use crate::browser::{output, picture::png_url};
use crate::hooks::refusals::use_refused_field;
use crate::widgets::{Button, CopyButton, DownloadButton, one_part};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Gives the picture as it is at the time of the press.
    pub picture: Callback<(), String>,
}

#[component]
pub fn SaveButtons(Props { picture }: &Props) -> Html {
    let disabled = use_refused_field().is_some();
    let parts = Callback::from({
        let picture = picture.clone();
        move |()| one_part(picture.emit(()))
    });
    let save_png = Callback::from({
        let picture = picture.clone();
        move |()| {
            if let Ok(url) = png_url(&picture.emit(())) {
                output::download_url("art.png", &url);
            }
        }
    });
    html! {
        <div class="row saving">
            <CopyButton label="Copy" text={picture} />
            <DownloadButton label="Save text" test_id="download-art" file_name="art.txt" {parts} />
            <Button label="Save picture" icon="download" test_id="download-png" {disabled} on_press={save_png} />
        </div>
    }
}
