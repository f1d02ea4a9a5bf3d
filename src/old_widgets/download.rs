use super::Button;
use crate::browser::output;
use yew::prelude::*;

/// A file's text, in parts that are each quick to work out.
pub type Parts = Box<dyn Iterator<Item = String>>;

pub fn one_part(text: String) -> Parts {
    Box::new(std::iter::once(text))
}

/// Saves a text file. Its test id is `download-` and then `id`.
pub fn download_button(
    label: &str,
    id: &str,
    file_name: &'static str,
    is_ready: bool,
    text: Callback<(), Parts>,
) -> Html {
    let save = Callback::from(move |()| {
        let parts = text.emit(());
        wasm_bindgen_futures::spawn_local(async move { output::download_parts(file_name, parts).await });
    });
    Button::new(label).icon("download").test_id(&format!("download-{id}")).enabled(is_ready).on(save)
}
