//! When the work is saved, and what the user is told of that.

use super::keeper::{self, Slot};
use super::state::{State, Status};
use crate::browser::params::Params;
use crate::browser::{address, storage};
use crate::hooks::store::Store;
use crate::widgets::{Alert, Button, Note};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// Fetches large saved work, and saves the work whenever the user has changed it.
#[hook]
pub fn use_saving(store: &Store<State>) {
    let state = store.get();
    let (is_restoring, source) = (state.status == Status::Restoring, state.restores_from);
    let on_fetched = store.on(State::restored);
    use_effect_with((), move |()| {
        if is_restoring {
            spawn_local(async move { on_fetched.emit(keeper::fetch_large_parts(source).await) });
        }
    });
    let store = store.clone();
    use_effect_with((state.work.clone(), state.slot, state.is_edited && !is_restoring), move |(work, slot, is_due)| {
        let (slot, status) = (*slot, store.get().status);
        if *is_due && status != Status::Unreadable {
            if status != Status::Failed {
                store.change(|state| state.status = Status::Saving);
            }
            let on_written =
                store.on(|state, is_written| state.status = if is_written { Status::Saved } else { Status::Failed });
            keeper::keep(slot, work.clone(), on_written);
        }
    });
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub status: Status,
    pub slot: Slot,
    pub on_replace: Callback<()>,
}

#[component]
pub fn Saving(Props { status, slot, on_replace }: &Props) -> Html {
    let alert = |text: &'static str| html! { <Alert {text} /> };
    let shown = match status {
        Status::Unreadable => {
            alert("The saved work cannot be read by this release, and is left untouched. New work is not saved.")
        }
        _ if storage::is_blocked() => {
            alert("Storage is blocked in this browser, so your work is not saved. Download it before you leave.")
        }
        Status::Failed => {
            alert("The browser’s storage is full or blocked, so your work is not saved. Download it before you leave.")
        }
        _ if *slot == Slot::Linked => html! {
            <>
                <a class="button" href={address::href("translator", Params::default())}>{ "Back to my saved work" }</a>
                <Button label="Replace it with this" on_press={on_replace} />
            </>
        },
        Status::Untouched => Html::default(),
        Status::Restoring => html! { <Note text="Opening…" /> },
        Status::Saving => html! { <Note text="Saving…" /> },
        Status::Saved => html! { <Note text="Saved" /> },
    };
    html! { <div class="row" data-testid="saving">{ shown }</div> }
}
