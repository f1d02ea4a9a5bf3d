//! A button that saves a text file.

use crate::browser::output;
use crate::hooks::refusals::use_refused_field;
use crate::widgets::input::button::Button;
use yew::prelude::*;

/// A file's text, in parts that are each quick to work out.
pub type Parts = Box<dyn Iterator<Item = String>>;

pub fn one_part(text: String) -> Parts {
    Box::new(std::iter::once(text))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub test_id: &'static str,
    pub file_name: &'static str,
    pub parts: Callback<(), Parts>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn DownloadButton(props: &Props) -> Html {
    let file_name = props.file_name;
    let parts = props.parts.clone();
    let save = Callback::from(move |()| {
        wasm_bindgen_futures::spawn_local(output::download_parts(file_name, parts.emit(())));
    });
    let disabled = use_refused_field().is_some() || props.disabled;
    html! { <Button label={&props.label} icon="download" test_id={props.test_id} {disabled} on_press={save} /> }
}
