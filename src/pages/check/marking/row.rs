//! One student's row.

use crate::widgets::stages::badge::standing_badge;
use base::names::NamedVariant;
use base::shared::Shared;
use base::text::{counted, listed};
use homework::check::Verdict;
use homework::class::{Mark, Standing, Terms};
use homework::marking::{Row, RowKey};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub row: Shared<Row>,
    pub terms: Shared<Terms>,
    /// Who else has one of their sources.
    pub alike: Vec<String>,
    pub on_open: Callback<RowKey>,
}

/// The button's click reaches the row, so the keyboard opens the report too.
#[component]
pub fn StudentRow(Props { row, terms, alike, on_open }: &Props) -> Html {
    let (key, student, standing, points) = (row.key, &row.student, row.standing(terms), row.points(terms));
    let mut remarks = Vec::from_iter(row.typed.points.map(|_| "Your points.".into()));
    remarks.extend(row.mark.iter().flat_map(reasons));
    remarks.extend(warnings(row, terms, alike));
    html! {
        <tr
            data-testid="student"
            data-name={student.name.clone()}
            data-result={standing.name()}
            data-points={points.map(|points| points.to_string()).unwrap_or_default()}
            onclick={on_open.reform(move |_| key)}
        >
            <td><button type="button" title={student.id.clone()}>{ &student.name }</button></td>
            <td>{ standing_badge(standing) }</td>
            <td>{ points.map(|points| format!("{points} of {}", terms.total())) }</td>
            <td class="note">{ remarks.join(" ") }</td>
        </tr>
    }
}

fn reasons(mark: &Mark) -> Vec<String> {
    let mut reasons: Vec<String> = mark.mistakes().iter().map(|cause| format!("{}.", cause.title)).collect();
    if reasons.is_empty() && mark.standing == Standing::Wrong {
        reasons.push("None of the usual mistakes.".into());
    }
    let unreadable = mark.outputs.iter().find(|output| output.report.verdict == Verdict::Unreadable);
    reasons.extend(match (mark.standing, unreadable) {
        (Standing::Review, Some(output)) => Some(output.report.summary.clone()),
        (Standing::Review, None) if mark.outputs.is_empty() => {
            Some("Nothing has been run yet, and there is no output.".into())
        }
        (Standing::Review, None) if mark.missing.is_empty() => Some("A wrong run is followed by a right one.".into()),
        (Standing::Review, None) => Some("An output does not show which input it is for.".into()),
        _ if mark.outputs.is_empty() => Some("No output was handed in.".into()),
        _ => (!mark.missing.is_empty()).then(|| format!("{} missing.", counted(mark.missing.len() as u64, "input"))),
    });
    reasons
}

/// What the teacher should know beside the mark.
pub fn warnings(row: &Row, terms: &Terms, alike: &[String]) -> Vec<String> {
    let unseen: Vec<&str> = row.unseen(terms).iter().map(|criterion| criterion.title.as_str()).collect();
    let all = [
        (row.student.is_unnamed, "The file does not say whose it is.".into()),
        (row.has_newer_work, "Other work has come in since you typed points.".into()),
        (!unseen.is_empty() && row.typed.points.is_none(), format!("To mark by eye: {}.", unseen.join("; "))),
        (
            !alike.is_empty(),
            format!("The same source as {}, but for names, comments and spacing.", listed(alike, "and")),
        ),
    ];
    all.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)).collect()
}
