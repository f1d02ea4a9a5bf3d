//! Files that are dropped on a page, but not on one of its text boxes.

use super::latest::use_latest;
use crate::browser::{dom, files};
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::File;
use yew::prelude::*;

#[hook]
pub fn use_stray_drops(on_files: Option<Callback<Vec<File>>>) {
    let is_wanted = on_files.is_some();
    let on_files = use_latest(on_files.unwrap_or_default());
    use_effect_with(is_wanted, move |&is_wanted| {
        let on_drop = move |event: &Event| {
            if dom::around_target(event, ".source").is_none() {
                on_files.emit(files::dropped(event.unchecked_ref()));
            }
        };
        let listener = is_wanted.then(|| EventListener::new(&gloo::utils::window(), "drop", on_drop));
        move || drop(listener)
    });
}
