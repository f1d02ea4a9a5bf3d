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
    #[prop_or_default]
    pub takes_folder: bool,
    /// In place of “Open file”. It then looks like any other button.
    #[prop_or_default]
    pub label: Option<&'static str>,
    pub on_files: Callback<Vec<File>>,
}

#[component]
pub fn FileInput(Props { purpose, test_id, multiple, takes_folder, label, on_files }: &Props) -> Html {
    let onchange = on_files.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = files::list(input.files());
        // Otherwise picking the same file again would be no change.
        input.set_value("");
        files
    });
    let class = classes!("button", "file", label.is_none().then_some("quiet"));
    let label = label.unwrap_or(if *multiple { "Open files" } else { "Open file" });
    let spoken_label = format!("{label}: {purpose}");
    html! {
        <label {class}>
            <Icon name="open" />
            { label }
            <input
                type="file"
                aria-label={spoken_label}
                data-testid={test_id}
                multiple={*multiple}
                webkitdirectory={*takes_folder}
                {onchange}
            />
        </label>
    }
}
