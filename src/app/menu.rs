//! A button in the header that unfolds what belongs under it.

use crate::widgets::Icon;
use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Menu(Props { title, class, children }: &Props) -> Html {
    let (is_open, node) = (use_state_eq(|| false), use_node_ref());
    use_memo((), |()| {
        ["click", "focusin", "keydown"].map(|kind| {
            let (is_open, node) = (is_open.setter(), node.clone());
            EventListener::new(&window(), kind, move |event| {
                if node.cast().is_some_and(|menu| closes(event, &menu)) {
                    is_open.set(false);
                }
            })
        })
    });
    let toggle = is_open.clone();
    html! {
        <div class={classes!("menu", class.clone())} ref={node}>
            <button type="button" aria-expanded={is_open.to_string()} onclick={move |_| toggle.set(!*toggle)}>
                <span>{ *title }</span>
                <Icon name="down" />
            </button>
            <div>{ children.clone() }</div>
        </div>
    }
}

/// Escape closes a menu, and so does choosing from it or turning to something else.
fn closes(event: &Event, menu: &Element) -> bool {
    if let Some(press) = event.dyn_ref::<KeyboardEvent>() {
        return press.key() == "Escape";
    }
    let is_choice =
        event.type_() == "click" && crate::browser::dom::around_target(event, ".menu > div > :is(a, button)").is_some();
    is_choice || !menu.contains(event.target_dyn_into::<Node>().as_ref())
}
