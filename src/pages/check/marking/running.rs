//! Running the class's Python programs in the page.

use super::keeper;
use crate::browser::tasks::in_lanes;
use crate::browser::{python, random_seed, worker};
use crate::hooks::frames::use_interval;
use crate::hooks::progress::Progress;
use crate::hooks::task::use_task;
use crate::widgets::{Alert, Button, ProgressBar, anchor};
use base::shared::Shared;
use base::text::counted;
use futures::{Stream, StreamExt, stream};
use homework::assignment::Assignment;
use homework::check::Program;
use homework::class::{Output, Terms};
use homework::marking::{Change, Marking, MarkingId, Row};
use homework::python::{Job, is_runnable};

use yew::prelude::*;

/// Each interpreter may take 512 MB.
const MOST_AT_ONCE: usize = 4;
/// The command line takes no larger one.
const MAX_SEED: u32 = 999_999_999;
const FETCHING_REDRAW_MS: u32 = 200;

/// What one press of the button runs.
struct Order {
    marking: MarkingId,
    assignment: Assignment,
    seed: u64,
    rows: Vec<Shared<Row>>,
}

pub struct Running {
    pub is_busy: bool,
    /// The offer, or how far the run has got.
    pub view: Html,
}

/// `on_terms` is told when the run has given the marking an assignment.
#[hook]
pub fn use_running(marking: &Shared<Marking>, on_terms: &Callback<Terms>) -> Running {
    let order = use_state(|| None::<Shared<Order>>);
    let task = use_task((*order).clone(), |order| stream::iter(order.clone()).flat_map(run_all));
    let is_busy = order.is_some() && task.is_running();
    let fetched = is_busy.then(python::fetched_share).flatten();
    let redraw = use_force_update();
    use_interval(fetched.map(|_| FETCHING_REDRAW_MS), Callback::from(move |()| redraw.force_update()));

    let is_run = |row: &&Shared<Row>| row.student.outputs.iter().any(Output::is_of_running);
    let (runnable, others): (Vec<_>, Vec<_>) =
        marking.rows().filter(|row| !row.student.sources.is_empty()).partition(|row| is_runnable(&row.student));
    let others = others.into_iter().filter(|row| row.student.outputs.is_empty()).count();
    let unrun: Vec<_> = runnable.iter().copied().filter(|row| !is_run(row)).collect();
    let terms = &marking.head.terms;
    let is_playable = terms.program() != Program::Crime;
    if !is_playable || (runnable.is_empty() && others == 0) {
        return Running { is_busy, view: anchor() };
    }

    let is_again = unrun.is_empty();
    let rows: Vec<_> = if is_again { runnable } else { unrun }.into_iter().cloned().collect();
    let programs = counted(rows.len() as u64, "Python program");
    let has_rows = !rows.is_empty();
    let (marking, on_terms, start, stop) = (marking.clone(), on_terms.clone(), order.setter(), order.setter());
    let on_run = move |()| start.set(Some(Shared::new(Order::new(&marking, rows.clone(), &on_terms))));
    let share = order.as_ref().map(|order| task.answers().len() as f64 / order.rows.len() as f64);
    let progress = task.progress().filter(|_| is_busy).map(|progress| Progress {
        share: fetched.or(share),
        on_switch: Callback::from(move |()| stop.set(None)),
        ..progress
    });
    let failure = task.answers().iter().find_map(|outcome| outcome.clone().err());
    let view = html! {
        <>
            if is_busy {
                <ProgressBar label={if fetched.is_some() { "Fetching Python" } else { "Running" }} {progress} />
            } else if is_again && has_rows {
                <Button
                    label={format!("Run {programs} again")}
                    icon="run"
                    class="quiet"
                    test_id="run"
                    on_press={on_run}
                />
            } else if has_rows {
                <div class="callout row">
                    <Button
                        label={format!("Run {programs}")}
                        icon="run"
                        class="primary"
                        test_id="run"
                        on_press={on_run}
                    />
                    <span class="grow">
                        { "They run here, with hidden tests, and can reach neither your files nor the network." }
                        if terms.assignment().is_none() { { " The class is then marked by the standard assignment." } }
                    </span>
                </div>
            }
            if let Some(text) = failure { <Alert {text} /> }
            if others > 0 {
                <p class="note" data-testid="other-languages">
                    { format!("{} in another language. ", counted(others as u64, "program")) }
                    { "The command line runs those: common-check class. Open its results here." }
                </p>
            }
        </>
    };
    Running { is_busy, view }
}

impl Order {
    /// Late work gets the hidden tests that the others had.
    fn new(marking: &Marking, rows: Vec<Shared<Row>>, on_terms: &Callback<Terms>) -> Self {
        let head = &marking.head;
        let assignment = head.terms.assignment().cloned().unwrap_or_else(|| {
            let standard = Assignment::standard(head.terms.program());
            keeper::change(&head.id, Change::MarkAgain(Shared::new(Terms::Set(standard.clone()))));
            on_terms.emit(Terms::Set(standard.clone()));
            standard
        });
        let seed = head.seed.unwrap_or_else(|| (1 + random_seed() % MAX_SEED).into());
        Self { marking: head.id.clone(), assignment, seed, rows }
    }
}

/// Each student's runs are kept as they come, so Cancel or a reload costs only those that are under way.
fn run_all(order: Shared<Order>) -> impl Stream<Item = Result<(), String>> {
    let lanes = worker::cores().min(MOST_AT_ONCE);
    // What stops one student's run, such as a missing Python, would stop the next too.
    let mut has_failed = false;
    in_lanes(lanes, order.rows.clone(), move |row| run_one(order.clone(), row))
        .take_while(move |outcome| std::future::ready(!std::mem::replace(&mut has_failed, outcome.is_err())))
}

async fn run_one(order: Shared<Order>, row: Shared<Row>) -> Result<(), String> {
    let (student, seed) = (row.student.clone(), order.seed);
    let outputs = python::perform(Job::HandIn { assignment: order.assignment.clone(), student, seed }).await?;
    let change = Change::Ran { row: row.key, sources: row.student.sources.clone(), outputs, seed };
    if let Some(mut after) = keeper::marking(&order.marking) {
        after.to_mut().apply(&change);
        after.check_size().map_err(|error| error.to_string())?;
    }
    keeper::change(&order.marking, change);
    Ok(())
}
