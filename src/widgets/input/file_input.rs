//! A button that opens the browser's file picker.

use crate::browser::files;
use crate::widgets::icon::Icon;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the file is for, which a screen reader says after the label.
    pub purpose: &'static str,
    pub test_id: AttrValue,
    #[prop_or_default]
    pub multiple: bool,
    pub on_files: Callback<Vec<File>>,
}

#[component]
pub fn FileInput(Props { purpose, test_id, multiple, on_files }: &Props) -> Html {
    let onchange = on_files.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = files::list(input.files());
        // Otherwise picking the same file again would be no change.
        input.set_value("");
        files
    });
    let label = if *multiple { "Open files" } else { "Open file" };
    let spoken_label = format!("{label}: {purpose}");
    html! {
        <label class="button quiet file">
            <Icon name="open" />
            { label }
            <input type="file" aria-label={spoken_label} data-testid={test_id} multiple={*multiple} {onchange} />
        </label>
    }
}
