//! Following the page's layout: keeping an element in view, and noticing a change of size.

use crate::browser::dom::reveal;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// Keeps the element that matches `selector` in view inside the returned node, whenever `position` changes.
#[hook]
pub fn use_reveal(selector: &'static str, position: usize) -> NodeRef {
    let node = use_node_ref();
    let container = node.clone();
    use_effect_with(position, move |_| {
        if let Some(container) = container.cast::<Element>() {
            reveal(&container, selector);
        }
    });
    node
}

/// Calls back whenever the node's size changes.
#[hook]
pub fn use_resize(node: NodeRef, on_resize: Callback<()>) {
    use_effect_with((), move |()| {
        let closure = Closure::<dyn FnMut()>::new(move || on_resize.emit(()));
        let observer = ResizeObserver::new(closure.as_ref().unchecked_ref()).ok();
        if let (Some(observer), Some(element)) = (&observer, node.cast::<Element>()) {
            observer.observe(&element);
        }
        move || {
            if let Some(observer) = observer {
                observer.disconnect();
            }
            drop(closure);
        }
    });
}
