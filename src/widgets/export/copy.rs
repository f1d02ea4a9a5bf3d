//! Buttons that copy to the clipboard, and say whether that worked.

use crate::browser::clipboard::{self, Form};
use crate::hooks::refusals::use_refused_field;
use crate::widgets::input::button::Button;
use crate::widgets::message::Alert;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

const COPIED_SHOWS_MS: u32 = 1500;
const FAILURE_SHOWS_MS: u32 = 9000;
const REFUSAL: &str = "The browser did not allow copying. Select the text and copy it by hand.";

#[derive(PartialEq, Properties)]
pub struct FormsProps {
    pub label: &'static str,
    /// Gives the content in each of its forms, or the reason why it cannot be copied.
    pub forms: Callback<(), Result<Vec<Form>, &'static str>>,
}

#[component]
pub fn CopyFormsButton(FormsProps { label, forms }: &FormsProps) -> Html {
    let outcome = use_state(|| None);
    let set_outcome = outcome.setter();
    let forms = forms.clone();
    let copy = Callback::from(move |()| {
        let copying = forms.emit(()).map(clipboard::copy);
        let set_outcome = set_outcome.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let result = match copying {
                Ok(copying) => copying.await.then_some(()).ok_or(REFUSAL),
                Err(reason) => Err(reason),
            };
            set_outcome.set(Some(result));
            let shows_ms = if result.is_ok() { COPIED_SHOWS_MS } else { FAILURE_SHOWS_MS };
            Timeout::new(shows_ms, move || set_outcome.set(None)).forget();
        });
    });
    let disabled = use_refused_field().is_some();
    let is_copied = *outcome == Some(Ok(()));
    html! {
        <>
            <Button label={*label} icon={if is_copied { "check" } else { "copy" }} {disabled} on_press={copy} />
            <span class="visually-hidden" role="status">{ is_copied.then_some("Copied") }</span>
            if let Some(Err(reason)) = *outcome { <Alert text={reason} /> }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub text: Callback<(), String>,
}

#[component]
pub fn CopyButton(Props { label, text }: &Props) -> Html {
    let text = text.clone();
    let forms = move |()| Ok(vec![Form { media_type: "text/plain", text: text.emit(()) }]);
    html! { <CopyFormsButton label={*label} {forms} /> }
}
