//! Turning to the previous, the next or a numbered one of many things.

use super::button::Button;
use super::field::Field;
use super::keyboard::Keyboard;
use crate::widgets::anchor::anchor;
use base::text::{grouped, whole_number};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub noun: &'static str,
    /// From 0.
    pub index: usize,
    pub count: usize,
    pub on_turn: Callback<usize>,
}

#[component]
pub fn Pager(props: &Props) -> Html {
    let Props { noun, index, count, .. } = *props;
    if count <= 1 {
        return anchor();
    }
    let on_turn = props.on_turn.clone();
    let on_edit = Callback::from(move |typed: String| {
        whole_number(&typed, noun, 1..=count as i64).map(|number| on_turn.emit(number as usize - 1))
    });
    html! {
        <div class="row pager">
            <Field
                label={noun}
                value={(index + 1).to_string()}
                characters={count.to_string().len()}
                keyboard={Keyboard::Digits}
                only_navigates=true
                {on_edit}
            />
            <span>{ format!("of {}", grouped(count)) }</span>
            <Button
                label={format!("Previous {}", noun.to_lowercase())}
                icon="left"
                icon_only=true
                disabled={index == 0}
                on_press={props.on_turn.reform(move |()| index - 1)}
            />
            <Button
                label={format!("Next {}", noun.to_lowercase())}
                icon="right"
                icon_only=true
                disabled={index + 1 >= count}
                on_press={props.on_turn.reform(move |()| index + 1)}
            />
        </div>
    }
}
