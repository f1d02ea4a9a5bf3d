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
    let close = Callback::from(move |()| {
        if let Some(dialog) = closing.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    });
    html! {
        <dialog
            ref={node}
            class={props.class.clone()}
            aria-label={props.title}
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
