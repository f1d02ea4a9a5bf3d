//! One of a student's outputs: its runs with their inputs and causes, and what the teacher can do to it.

use super::keeper;
use super::notice::{change_rows, tell};
use crate::hooks::latest::use_last_some;
use crate::hooks::task::use_task;
use crate::pages::check::judging::judge;
use crate::pages::check::marked;
use crate::widgets::stages::badge::standing_badge;
use crate::widgets::stages::report::Details;
use crate::widgets::{Button, Choice, Listing, Note, Select, anchor};
use base::shared::Shared;
use base::text::{floor_boundary, quoted};
use futures::stream;
use homework::check::{Corrections, Options, Submission};
use homework::class::{MarkedOutput, Output, Standing, Terms};
use homework::marking::{Change, Marking, Row, RowKey, Rule};
use yew::prelude::*;

const MOST_SHOWN_BYTES: usize = 20 * 1024;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub marking: Shared<Marking>,
    pub row: Shared<Row>,
    /// Which of the student's outputs it is.
    pub index: usize,
    pub runs: Vec<MarkedOutput>,
    /// Whether its reading is shown from the start.
    pub starts_reading: bool,
}

#[component]
pub fn OutputSection(Props { marking, row, index, runs, starts_reading }: &Props) -> Html {
    let output = &row.student.outputs[*index];
    let can_read = !output.is_set_aside && !output.text.trim().is_empty();
    let (is_reading, is_moving) = (use_state(|| *starts_reading), use_state(|| row.student.is_unnamed));
    let switch = |state: &UseStateHandle<bool>| {
        let state = state.clone();
        Callback::from(move |()| state.set(!*state))
    };
    let (id, key, file, is_set_aside) = (marking.head.id.clone(), row.key, output.name.clone(), !output.is_set_aside);
    let set_aside = move |()| {
        let undo = change_rows(&id, Change::SetAside { row: key, file: file.clone(), is_set_aside });
        tell(format!("{} {}.", quoted(&file), if is_set_aside { "is set aside" } else { "counts again" }), Some(undo));
    };
    let shown = &output.text[..floor_boundary(&output.text, MOST_SHOWN_BYTES)];
    html! {
        <section class="flow" data-testid="student-output">
            <div class="row">
                <h4 class="grow">{ &output.name }</h4>
                if can_read {
                    <Button
                        label="Correct the reading"
                        class="quiet"
                        pressed={*is_reading}
                        on_press={switch(&is_reading)}
                    />
                }
                if !output.is_set_aside {
                    <Button label="Move" class="quiet" pressed={*is_moving} on_press={switch(&is_moving)} />
                }
                <Button
                    label={if is_set_aside { "Set aside" } else { "Count it again" }}
                    class="quiet"
                    on_press={set_aside}
                />
            </div>
            if *is_moving && !output.is_set_aside { { recipients(marking, key, &output.name) } }
            for run in runs { { run_report(&marking.head.terms, output, run) } }
            if *is_reading && can_read {
                <Reading {marking} row={key} output={output.clone()} />
            } else if !shown.is_empty() {
                <Listing text={shown.to_owned()} />
                if shown.len() < output.text.len() { <Note text="Only the first 20 KB are shown." /> }
            }
        </section>
    }
}

fn recipients(marking: &Marking, row: RowKey, file: &str) -> Html {
    let others = marking.rows().filter(|other| other.key != row && !other.student.is_unnamed);
    let titled = |other: &Shared<Row>| {
        Choice::titled(other.key, format!("{} {}", other.student.name, other.student.id).trim().to_owned())
    };
    let choices: Vec<_> = [Choice::titled(row, "Choose a student")].into_iter().chain(others.map(titled)).collect();
    let (id, file) = (marking.head.id.clone(), file.to_owned());
    let on_choose = move |to: RowKey| {
        let undo = change_rows(&id, Change::Move { row, file: file.clone(), to });
        tell(format!("{} is moved.", quoted(&file)), Some(undo));
    };
    html! { <Select<RowKey> label="Move to" {choices} chosen={row} {on_choose} /> }
}

fn run_report(terms: &Terms, output: &Output, run: &MarkedOutput) -> Html {
    let (standing, mut role) = (Standing::of(&run.report), run.role(terms));
    if run.counts && !role.is_empty() && output.run.as_ref().is_some_and(|run| run.twin_of.is_some()) {
        role.insert_str(0, "in the twin of the test ");
    }
    let inputs = terms.assignment().map(|assignment| match output.run.as_ref().and_then(|run| run.test.as_ref()) {
        Some(test) => assignment.typed(test),
        None => run
            .tests
            .iter()
            .filter_map(|&at| assignment.tests.get(at))
            .map(|test| assignment.typed(test) + "\n")
            .collect(),
    });
    html! {
        <>
            <p class="row">
                if run.counts || standing == Standing::Review {
                    { standing_badge(standing) }
                } else {
                    <b>{ "Not counted" }</b>
                }
                <span>
                    { &role }
                </span>
            </p>
            if let Some(input) = inputs.filter(|input| !role.contains(input.trim())) {
                <p class="note input">{ "Input: " }<code>{ input.trim() }</code></p>
            }
            if standing != Standing::Right {
                <Details report={Shared::new(run.report.clone())} has_output=true />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ReadingProps {
    marking: Shared<Marking>,
    row: RowKey,
    output: Output,
}

/// A mark does not keep the kind of each line, so the output is read once more for this.
#[component]
fn Reading(ReadingProps { marking, row, output }: &ReadingProps) -> Html {
    let (terms, read) = (marking.head.terms.clone(), marking.as_read(output));
    let task = use_task(read.clone(), |Output { text, corrections, .. }| {
        let given = if let Terms::Open { given, .. } = &terms { given.clone() } else { Submission::default() };
        let submission = Submission { output: text.clone(), ..given };
        let options = Options { corrections: corrections.clone(), ..Options::default() };
        stream::once(async move { Shared::new(judge(terms.program(), terms.assignment(), submission, options).await) })
    });
    let text = use_memo(output.text.clone(), |text| Shared::from(text.as_str()));
    let Some(report) = use_last_some(task.answers().first().cloned()) else { return anchor() };

    let (on_change, row, file) = (keeper::changer(marking), *row, output.name.clone());
    let on_corrections = on_change.reform(move |corrections| Change::Correct { row, file: file.clone(), corrections });
    let own = output.corrections.clone();
    let on_correct = on_corrections.reform(move |correction| {
        let mut corrections = own.clone();
        corrections.toggle(correction);
        corrections
    });
    let rules = &marking.head.rules;
    let wider = Rule::joined(rules, output);
    html! {
        <>
            <marked::MarkedOutput
                program={marking.head.terms.program()}
                {report}
                output={&*text}
                corrections={read.corrections}
                {on_correct}
                on_clear={on_corrections.reform(|()| Corrections::default())}
            />
            <div class="row">
                if wider != *rules {
                    <Button
                        label="Read such lines so for the whole class"
                        icon="people"
                        test_id="correct-class"
                        on_press={on_change.reform(move |()| Change::SetRules(wider.clone()))}
                    />
                }
                if !rules.is_empty() {
                    <Button
                        label="Undo the class’s corrections"
                        class="quiet"
                        on_press={on_change.reform(|()| Change::SetRules(Vec::new()))}
                    />
                }
            </div>
        </>
    }
}
