//! The teacher's buttons below the checker.

use super::keeper::Kept;
use crate::browser::{address, files};
use crate::widgets::{Button, Icon};
use base::names::NamedVariant;
use base::params::Params;
use homework::check::Program;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kept: Kept,
    pub program: Program,
    pub shows_class: bool,
    pub on_show: Callback<()>,
}

#[component]
pub fn ClassButtons(Props { kept, program, shows_class, on_show }: &Props) -> Html {
    let onchange = kept.on_files.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = files::list(input.files());
        // Otherwise picking the same folder again would be no change.
        input.set_value("");
        files
    });
    html! {
        <>
            <label class="button file">
                <Icon name="open" />
                { "Class folder" }
                <input type="file" webkitdirectory=true data-testid="check-output-folder" {onchange} />
            </label>
            <a class="button" href={address::href("assignment", Params::default().with("program", &program.name()))}>
                <Icon name="assignment" />
                { "Set homework" }
            </a>
            if let Some(on_press) = &kept.on_undo { <Button label="Put back" icon="undo" {on_press} /> }
            if kept.class.is_some() && !shows_class {
                <Button label="The class" icon="people" on_press={on_show} />
            } else if kept.is_damaged {
                <Button label="Clear the stored table" on_press={&kept.on_clear} />
            }
        </>
    }
}
