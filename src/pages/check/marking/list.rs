//! All markings side by side, the newest first.

use super::keeper;
use crate::widgets::Button;
use base::shared::Shared;
use base::text::counted;
use homework::class::Terms;
use homework::marking::{Change, Keeping, Marking, MarkingId};
use wasm_bindgen::JsValue;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub markings: Vec<Shared<Marking>>,
    pub shown: Option<MarkingId>,
    /// Gets the terms of the one that is opened.
    pub on_show: Callback<Terms>,
}

#[component]
pub fn MarkingList(Props { markings, shown, on_show }: &Props) -> Html {
    let mut markings: Vec<&Shared<Marking>> = markings.iter().collect();
    markings.sort_by_key(|marking| std::cmp::Reverse(marking.head.created));
    let (deleted, live): (Vec<_>, Vec<_>) = markings.into_iter().partition(|marking| marking.head.is_deleted);
    let entry = |marking: &Shared<Marking>| {
        let opened = marking.clone();
        let onclick = on_show.reform(move |_| {
            keeper::open(&opened.head.id);
            keeper::tell(None);
            opened.head.terms.clone()
        });
        let is_shown = shown.as_ref() == Some(&marking.head.id);
        html! {
            <button type="button" data-testid="marking" aria-pressed={is_shown.to_string()} {onclick}>
                { described(marking) }
            </button>
        }
    };
    html! {
        <nav class="markings" aria-label="Markings">
            { for live.into_iter().map(entry) }
            if !deleted.is_empty() {
                <details>
                    <summary>{ format!("Deleted: {}", deleted.len()) }</summary>
                    for marking in deleted { { deleted_entry(marking) } }
                </details>
            }
        </nav>
    }
}

fn deleted_entry(marking: &Marking) -> Html {
    let on_change = keeper::changer(marking);
    html! {
        <div class="row">
            <p>{ described(marking) }</p>
            <Button label="Put back" class="quiet" on_press={on_change.reform(|()| Change::Delete(false))} />
            <Button label="Delete for good" class="quiet" on_press={on_change.reform(|()| Change::Purge)} />
        </div>
    }
}

fn described(marking: &Marking) -> Html {
    let created = js_sys::Date::new(&(marking.head.created as f64).into());
    let date = String::from(created.to_locale_date_string("default", &JsValue::UNDEFINED));
    let place = if marking.head.keeping == Keeping::OnComputer { "on this computer" } else { "in this tab" };
    let facts = format!("{date}, {}, {place}", counted(marking.rows().count() as u64, "student"));
    html! { <><b>{ &marking.head.title }</b>{ " " }<small>{ facts }</small></> }
}
