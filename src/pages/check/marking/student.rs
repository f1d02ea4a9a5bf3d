//! One student's full report.

use super::row::verdict_of;
use crate::pages::check::badge::Badge;
use crate::pages::check::report::Details;
use crate::widgets::{Button, CopyButton, Dialog, Disclosure, Listing, Note};
use base::shared::Shared;
use base::text::{counted, floor_boundary, listed};
use homework::class::{Mark, MarkedOutput, Output, Student};
use yew::prelude::*;

const MOST_SHOWN_BYTES: usize = 20 * 1024;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mark: Shared<Mark>,
    pub student: Student,
    /// Gets the index of an output.
    pub on_remove: Callback<usize>,
    pub on_close: Callback<()>,
}

#[component]
pub fn StudentReport(Props { mark, student, on_remove, on_close }: &Props) -> Html {
    let (copied, on_removed, on_remove) = (mark.clone(), on_close.clone(), on_remove.clone());
    let remove = Callback::from(move |index| {
        on_removed.emit(());
        on_remove.emit(index);
    });
    html! {
        <Dialog title="A student’s report" {on_close}>
            <div class="flow student-report" data-testid="student-report">
                <div class="row">
                    <h3>{ &mark.name }</h3>
                    { verdict_of(mark) }
                    <span>{ format!("{} of {}", mark.points, counted(mark.out_of.into(), "point")) }</span>
                    <CopyButton label="Copy all feedback" text={move |()| copied.feedback()} />
                </div>
                if !mark.id.is_empty() { <Note text={format!("On the platform: {}", mark.id)} /> }
                if !mark.missing.is_empty() { <p>{ format!("Still missing: {}.", mark.missing.join("; ")) }</p> }
                for (index, (marked, output)) in mark.outputs.iter().zip(&student.outputs).enumerate() {
                    { section(marked, output, remove.reform(move |()| index)) }
                }
                if !student.passed_over.is_empty() {
                    <Note text={format!("Passed over: {}.", student.passed_over.join(", "))} />
                }
                if student.outputs.is_empty() {
                    <Button label="Remove this row" on_press={remove.reform(|()| 0)} />
                }
            </div>
        </Dialog>
    }
}

fn section(marked: &MarkedOutput, output: &Output, on_remove: Callback<()>) -> Html {
    let role = match &marked.inputs[..] {
        _ if !marked.counts => ": none of the assignment’s inputs".into(),
        [] => String::new(),
        inputs => format!(": {}", listed(inputs, "and")),
    };
    let shown = &output.text[..floor_boundary(&output.text, MOST_SHOWN_BYTES)];
    html! {
        <section class="flow">
            <div class="row">
                <Badge verdict={marked.report.verdict} />
                <h4 class="grow">{ &marked.name }{ role }</h4>
                if output.run.is_none() { <Button label="Remove this file" class="quiet" on_press={on_remove} /> }
            </div>
            <Details report={Shared::new(marked.report.clone())} has_output=true />
            <Disclosure summary="What it printed">
                <Listing text={shown.to_owned()} />
                if shown.len() < output.text.len() { <Note text="Only the first 20 KB are shown." /> }
            </Disclosure>
        </section>
    }
}
