use super::Button;
use common_programs::model::names::NamedVariant;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: AttrValue,
    options: Vec<(String, String)>,
    chosen: usize,
    on_choose: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once the user has touched a select, its options' `selected` attributes no longer move it.
    let (select, chosen) = (node.clone(), props.chosen as i32);
    use_effect(move || {
        if let Some(select) = select.cast::<HtmlSelectElement>().filter(|select| select.selected_index() != chosen) {
            select.set_selected_index(chosen);
        }
    });
    let onchange = props
        .on_choose
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize);
    html! {
        <label class="field">
            <span>{ &props.label }</span>
            <select ref={node} aria-label={&props.label} {onchange}>
                for (value, title) in &props.options { <option value={value.clone()}>{ title }</option> }
            </select>
        </label>
    }
}

/// A menu of `(value, title)` options.
pub fn select(label: &str, options: Vec<(String, String)>, chosen: usize, on_choose: Callback<usize>) -> Html {
    html! { <Select label={label.to_owned()} {options} {chosen} {on_choose} /> }
}

fn index_of<T: NamedVariant>(chosen: T) -> usize {
    T::all().position(|option| option == chosen).unwrap_or(0)
}

pub fn named_select<T: NamedVariant>(
    label: &str,
    title: fn(T) -> &'static str,
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let options = T::all().map(|option| (option.name().into(), title(option).into())).collect();
    select(label, options, index_of(chosen), on_choose.reform(|index: usize| T::VARIANTS[index]))
}

/// A row of buttons of which one is pressed.
pub fn tabs(label: &'static str, titles: &[&str], chosen: usize, on_choose: Callback<usize>) -> Html {
    let tab = |(index, title): (usize, &&str)| {
        Button::new(title).pressed(index == chosen).on(on_choose.reform(move |()| index))
    };
    html! { <div class="tabs" role="group" aria-label={label}>{ for titles.iter().enumerate().map(tab) }</div> }
}

/// Tabs with a title for each of the type's options, in their order.
pub fn named_tabs<T: NamedVariant>(label: &'static str, titles: &[&str], chosen: T, on_choose: Callback<T>) -> Html {
    tabs(label, titles, index_of(chosen), on_choose.reform(|index: usize| T::VARIANTS[index]))
}

pub fn toggle(label: &'static str, checked: bool, on_change: Callback<bool>) -> Html {
    html! {
        <label class="toggle">
            <input type="checkbox" {checked} onchange={on_change.reform(move |_| !checked)} />
            { label }
        </label>
    }
}

pub fn slider(label: &'static str, (min, max): (i64, i64), value: i64, on_change: Callback<i64>) -> Html {
    html! { <Slider {label} {min} {max} {value} {on_change} /> }
}

#[derive(PartialEq, Properties)]
struct SliderProps {
    label: &'static str,
    min: i64,
    max: i64,
    value: i64,
    on_change: Callback<i64>,
}

#[component]
fn Slider(props: &SliderProps) -> Html {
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
                min={props.min.to_string()}
                max={props.max.to_string()}
                {oninput}
            />
            <span aria-hidden="true">{ props.value }</span>
        </label>
    }
}
