//! One verdict.

use super::state::{State, Text};
use crate::browser::address;
use crate::browser::params::Params;
use crate::widgets::*;
use common_programs::model::check::{Difference, Moment, Report, Verdict};
use common_programs::model::links;
use common_programs::model::names::NamedVariant;
use yew::prelude::*;

pub fn view(state: &State, report: &Report, is_reading: bool) -> Html {
    let report = Some(report).filter(|_| !is_reading);
    let has_output = !state.text(Text::Output).trim().is_empty();
    html! {
        <div
            class="card flow verdict"
            tabindex="0"
            role="group"
            aria-label="Verdict"
            data-testid="verdict"
            aria-busy={is_reading.to_string()}
            data-result={report.map(|report| report.verdict.name())}
            data-cause={report.map(Report::cause_names)}
        >
            <h2 aria-live="polite">
                {
                    report
                        .map(|report| if has_output { heading(report.verdict) } else { "Nothing to check yet".into() })
                }
            </h2>
            { report.map(|report| details(report, has_output)).unwrap_or_default() }
        </div>
    }
}

pub fn heading(verdict: Verdict) -> Html {
    let (symbol, words) = match verdict {
        Verdict::Right => ("check", "Right"),
        Verdict::Plausible => ("question", "Plausible"),
        Verdict::Wrong => ("close", "Wrong"),
        Verdict::Unreadable => ("warning", "Unreadable"),
    };
    html! { <span class={classes!("badge", verdict.name())}>{ icon(symbol) }{ words }</span> }
}

fn details(report: &Report, has_output: bool) -> Html {
    let feedback = report.to_string();
    html! {
        <>
            if report.verdict == Verdict::Unreadable && has_output {
                { alert(&report.summary) }
            } else {
                <p>{ &report.summary }</p>
            }
            { report.difference.as_ref().map(difference).unwrap_or_default() }
            for cause in &report.causes {
                <p class="callout"><b>{ &cause.name }</b>{ ": " }{ &cause.explanation }</p>
            }
            { for report.notes.iter().map(|text| note(text)) }
            if has_output {
                <div class="row">
                    { report.moment.as_ref().map(moment).unwrap_or_default() }
                    { copy_button("Copy feedback", Callback::from(move |()| feedback.clone())) }
                </div>
            }
            { report.trace.clone().map(|trace| preformatted(Some("trace"), trace)).unwrap_or_default() }
        </>
    }
}

fn difference(difference: &Difference) -> Html {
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

fn moment(moment: &Moment) -> Html {
    let target = links::Link::to(moment);
    let params = target.params.iter().fold(Params::default(), |params, (name, value)| params.with(name, value));
    link("button primary", address::href(target.route, params), target.label.as_str().into())
}
