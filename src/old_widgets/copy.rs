use super::{Button, alert};
use crate::browser::clipboard;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

const COPIED_SHOWS_MS: u32 = 1500;

/// One content as `(media type, text)` in each of its forms, or the reason why it cannot be copied.
type Forms = Result<Vec<(&'static str, String)>, &'static str>;

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub label: &'static str,
    pub forms: Callback<(), Forms>,
}

#[component]
pub fn CopyButton(props: &CopyProps) -> Html {
    let outcome = use_state(|| None);
    let (shown, forms) = (outcome.setter(), props.forms.clone());
    let copy = Callback::from(move |()| {
        let refusal = "The browser did not allow copying. Select the text and copy it by hand.";
        let result = forms.emit(()).map(|forms| {
            drop(clipboard::copy(
                forms.into_iter().map(|(media_type, text)| clipboard::Form { media_type, text }).collect(),
            ))
        });
        shown.set(Some(result));
        let shown = shown.clone();
        Timeout::new(if result.is_ok() { COPIED_SHOWS_MS } else { 6 * COPIED_SHOWS_MS }, move || shown.set(None))
            .forget();
    });
    let is_copied = *outcome == Some(Ok(()));
    html! {
        <>
            { Button::new(props.label).icon(if is_copied { "check" } else { "copy" }).on(copy) }
            <span class="visually-hidden" role="status">{ is_copied.then_some("Copied") }</span>
            { outcome.and_then(Result::err).map(alert).unwrap_or_default() }
        </>
    }
}

pub fn copy_button(label: &'static str, text: Callback<(), String>) -> Html {
    html! { <CopyButton {label} forms={move |()| Ok(vec![("text/plain", text.emit(()))])} /> }
}
