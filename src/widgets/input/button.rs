//! A button with a label, an icon or both.

use crate::widgets::icon::Icon;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    /// The label is then a tooltip, and the name for a screen reader.
    #[prop_or_default]
    pub icon_only: bool,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub test_id: Option<AttrValue>,
    /// For a button that is on or off.
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let hidden_label = props.icon_only.then(|| props.label.clone());
    // Where room is short, a style sheet may leave any button its icon alone.
    let tooltip = props.icon.map(|_| props.label.clone());
    // A truly disabled button would drop the keyboard's focus when its last step is taken.
    let onclick = (!props.disabled).then(|| props.on_press.reform(|_| ()));
    html! {
        <button
            type="button"
            class={props.class.clone()}
            data-testid={props.test_id.clone()}
            title={tooltip}
            aria-label={hidden_label}
            aria-pressed={props.pressed.map(|is_pressed| is_pressed.to_string())}
            aria-disabled={props.disabled.then_some("true")}
            {onclick}
        >
            if let Some(name) = props.icon { <Icon {name} /> }
            if !props.icon_only { <span>{ &props.label }</span> }
        </button>
    }
}
