//! What the user is told about saving.

use super::overview::Status;
use crate::widgets::{Alert, Button, Note};
use translator::library::exchange::{Failure, Loss};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub status: Status,
    pub on_download: Callback<()>,
    pub on_dismiss: Callback<()>,
}

fn message(status: Status) -> &'static str {
    match status {
        Status::Unedited => "",
        Status::Saving => "Saving…",
        Status::Saved => "Saved",
        Status::Deleted => "Deleted",
        Status::Failed(Failure::Blocked) => {
            "Storage is blocked in this browser, so your work is not saved. Download it before you leave."
        }
        Status::Failed(Failure::Full) => {
            "The browser’s storage is full, so your last edits are not saved. Saving goes on once there is room."
        }
        Status::Failed(Failure::Newer) => {
            "A later release has stored the library, which is left untouched. Download your work, then reload."
        }
        Status::Lost(Loss::Cleared) => {
            "The browser has cleared the saved documents. Open a backup in the library. New work is saved."
        }
        Status::Lost(Loss::Damaged) => {
            "Some saved work was damaged or missing. What could be read is in the library, and saving goes on."
        }
        Status::UnreadRecord => "Some saved work cannot be read here, and is left untouched. New work is saved.",
        Status::Unguarded => "Part of the browser’s storage is full or blocked. Saving takes a moment after each edit.",
    }
}

#[component]
pub fn Saving(Props { status, on_download, on_dismiss }: &Props) -> Html {
    let text = message(*status);
    let is_well = matches!(status, Status::Unedited | Status::Saving | Status::Saved | Status::Deleted);
    html! {
        <div class={classes!("row", "saving", (!is_well).then_some("trouble"))} data-testid="saving">
            if is_well {
                <Note {text} />
            } else {
                <Alert {text} />
                <Button label="Download my work" icon="download" test_id="download-work" on_press={on_download} />
                if matches!(status, Status::Lost(_) | Status::UnreadRecord) {
                    <Button label="Dismiss" class="quiet" on_press={on_dismiss} />
                }
            }
        </div>
    }
}
