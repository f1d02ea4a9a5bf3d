//! What the browser's own Print gives on the handout's screen: the handout, and none of the app.

use base::shared::Shared;
use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Host;
    #[wasm_bindgen(method, js_name = attachShadow)]
    fn attach_shadow(this: &Host, options: &JsValue) -> Element;
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub html: Shared<str>,
    pub page_rule: String,
}

/// A shadow root keeps the handout's styles and the app's apart.
#[component]
pub fn Printed(Props { html, page_rule }: &Props) -> Html {
    let host = use_node_ref();
    let (filled, html) = (host.clone(), html.clone());
    let root = use_mut_ref(|| None);
    use_effect_with(html, move |html| {
        let attach =
            || Some(filled.get()?.unchecked_into::<Host>().attach_shadow(&JSON::parse(r#"{"mode":"closed"}"#).ok()?));
        if let Some(root) = root.borrow_mut().get_or_insert_with(attach) {
            root.set_inner_html(html);
        }
    });
    let printed = html! { <><div class="printed-handout" ref={host} /><style>{ page_rule }</style></> };
    create_portal(printed, gloo::utils::body().into())
}
