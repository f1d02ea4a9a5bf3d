//! A modal dialog.

use super::input::button::Button;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// It is open for as long as it is rendered. The browser traps the focus and gives it back.
#[component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    let (opening, closing) = (node.clone(), node.clone());
    use_effect_with((), move |()| drop(opening.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())));
    // The browser's own event comes a moment later, and a key that is pressed meanwhile is meant for the page.
    let close = props.on_close.reform(move |()| _ = closing.cast::<HtmlDialogElement>().map(|dialog| dialog.close()));
    let cancel = close.filter_reform(|event: Event| event.target_dyn_into::<HtmlDialogElement>().map(drop));
    html! {
        <dialog
            ref={node}
            class={props.class.clone()}
            aria-label={props.title}
            oncancel={move |event| _ = cancel.emit(event)}
            onclose={props.on_close.reform(|_| ())}
        >
            <header>
                <h2>{ props.title }</h2>
                <Button label="Close" icon="close" icon_only=true on_press={close} />
            </header>
            <div class="flow">{ props.children.clone() }</div>
        </dialog>
    }
}
