//! Below the stage: the verdict, where the program went wrong, and its terminal.

use super::runs::Runs;
use crate::browser::dom;
use crate::widgets::stages::{badge::verdict_badge, report::Details};
use crate::widgets::{Button, Entry, Icon, Listing, Note};
use base::names::NamedVariant;
use base::shared::Shared;
use base::text::counted;
use homework::assignment::Assignment;
use homework::check::{CauseKind, Report, Verdict};
use homework::class::Standing;
use homework::python::{Departure, Fault, Figure, Watched};
use yew::prelude::*;

const NOT_FOLLOWED: &str =
    "The marbles move when the reservoir is a Queue from common. This program is judged by what it prints.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Option<Assignment>,
    pub runs: Option<Runs>,
    pub is_busy: bool,
    pub is_stale: bool,
    pub on_watch: Callback<usize>,
    pub on_type: Callback<Option<String>>,
    /// Shown until there is a run.
    pub children: Html,
}

#[component]
pub fn Findings(Props { assignment, runs, is_busy, is_stale, on_watch, on_type, children }: &Props) -> Html {
    let current = runs.as_ref().filter(|runs| !is_busy && !is_stale && runs.verdict().is_some());
    let watched = runs.as_ref().map(|runs| runs.watched().clone());
    let card = use_node_ref();
    use_effect_with(watched.clone(), {
        let card = card.clone();
        move |watched| {
            card.cast::<web_sys::Element>().inspect(|card| card.set_scroll_top(0));
            if watched.as_ref().is_some_and(|watched| watched.report.is_none() && watched.wants_input) {
                dom::focus(".write .entry input");
            }
        }
    });
    html! {
        <div
            class="card flow verdict"
            ref={card}
            tabindex="0"
            role="group"
            aria-label="Verdict"
            data-testid="verdict"
            aria-busy={is_busy.to_string()}
            data-result={current.and_then(Runs::verdict).map(|verdict| verdict.name())}
            data-cause={current.map(|runs| Report::deciding_causes(runs.reports()).join(" "))}
        >
            <div class="row" role="status">
                if let Some((assignment, runs)) = assignment.as_ref().zip(runs.as_ref()) {
                    { tests(assignment, runs, on_watch) }
                }
            </div>
            if let Some(watched) = watched {
                <Run {watched} is_busy={*is_busy} {on_type} />
                if *is_stale { <Note text="The code has changed since this run." /> }
            } else {
                { children.clone() }
            }
        </div>
    }
}

/// Python's own error, or the line that has gone wrong, says more than how the run has ended.
fn is_explained(Watched { fault, scene, .. }: &Watched, report: &Report) -> bool {
    match Vec::from_iter(report.causes.iter().map(|cause| cause.kind))[..] {
        [CauseKind::Crash | CauseKind::BuildError] => fault.is_some(),
        [CauseKind::WaitsForInput] => scene.departure.is_some(),
        [] => report.verdict == Verdict::Unreadable && scene.departure.is_some(),
        _ => false,
    }
}

fn tests(assignment: &Assignment, runs: &Runs, on_watch: &Callback<usize>) -> Html {
    let Some(verdict) = runs.verdict() else { return html! { <h2>{ "By hand" }</h2> } };
    let test = |(index, report): (usize, &Report)| {
        let passes = Standing::of(report).passes();
        let label = format!(
            "Watch test {}, {}, which {}",
            index + 1,
            assignment.label(index),
            if passes { "passes" } else { "fails" }
        );
        html! {
            <button
                type="button"
                class={if passes { "passes" } else { "fails" }}
                data-testid="test"
                title={label.clone()}
                aria-label={label}
                aria-pressed={(index == runs.test).to_string()}
                onclick={on_watch.reform(move |_| index)}
            >
                <Icon name={if passes { "check" } else { "wrong" }} />
            </button>
        }
    };
    html! {
        <>
            <h2>{ verdict_badge(verdict) }</h2>
            <div class="tests" role="group" aria-label="Tests">{ for runs.reports().enumerate().map(test) }</div>
            <span class="note">{ assignment.label(runs.test) }</span>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RunProps {
    watched: Shared<Watched>,
    is_busy: bool,
    on_type: Callback<Option<String>>,
}

#[component]
fn Run(RunProps { watched, is_busy, on_type }: &RunProps) -> Html {
    let Watched { report, transcript, wants_input, fault, scene } = &**watched;
    let report = use_memo(watched.clone(), |_| report.clone().map(Shared::new));
    let is_unfollowed =
        matches!(scene.figure, Figure::Clock { .. }) && scene.lines.is_empty() && scene.departure.is_none();
    let frames = if let Figure::Frames(frames) = &scene.figure { Some(frames.len() as u64) } else { None };
    let on_line = on_type.clone();
    let on_enter = move |line| {
        on_line.emit(Some(line));
        Ok(())
    };
    html! {
        <>
            if let Some(Departure { line, minute, words, .. }) = &scene.departure {
                <p
                    class="callout"
                    data-testid="departure"
                    data-line={line.to_string()}
                    data-minute={minute.map(|minute| minute.to_string())}
                >
                    <b>{ at_line(*line) }</b>
                    { words }
                </p>
            }
            if let Some(Fault { line, message, advice }) = fault {
                <p class="alert" role="alert" data-testid="fault" data-line={line.to_string()}>
                    <Icon name="warning" />
                    <span><b>{ at_line(*line) }{ message }</b><br />{ advice }</span>
                </p>
            }
            if let Some(report) = report.as_ref().as_ref().filter(|report| !is_explained(watched, report)) {
                <Details {report} has_output=true />
                if is_unfollowed && fault.is_none() { <Note text={NOT_FOLLOWED} /> }
            }
            if let Some(frames) = frames.filter(|_| !wants_input) {
                <Note text={format!("{}. Share makes a link to this program.", counted(frames, "frame"))} />
            } else if !transcript.is_empty() {
                <Listing text={transcript.clone()} test_id="transcript" />
            }
            if report.is_none() && *wants_input {
                <div class="row typing">
                    <Entry label="Input" hint="It waits for a line" action="Enter" {on_enter} />
                    <Button
                        label="End the input"
                        class="quiet"
                        disabled={*is_busy}
                        on_press={on_type.reform(|()| None)}
                    />
                </div>
            }
        </>
    }
}

fn at_line(line: u32) -> String {
    if line == 0 { String::new() } else { format!("Line {line} of your code: ") }
}
