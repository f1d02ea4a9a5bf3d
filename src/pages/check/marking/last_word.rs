//! What the teacher types for one student.

use super::keeper;
use crate::widgets::{Alert, Button, Field, text_area};
use base::InputError;
use base::shared::Shared;
use homework::assignment::{Criterion, Points};
use homework::marking::{Change, Marking, Row};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub marking: Shared<Marking>,
    pub row: Shared<Row>,
}

#[component]
pub fn LastWord(Props { marking, row }: &Props) -> Html {
    let (key, terms, on_change) = (row.key, &marking.head.terms, keeper::changer(marking));
    let by_eye = |Criterion { title, points: most }: &Criterion| {
        let (typed, owned) = (row.typed.by_eye.get(title).copied(), title.clone());
        let on_points = on_change.reform(move |points| Change::SetByEye { row: key, title: owned.clone(), points });
        points_field(format!("{title}, of {most}"), "by-eye", typed, *most, on_points)
    };
    let on_name = on_change.clone();
    let name = move |typed: String| {
        let name =
            Some(typed.trim()).filter(|name| !name.is_empty()).ok_or_else(|| InputError::new("Enter a name."))?;
        on_name.emit(Change::Name(key, name.into()));
        Ok(())
    };
    let on_total = on_change.reform(move |points| Change::SetPoints(key, points));
    html! {
        <div class="row last-word">
            if row.student.is_unnamed {
                <Field
                    label="A new student’s name"
                    value=""
                    characters=16
                    waits_for_enter=true
                    only_navigates=true
                    on_edit={name}
                />
            }
            { for terms.assignment().into_iter().flat_map(|assignment| &assignment.by_eye).map(by_eye) }
            { points_field("Overrule the total".into(), "points", row.typed.points, terms.total(), on_total) }
            if let Some(points) = row.typed.points.filter(|_| row.has_newer_work) {
                <Button
                    label={format!("Keep {points}")}
                    on_press={on_change.reform(move |()| Change::SetPoints(key, Some(points)))}
                />
            }
            <label class="field grow">
                <span>{ "Comment" }</span>
                { text_area("Comment".into(), &row.typed.comment, on_change.reform(move |text| Change::SetComment(key, text))) }
            </label>
        </div>
    }
}

/// An empty field takes the points back. More than the most is the teacher's right, but may be a slip.
fn points_field(
    label: String,
    test_id: &'static str,
    typed: Option<Points>,
    most: u32,
    on_points: Callback<Option<Points>>,
) -> Html {
    let on_edit = move |text: String| {
        on_points.emit(Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()?);
        Ok(())
    };
    let value = typed.map(|points| points.to_string()).unwrap_or_default();
    html! {
        <>
            <Field {label} {test_id} {value} characters=4 only_navigates=true {on_edit} />
            if typed > Some(Points::whole(most)) { <Alert text={format!("That is more than {most}.")} /> }
        </>
    }
}
