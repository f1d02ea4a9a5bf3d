use super::icon;
use yew::prelude::*;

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
            <button
                type="button"
                class={self.class}
                data-testid={self.test_id}
                title={hidden_label.clone()}
                aria-label={hidden_label}
                aria-pressed={self.pressed.map(|is_pressed| if is_pressed { "true" } else { "false" })}
                aria-disabled={self.is_disabled.then_some("true")}
                {onclick}
            >
                { self.icon.map(icon).unwrap_or_default() }
                if !self.is_icon_only { <span>{ self.label }</span> }
            </button>
        }
    }
}
