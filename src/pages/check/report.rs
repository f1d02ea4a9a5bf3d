//! The verdict on one output.

use super::badge::Badge;
use super::judging::judge;
use super::state::Entered;
use crate::browser::address;
use crate::browser::params::Params;
use crate::hooks::latest::use_last_some;
use crate::hooks::shared::Shared;
use crate::hooks::task::use_task;
use crate::widgets::{Alert, CopyButton, Listing, Note, ProgressBar};
use common_programs::model::check::{Difference, Program, Report, Verdict};
use common_programs::model::links::Link;
use common_programs::model::names::NamedVariant;
use futures::{StreamExt, stream};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub program: Program,
    pub entered: Entered,
    /// Whether a file is on its way into one of the boxes.
    pub is_reading: bool,
}

#[component]
pub fn VerdictCard(Props { program, entered, is_reading }: &Props) -> Html {
    let task = use_task((*program, entered.clone()), |(program, entered)| {
        stream::once(judge(*program, entered.submission())).map(Shared::new)
    });
    let current = task.answers().first().filter(|_| !is_reading).cloned();
    let is_busy = *is_reading || task.is_running();
    // The last report stays while the next is on its way, so that the card does not flash with each keystroke.
    let shown = use_last_some(current.clone()).filter(|_| is_busy || task.is_done());
    let has_output = !entered.output.trim().is_empty();
    html! {
        <div
            class="card flow verdict"
            tabindex="0"
            role="group"
            aria-label="Verdict"
            data-testid="verdict"
            aria-busy={is_busy.to_string()}
            data-result={current.as_ref().map(|report| report.verdict.name())}
            data-cause={current.as_ref().map(|report| report.cause_names())}
        >
            <h2 aria-live="polite">
                if !has_output {
                    { "Nothing to check yet" }
                } else if let Some(report) = &shown {
                    <Badge verdict={report.verdict} />
                }
            </h2>
            if let Some(report) = shown { <Details {report} {has_output} /> }
            <ProgressBar label="Checking" progress={task.progress()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DetailsProps {
    report: Shared<Report>,
    has_output: bool,
}

#[component]
fn Details(DetailsProps { report, has_output }: &DetailsProps) -> Html {
    let copied = report.clone();
    html! {
        <>
            if report.verdict == Verdict::Unreadable && *has_output {
                <Alert text={report.summary.clone()} />
            } else {
                <p>{ &report.summary }</p>
            }
            if let Some(difference) = &report.difference { { compared(difference) } }
            for cause in &report.causes {
                <p class="callout"><b>{ &cause.name }</b>{ ": " }{ &cause.explanation }</p>
            }
            for note in &report.notes { <Note text={note.clone()} /> }
            if *has_output {
                <div class="row">
                    if let Some(moment) = &report.moment { { link_button(&Link::to(moment)) } }
                    <CopyButton label="Copy feedback" text={move |()| copied.to_string()} />
                </div>
            }
            if let Some(trace) = &report.trace { <Listing text={trace.clone()} test_id="trace" /> }
        </>
    }
}

fn compared(difference: &Difference) -> Html {
    let line = |label: &'static str, rest: &str| {
        html! {
            <>
                <span>{ label }</span>
                <pre>{ &difference.same }<mark>{ if rest.is_empty() { "¶" } else { rest } }</mark></pre>
            </>
        }
    };
    html! {
        <div class="difference" data-testid="difference">
            <p>{ format!("Line {}, from character {}:", difference.line, difference.column) }</p>
            { line("right", &difference.expected) }
            { line("yours", &difference.found) }
        </div>
    }
}

fn link_button(link: &Link) -> Html {
    let params = link.params.iter().fold(Params::default(), |params, (name, value)| params.with(name, value));
    html! { <a class="button primary" href={address::href(link.route, params)}>{ &link.label }</a> }
}
