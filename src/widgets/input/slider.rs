//! A whole number between two bounds, chosen by dragging.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub min: i64,
    pub max: i64,
    pub value: i64,
    /// On an uneven scale, the number that the slider's value stands for.
    #[prop_or_default]
    pub stands_for: Option<i64>,
    pub on_change: Callback<i64>,
}

#[component]
pub fn Slider(props: &Props) -> Html {
    let node = use_node_ref();
    // Yew would set the value before the bounds, which clamps it to the old ones.
    let (input, value) = (node.clone(), props.value as f64);
    use_effect(move || {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value_as_number(value);
        }
    });
    let oninput = props
        .on_change
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value_as_number() as i64);
    html! {
        <label class="slider">
            <span>{ props.label }</span>
            <input
                type="range"
                ref={node}
                aria-label={props.label}
                aria-valuetext={props.stands_for.map(|number| number.to_string())}
                min={props.min.to_string()}
                max={props.max.to_string()}
                {oninput}
            />
            <span aria-hidden="true">{ props.stands_for.unwrap_or(props.value) }</span>
        </label>
    }
}
