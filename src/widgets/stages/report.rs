//! The verdict on one output.

use super::badge::verdict_badge;
use crate::browser::address;
use crate::hooks::progress::Progress;
use crate::widgets::{Alert, CopyButton, Listing, Note, ProgressBar};
use base::names::NamedVariant;
use base::shared::Shared;
use homework::check::{Difference, Report, Verdict};
use homework::links::Link;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// While the next is on its way, this is the last report.
    pub report: Option<Shared<Report>>,
    pub is_busy: bool,
    pub has_output: bool,
    pub progress: Option<Progress>,
}

#[component]
pub fn VerdictCard(Props { report, is_busy, has_output, progress }: &Props) -> Html {
    let current = report.as_ref().filter(|_| !is_busy);
    html! {
        <div
            class="card flow verdict"
            tabindex="0"
            role="group"
            aria-label="Verdict"
            data-testid="verdict"
            aria-busy={is_busy.to_string()}
            data-result={current.map(|report| report.verdict.name())}
            data-cause={current.map(|report| report.cause_names())}
        >
            <h2 aria-live="polite">
                if !has_output {
                    { "Nothing to check yet" }
                } else if let Some(report) = report {
                    { verdict_badge(report.verdict) }
                }
            </h2>
            if let Some(report) = report { <Details {report} {has_output} /> }
            <ProgressBar label="Checking" progress={progress.clone()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DetailsProps {
    pub report: Shared<Report>,
    pub has_output: bool,
}

#[component]
pub fn Details(DetailsProps { report, has_output }: &DetailsProps) -> Html {
    let copied = report.clone();
    html! {
        <>
            if report.verdict == Verdict::Unreadable && *has_output {
                <Alert text={report.summary.clone()} />
            } else {
                <p>{ &report.summary }</p>
            }
            if report.has_rival_causes {
                <p>{ "It is one or more of these:" }</p>
            }
            for cause in &report.causes {
                <p class="callout">
                    <b>{ report.verdict.passes().then_some("Allowed: ") }{ &cause.title }{ ". " }</b>
                    { &cause.explanation }
                </p>
            }
            if let Some(difference) = &report.difference { { compared(difference) } }
            if *has_output {
                <p class="read-as">
                    <b>{ "Read as: " }</b>
                    <span data-testid="read-as">
                        if report.reading.taken.is_empty() {
                            { "nothing was taken" }
                        } else {
                            { report.reading.to_string() }
                        }
                    </span>
                </p>
            }
            for note in &report.notes {
                <Note text={note.clone()} />
            }
            if *has_output {
                <div class="row">
                    if let Some(moment) = &report.moment { { link_button(&Link::to(moment)) } }
                    <CopyButton label="Copy feedback" text={move |()| copied.to_string()} />
                </div>
            }
            if let Some(trace) = &report.trace {
                <Listing text={trace.clone()} test_id="trace" />
            }
        </>
    }
}

fn compared(difference: &Difference) -> Html {
    let line = |label: &'static str, rest: &str| {
        html! {
            <>
                <span>{ label }</span>
                <pre>
                    { wrapping(&difference.same) }
                    <mark>{ wrapping(if rest.is_empty() { "¶" } else { rest }) }</mark>
                </pre>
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

/// Spaces are shown as dots, and a line may still end after one.
fn wrapping(text: &str) -> Html {
    html! { for word in text.split_inclusive('·') { { word }<wbr /> } }
}

fn link_button(link: &Link) -> Html {
    html! { <a class="button primary" href={address::href(link.route, link.params.clone())}>{ &link.label }</a> }
}
