//! Choosing one of a few things: a menu, tabs and a check box.

use super::button::Button;
use base::names::NamedVariant;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// One of the things to choose from.
#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    /// Its stable name, which is the `value` of its option in a menu.
    pub name: AttrValue,
    /// Its name for people.
    pub title: AttrValue,
}

impl<T> Choice<T> {
    /// A choice that has no name but its title.
    pub fn titled(value: T, title: impl Into<AttrValue>) -> Self {
        let title = title.into();
        Self { value, name: title.clone(), title }
    }
}

impl<T: NamedVariant> Choice<T> {
    /// A choice for each variant of an enum.
    pub fn variants<Title: Into<AttrValue>>(title: fn(T) -> Title) -> Vec<Self> {
        T::all().map(|value| Self { value, name: value.name().into(), title: title(value).into() }).collect()
    }
}

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub label: AttrValue,
    pub choices: Vec<Choice<T>>,
    pub chosen: T,
    pub on_choose: Callback<T>,
}

/// A menu.
#[component]
pub fn Select<T: Clone + PartialEq + 'static>(Props { label, choices, chosen, on_choose }: &Props<T>) -> Html {
    let node = use_node_ref();
    let chosen_index = choices.iter().position(|choice| choice.value == *chosen).unwrap_or(0) as i32;
    // Once the user has touched a select, its options' `selected` attributes no longer move it.
    let select = node.clone();
    use_effect(move || {
        if let Some(select) = select.cast::<HtmlSelectElement>()
            && select.selected_index() != chosen_index
        {
            select.set_selected_index(chosen_index);
        }
    });
    let values: Vec<T> = choices.iter().map(|choice| choice.value.clone()).collect();
    let choose = on_choose.filter_reform(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        values.get(usize::try_from(index).ok()?).cloned()
    });
    html! {
        <label class="field">
            <span>{ label }</span>
            <select ref={node} aria-label={label} onchange={move |event| _ = choose.emit(event)}>
                for choice in choices { <option value={&choice.name}>{ &choice.title }</option> }
            </select>
        </label>
    }
}

/// A row of buttons of which one is pressed.
#[component]
pub fn Tabs<T: Clone + PartialEq + 'static>(Props { label, choices, chosen, on_choose }: &Props<T>) -> Html {
    let tab = |choice: &Choice<T>| {
        let value = choice.value.clone();
        let on_press = on_choose.reform(move |()| value.clone());
        html! { <Button label={&choice.title} pressed={choice.value == *chosen} {on_press} /> }
    };
    html! { <div class="tabs" role="group" aria-label={label}>{ for choices.iter().map(tab) }</div> }
}

#[derive(PartialEq, Properties)]
pub struct ToggleProps {
    pub label: &'static str,
    pub is_on: bool,
    pub on_change: Callback<bool>,
}

/// A check box.
#[component]
pub fn Toggle(props: &ToggleProps) -> Html {
    let is_on = props.is_on;
    html! {
        <label class="toggle">
            <input type="checkbox" checked={is_on} onchange={props.on_change.reform(move |_| !is_on)} />
            { props.label }
        </label>
    }
}
