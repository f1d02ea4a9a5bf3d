use super::Shared;
use super::field::TYPING_PAUSE_MS;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: Shared<str>,
    pub children: Html,
}

/// Holds back a change in its children until `text` has stopped changing, so that a half-typed line draws no complaint.
#[component]
pub fn Settled(props: &Props) -> Html {
    let (settled, shown) = (use_state(|| props.text.clone()), use_mut_ref(Html::default));
    let settle = settled.setter();
    use_effect_with(props.text.clone(), |text| {
        let text = text.clone();
        let pause = Timeout::new(TYPING_PAUSE_MS, move || settle.set(text));
        move || drop(pause)
    });
    if *settled == props.text {
        *shown.borrow_mut() = props.children.clone();
    }
    html! { <>{ super::anchor() }{ shown.borrow().clone() }</> }
}
