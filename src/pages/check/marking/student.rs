//! The screen for marking one student: their source beside each output, and the teacher's last word above both.

use super::last_word::LastWord;
use super::output::OutputSection;
use super::row::warnings;
use crate::hooks::keys::use_dialog_keys;
use crate::hooks::latest::use_last_some;
use crate::widgets::stages::badge::standing_badge;
use crate::widgets::{Button, CopyButton, Dialog, Listing, Note};
use base::shared::Shared;
use base::text::counted;
use homework::class::{Mark, Standing};
use homework::marking::{Marking, Row, RowKey};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub marking: Shared<Marking>,
    pub row: Shared<Row>,
    pub alike: Vec<String>,
    pub on_open: Callback<RowKey>,
    pub on_close: Callback<()>,
}

#[component]
pub fn StudentScreen(Props { marking, row, alike, on_open, on_close }: &Props) -> Html {
    let keys: Vec<RowKey> = marking.rows().map(|row| row.key).collect();
    let place = keys.iter().position(|&key| key == row.key).unwrap_or(0);
    let before = place.checked_sub(1).map(|place| keys[place]);
    let (after, open) = (keys.get(place + 1).copied(), marking.next_open(Some(row.key)));
    let go = on_open.filter_reform(move |key: String| match key.as_str() {
        "ArrowLeft" => before,
        "ArrowRight" => after,
        "n" => open,
        _ => None,
    });
    use_dialog_keys(Callback::from(move |key| go.emit(key).is_some()));
    let to = |key: Option<RowKey>| on_open.reform(move |()| key.unwrap_or_default());

    // While a correction is judged, the screen goes on with the mark from before it.
    let last = use_last_some(row.mark.is_some().then(|| row.clone())).filter(|last| last.key == row.key);
    let (terms, student) = (&marking.head.terms, &row.student);
    let total = counted(terms.total().into(), "point");
    let (copied, copied_terms) = (row.clone(), terms.clone());
    html! {
        <Dialog title="A student’s report" class="marking-screen" {on_close}>
            <div class="flow student-report" data-testid="student-report" aria-busy={row.mark.is_none().to_string()}>
                <div class="row">
                    <h3>{ &student.name }</h3>
                    { standing_badge(row.standing(terms)) }
                    <span class="grow">{ row.points(terms).map(|points| format!("{points} of {total}")) }</span>
                    <Button
                        label="Previous student"
                        icon="left"
                        icon_only=true
                        disabled={before.is_none()}
                        on_press={to(before)}
                    />
                    <Button
                        label="Next student"
                        icon="right"
                        icon_only=true
                        disabled={after.is_none()}
                        on_press={to(after)}
                    />
                    <Button label="Next who needs a look" icon="flag" disabled={open.is_none()} on_press={to(open)} />
                </div>
                <div class="flow"><LastWord key={row.key} {marking} {row} /></div>
                for warning in warnings(row, terms, alike) { <p class="callout">{ warning }</p> }
                <div class="side-by-side">
                    if !student.sources.is_empty() { { sources(row) } }
                    <div class="flow" key={row.key}>
                        if let Some(mark) = last.as_ref().and_then(|last| last.mark.as_ref()) {
                            { outputs(marking, row, mark) }
                        }
                        if !student.passed_over.is_empty() {
                            <Note text={format!("Passed over: {}.", student.passed_over.join(", "))} />
                        }
                        if !student.id.is_empty() { <Note text={format!("On the platform: {}", student.id)} /> }
                        <CopyButton label="Copy all feedback" text={move |()| copied.feedback(&copied_terms)} />
                    </div>
                </div>
            </div>
        </Dialog>
    }
}

fn sources(row: &Row) -> Html {
    html! {
        <div class="flow student-sources" key={format!("sources {}", row.key)}>
            for source in &row.student.sources {
                <h4>{ &source.name }</h4>
                <Listing text={source.text.clone()} test_id="source" />
            }
        </div>
    }
}

/// Those that need a look come first, and then those that cost points.
fn outputs(marking: &Shared<Marking>, row: &Shared<Row>, mark: &Mark) -> Html {
    let mut sections: Vec<_> = (row.student.outputs.iter().enumerate())
        .map(|(index, output)| {
            (index, Vec::from_iter(mark.outputs.iter().filter(|run| run.name == output.name).cloned()))
        })
        .collect();
    let is_open = mark.standing == Standing::Review;
    sections.sort_by_key(|(_, runs)| {
        let telling = runs.iter().filter(|run| run.counts || is_open);
        std::cmp::Reverse(telling.map(|run| Standing::of(&run.report)).max())
    });
    html! {
        <>
            if !mark.missing.is_empty() && !is_open { <p>{ format!("Still missing: {}.", mark.missing.join("; ")) }</p> }
            <div class="flow">
                for (place, (index, runs)) in sections.into_iter().enumerate() {
                    <OutputSection key={index} {marking} {row} {index} {runs} starts_reading={is_open && place == 0} />
                }
            </div>
        </>
    }
}
