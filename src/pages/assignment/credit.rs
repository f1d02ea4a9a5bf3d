//! Points that do not come from a right output: part of a test's for a named mistake, and those given by eye.

use super::state::Edit;
use crate::widgets::{Button, Disclosure, Field, Keyboard};
use base::InputError;
use homework::assignment::{Assignment, Criterion, MAX_TESTS};
use homework::check::CauseKind;
use yew::prelude::*;

type OnEdit = Callback<Edit, Result<(), InputError>>;

pub fn part_credit(assignment: &Assignment, on_edit: &OnEdit) -> Html {
    let field = |(cause, label): (CauseKind, &'static str)| {
        let percent = assignment.credits.iter().find(|credit| credit.cause == cause).map_or(0, |credit| credit.percent);
        let on_edit = on_edit.reform(move |typed| Edit::Credit(cause, typed));
        html! { <Field {label} value={percent.to_string()} characters=3 keyboard={Keyboard::Digits} {on_edit} /> }
    };
    html! {
        <Disclosure summary="Per cent of a test that a mistake keeps">
            <div class="flow credits">{ for assignment.creditable().map(field) }</div>
        </Disclosure>
    }
}

pub fn by_eye(assignment: &Assignment, on_edit: &OnEdit, change: &Callback<Edit>) -> Html {
    let row = |(index, Criterion { title, points }): (usize, &Criterion)| {
        html! {
            <li class="row" data-testid="criterion">
                <Field
                    label="For"
                    value={title.clone()}
                    characters=12
                    on_edit={on_edit.reform(move |typed| Edit::Criterion(index, typed))}
                />
                <Field
                    label="Worth"
                    value={points.to_string()}
                    characters=3
                    keyboard={Keyboard::Digits}
                    on_edit={on_edit.reform(move |typed| Edit::Worth(index, typed))}
                />
                <Button
                    label={format!("Remove row {}", index + 1)}
                    icon="delete"
                    icon_only=true
                    class="quiet"
                    on_press={change.reform(move |()| Edit::RemoveCriterion(index))}
                />
            </li>
        }
    };
    html! {
        <>
            <h2>{ "Marked by eye" }</h2>
            <ol>{ for assignment.by_eye.iter().enumerate().map(row) }</ol>
            <Button
                label="Add a row"
                disabled={assignment.by_eye.len() >= MAX_TESTS}
                on_press={change.reform(|()| Edit::AddCriterion)}
            />
        </>
    }
}
