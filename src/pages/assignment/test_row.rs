//! One test's input and points.

use super::state::Edit;
use crate::widgets::{Button, Field, Keyboard, text_area};
use base::InputError;
use homework::assignment::Test;
use homework::check::Program;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub program: Program,
    pub index: usize,
    pub test: Test,
    pub is_only: bool,
    pub on_edit: Callback<Edit, Result<(), InputError>>,
}

#[component]
pub fn TestRow(props: &Props) -> Html {
    let Props { program, index, is_only, ref test, ref on_edit } = *props;
    let edit = on_edit.clone();
    let change = Callback::from(move |change: Edit| drop(edit.emit(change)));
    let task = program.task();
    let input = match task.test_width {
        Some(characters) => {
            let on_edit = on_edit.reform(move |typed| Edit::Input(index, typed));
            html! { <Field label={task.test_label} value={test.input.clone()} {characters} {on_edit} /> }
        }
        None => {
            let on_text = change.reform(move |text| Edit::Input(index, text));
            text_area(format!("{} of test {}", task.test_label, index + 1), &test.input, on_text)
        }
    };
    html! {
        <li class="row" data-testid="test">
            <b>{ index + 1 }</b>
            { input }
            if task.glossary.is_some() {
                <Field
                    label="Sense order"
                    value={test.sense_order().to_string()}
                    characters=5
                    on_edit={on_edit.reform(move |typed| Edit::Order(index, typed))}
                />
            }
            <Field
                label="Points"
                value={test.points.to_string()}
                characters=3
                keyboard={Keyboard::Digits}
                on_edit={on_edit.reform(move |typed| Edit::Points(index, typed))}
            />
            <Button
                label={format!("Remove test {}", index + 1)}
                icon="delete"
                icon_only=true
                class="quiet"
                disabled={is_only}
                on_press={change.reform(move |()| Edit::RemoveTest(index))}
            />
        </li>
    }
}
