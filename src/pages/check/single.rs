//! The check of one output: its verdict, and the output with its reading.

use super::entered::Entered;
use super::judging::judge;
use super::marked::MarkedOutput;
use crate::browser::dom;
use crate::hooks::latest::use_last_some;
use crate::hooks::task::use_task;
use crate::widgets::stages::report::VerdictCard;
use base::shared::Shared;
use futures::stream;
use homework::assignment::Assignment;
use homework::check::{Correction, Language, Options, Program, Report, Verdict};
use yew::prelude::*;

/// A report with the output that it is about, which may no longer be the one in the box.
#[derive(Clone)]
struct Judged {
    report: Shared<Report>,
    output: Shared<str>,
}

async fn judge_entered(
    program: Program,
    language: Language,
    assignment: Option<Shared<Assignment>>,
    entered: Entered,
) -> Judged {
    let options = Options { language, corrections: entered.corrections.clone() };
    Judged {
        report: Shared::new(judge(program, assignment.as_deref(), entered.submission(), options).await),
        output: entered.output,
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub program: Program,
    pub language: Language,
    pub assignment: Option<Shared<Assignment>>,
    pub entered: Entered,
    /// Whether a file is on its way into one of the boxes.
    pub is_reading: bool,
    /// Goes up with each paste, file or example.
    pub arrivals: usize,
    pub on_correct: Callback<Correction>,
    pub on_clear: Callback<()>,
    pub on_verdict: Callback<Verdict>,
}

#[component]
pub fn SingleCheck(props: &Props) -> Html {
    let Props { program, language, assignment, entered, is_reading, .. } = props;
    let task = use_task((*program, *language, assignment.clone(), entered.clone()), |_| {
        stream::once(judge_entered(*program, *language, assignment.clone(), entered.clone()))
    });
    let current = task.answers().first().filter(|_| !is_reading).cloned();
    let is_busy = *is_reading || task.is_running();
    // The last report stays while the next is on its way, so that the card does not flash with each keystroke.
    let shown = use_last_some(current.clone()).filter(|_| is_busy || task.is_done());

    let verdict = current.map(|judged| judged.report.verdict);
    let (on_verdict, seen_arrivals) = (props.on_verdict.clone(), use_mut_ref(|| props.arrivals));
    use_effect_with((verdict, props.arrivals), move |&(verdict, arrivals)| {
        let Some(verdict) = verdict else { return };
        on_verdict.emit(verdict);
        if seen_arrivals.replace(arrivals) != arrivals {
            bring_verdict_into_view();
        }
    });

    let has_output = !entered.output.trim().is_empty();
    let report = shown.as_ref().map(|judged| judged.report.clone());
    html! {
        <>
            <VerdictCard {report} {is_busy} {has_output} progress={task.progress()} />
            if let Some(Judged { report, output }) = shown.filter(|judged| has_output && !judged.report.reading.kinds.is_empty()) {
                <MarkedOutput
                    program={*program}
                    {report}
                    {output}
                    corrections={entered.corrections.clone()}
                    on_correct={&props.on_correct}
                    on_clear={&props.on_clear}
                />
            }
        </>
    }
}

/// On a phone the verdict stands below the boxes.
fn bring_verdict_into_view() {
    let screen_height = gloo::utils::document_element().client_height();
    if let Some(card) = dom::find(".verdict") {
        card.set_scroll_top(0);
        let top = card.get_bounding_client_rect().top();
        if top < 0.0 || top > f64::from(screen_height) / 2.0 {
            card.scroll_into_view();
        }
    }
}
