//! Which fields of a page hold a value that was refused. No result should look current meanwhile.

use super::store::use_store;
use yew::prelude::*;

/// The context that the shell puts around a page.
#[derive(Clone, PartialEq)]
pub struct Refusals {
    labels: Vec<AttrValue>,
    on_refused: Callback<AttrValue>,
    on_mended: Callback<AttrValue>,
}

#[hook]
pub fn use_refusals() -> Refusals {
    let store = use_store(Vec::new);
    // The same callbacks every time, so that the context changes only with the labels.
    let unrefused = use_memo((), |()| Refusals {
        labels: Vec::new(),
        on_refused: store.on(|labels, label| labels.push(label)),
        on_mended: store.on(|labels, label| labels.retain(|known| *known != label)),
    });
    Refusals { labels: store.get().clone(), ..Refusals::clone(&unrefused) }
}

/// Tells the page that the field with this label holds a refused value, for as long as there is a label.
#[hook]
pub fn use_refusal(label: Option<AttrValue>) {
    let refusals = use_context::<Refusals>();
    use_effect_with(label, move |label| {
        let told = refusals.zip(label.clone());
        if let Some((refusals, label)) = &told {
            refusals.on_refused.emit(label.clone());
        }
        move || {
            if let Some((refusals, label)) = told {
                refusals.on_mended.emit(label);
            }
        }
    });
}

/// The label of a field on this page that holds a refused value.
#[hook]
pub fn use_refused_field() -> Option<AttrValue> {
    use_context::<Refusals>()?.labels.first().cloned()
}
