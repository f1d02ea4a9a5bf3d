//! A line of text that counts only once it is entered.

use super::button::Button;
use super::keyboard::Keyboard;
use crate::widgets::message::Alert;
use base::InputError;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub hint: &'static str,
    /// The button's label.
    pub action: &'static str,
    pub on_enter: Callback<String, Result<(), InputError>>,
    #[prop_or_default]
    pub keyboard: Keyboard,
    /// What the line is entered into. When that changes, a refusal is out of date, and goes with its line.
    #[prop_or_default]
    pub subject: AttrValue,
}

/// The line is cleared when it is entered, unless it is refused.
#[component]
pub fn Entry(props: &Props) -> Html {
    let (node, error) = (use_node_ref(), use_state(|| None::<InputError>));
    use_effect_with(props.subject.clone(), {
        let (node, error) = (node.clone(), error.clone());
        move |_| {
            if let Some(input) = node.cast::<HtmlInputElement>().filter(|_| error.is_some()) {
                input.set_value("");
                error.set(None);
            }
        }
    });
    let enter = Callback::from({
        let (node, error, on_enter) = (node.clone(), error.setter(), props.on_enter.clone());
        move |()| {
            if let Some(input) = node.cast::<HtmlInputElement>() {
                let result = on_enter.emit(input.value());
                if result.is_ok() {
                    input.set_value("");
                }
                error.set(result.err());
            }
        }
    });
    let on_key =
        enter.filter_reform(|event: KeyboardEvent| (event.key() == "Enter" && !event.is_composing()).then_some(()));
    html! {
        <div class="entry">
            <input
                type="text"
                ref={node}
                aria-label={&props.label}
                placeholder={props.hint}
                inputmode={props.keyboard.input_mode()}
                autocomplete="off"
                onkeydown={move |event| _ = on_key.emit(event)}
            />
            <Button label={props.action} on_press={enter} />
            if let Some(error) = &*error { <Alert text={error.to_string()} /> }
        </div>
    }
}
