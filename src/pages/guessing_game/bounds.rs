//! The fields for the range.

use super::state::Bounds;
use crate::widgets::{Field, Keyboard};
use base::text::whole_number;
use yew::prelude::*;

const NARROWEST_FIELD: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bounds: Bounds,
    pub on_change: Callback<Bounds>,
}

#[component]
pub fn BoundsFields(props: &Props) -> Html {
    let bounds = props.bounds;
    let characters = bounds.from.to_string().len().max(bounds.to.to_string().len()).max(NARROWEST_FIELD);
    let field = |label: &'static str, value: i64, with: fn(Bounds, i64) -> Bounds| {
        let on_change = props.on_change.clone();
        let on_edit = move |text: String| {
            whole_number(&text, "A bound", i64::MIN..=i64::MAX).map(|bound| on_change.emit(with(bounds, bound)))
        };
        html! { <Field {label} value={value.to_string()} {characters} keyboard={Keyboard::SignedNumber} {on_edit} /> }
    };
    html! {
        <div class="row bounds">
            { field("From", bounds.from, |bounds, from| Bounds { from, ..bounds }) }
            { field("To", bounds.to, |bounds, to| Bounds { to, ..bounds }) }
            if bounds.from > bounds.to {
                <p class="note" role="status">{ "The bounds were in the wrong order, so they are swapped." }</p>
            }
        </div>
    }
}
