use super::{alert, icon};
use crate::browser::{clipboard, files};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

const COPIED_SHOWS_MS: u32 = 1500;

/// A button, built up from its label and ended with [`Button::on`].
#[derive(Default)]
pub struct Button {
    label: String,
    icon: Option<&'static str>,
    class: Option<&'static str>,
    test_id: Option<String>,
    pressed: Option<bool>,
    is_icon_only: bool,
    is_disabled: bool,
}

impl Button {
    pub fn new(label: &str) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn icon(self, name: &'static str) -> Self {
        Self { icon: Some(name), ..self }
    }

    /// The label is then a tooltip, and the name for a screen reader.
    pub fn icon_only(self, name: &'static str) -> Self {
        Self { icon: Some(name), is_icon_only: true, ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class: Some(class), ..self }
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn test_id(self, id: &str) -> Self {
        Self { test_id: Some(id.into()), ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { pressed: Some(is_pressed), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_disabled: !is_enabled, ..self }
    }

    pub fn on(self, on_press: Callback<()>) -> Html {
        let hidden_label = self.is_icon_only.then(|| self.label.clone());
        // A truly disabled button would drop the keyboard's focus when its last step is taken.
        let onclick = (!self.is_disabled).then(|| on_press.reform(|_| ()));
        html! {
            <button type="button" class={self.class} data-testid={self.test_id} title={hidden_label.clone()} aria-label={hidden_label}
                aria-pressed={self.pressed.map(|is_pressed| if is_pressed { "true" } else { "false" })}
                aria-disabled={self.is_disabled.then_some("true")} {onclick}>
                { self.icon.map(icon).unwrap_or_default() }
                if !self.is_icon_only { <span>{ self.label }</span> }
            </button>
        }
    }
}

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
        let result = forms.emit(()).and_then(|forms| clipboard::copy(forms).then_some(()).ok_or(refusal));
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

/// Saves a text or CSV file. Its test id is `download-` and then `id`.
pub fn download_button(
    label: &str,
    id: &str,
    file_name: &'static str,
    is_ready: bool,
    text: Callback<(), String>,
) -> Html {
    let media_type = if file_name.ends_with(".csv") { "text/csv" } else { "text/plain" };
    let save = Callback::from(move |()| files::download(file_name, media_type, &text.emit(())));
    Button::new(label).icon("download").test_id(&format!("download-{id}")).enabled(is_ready).on(save)
}
