//! Printing a paper so that nothing on it gives its answers away.

use crate::browser::address;
use crate::widgets::Button;
use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use yew::prelude::*;

/// The style sheet prints the keys while the root has this attribute, and the questions while it has not.
const PRINTS_KEYS: &str = "data-prints-keys";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub has_keys: bool,
}

/// The keys are a print job of their own, so that none lands on the back of a question.
#[component]
pub fn PrintButtons(Props { has_keys }: &Props) -> Html {
    // A browser prints the address at the foot of each page, and this address brings back the keys.
    use_memo((), |()| EventListener::new(&window(), "beforeprint", |_| address::conceal()));
    use_memo((), |()| {
        EventListener::new(&window(), "afterprint", |_| {
            address::write();
            let _ = document_element().remove_attribute(PRINTS_KEYS);
        })
    });
    let print = |keys: bool| {
        move |()| {
            let _ = document_element().toggle_attribute_with_force(PRINTS_KEYS, keys);
            let _ = window().print();
        }
    };
    html! {
        <>
            <Button label="Print the questions" icon="print" class="primary" on_press={print(false)} />
            <Button label="Print the keys" icon="print" disabled={!has_keys} on_press={print(true)} />
        </>
    }
}
