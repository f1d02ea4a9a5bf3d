//! One student's row.

use crate::pages::check::badge::Badge;
use base::names::NamedVariant;
use base::shared::Shared;
use base::text::counted;
use homework::check::Verdict;
use homework::class::Mark;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub index: usize,
    pub mark: Shared<Mark>,
    pub on_open: Callback<usize>,
}

/// The button's click reaches the row, so the keyboard opens the report too.
#[component]
pub fn StudentRow(&Props { index, ref mark, ref on_open }: &Props) -> Html {
    html! {
        <tr
            data-testid="student"
            data-name={mark.name.clone()}
            data-result={mark.verdict.name()}
            data-points={mark.points.to_string()}
            onclick={on_open.reform(move |_| index)}
        >
            <td><button type="button" title={mark.id.clone()}>{ mark.loose_file().unwrap_or(&mark.name) }</button></td>
            <td>{ verdict_of(mark) }</td>
            <td>{ format!("{} of {}", mark.points, mark.out_of) }</td>
            <td class="note">{ why(mark) }</td>
        </tr>
    }
}

pub fn verdict_of(mark: &Mark) -> Html {
    if mark.verdict == Verdict::Unreadable && !mark.missing.is_empty() {
        html! { <span class="badge">{ "Incomplete" }</span> }
    } else {
        html! { <Badge verdict={mark.verdict} /> }
    }
}

fn why(mark: &Mark) -> String {
    let mut reasons: Vec<String> = mark.mistakes().iter().map(|cause| format!("{}.", cause.title)).collect();
    if reasons.is_empty() && mark.verdict == Verdict::Wrong {
        reasons.push("None of the usual mistakes.".into());
    }
    let unreadable = mark.outputs.iter().find(|output| output.report.verdict == Verdict::Unreadable);
    match unreadable {
        _ if mark.outputs.is_empty() => reasons.push("No output was handed in.".into()),
        Some(output) if mark.verdict == Verdict::Unreadable => reasons.push(output.report.summary.clone()),
        _ if !mark.missing.is_empty() => {
            reasons.push(format!("{} missing.", counted(mark.missing.len() as u64, "input")))
        }
        _ => {}
    }
    reasons.join(" ")
}
