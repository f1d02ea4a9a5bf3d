//! What the experiments found, in the chosen view.

use super::charts::{Growth, Histogram, means};
use super::replay::Replay;
use super::results::{Lines, ResultsTable, missing};
use super::state::{Position, View};
use crate::hooks::job::Job;
use crate::hooks::progress::Progress;
use crate::widgets::{CodePanel, CodeSwitch, Note, ProgressBar};
use base::shared::Shared;
use exercises::guessing::{Generator, Input, Lab, Midpoint};
use teaching::code::guesser::Guesser;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
    pub input: Shared<Input>,
    pub generator: Generator,
    pub midpoint: Midpoint,
    pub position: Position,
    pub job: Job<Lab>,
    /// Each is `None` once that work is done.
    pub reading: Option<Progress>,
    pub running: Option<Progress>,
    pub is_busy: bool,
    pub code: CodeSwitch,
    pub on_move: Callback<Position>,
}

#[component]
pub fn Findings(props: &Props) -> Html {
    let Props { view, generator, midpoint, position, is_busy, ref input, ref job, ref code, ref on_move, .. } = *props;
    let lab = job.work();
    let finished = lab.finished_among(0..input.experiments.len());
    let missing = if is_busy { None } else { missing(&lab, input) };
    let overview = html! {
        <>
            <Lines job={job.clone()} {finished} chosen={position.experiment} {is_busy} is_shown={view == View::Output} />
            <ProgressBar label="Reading" progress={props.reading.clone()} />
            <ProgressBar label="Running" progress={props.running.clone()} />
            if let Some(missing) = missing { <p class="callout" role="status">{ missing }</p> }
        </>
    };
    let figure = match (view, input.experiments.get(position.experiment)) {
        (View::Table, _) => {
            let on_choose = on_move.reform(Position::at_experiment);
            html! { <ResultsTable job={job.clone()} {finished} experiment={position.experiment} {on_choose} /> }
        }
        (View::Growth, _) => html! { <Growth means={means(&lab)} /> },
        (View::Output, Some(_)) => match lab.result(position.experiment) {
            Some(result) => html! { <Histogram result={result.clone()} /> },
            None => Html::default(),
        },
        (View::Replay, Some(&experiment)) => {
            return html! { <Replay {experiment} {generator} {midpoint} {position} {overview} {code} {on_move} /> };
        }
        (_, None) if props.reading.is_some() => Html::default(),
        (_, None) => html! { <Note text="Enter an experiment as four numbers: seed, min, max, simulations." /> },
    };
    let trace = code.notation.map(|_| Guesser::new(generator, midpoint).averaging(lab.result(position.experiment)));
    html! {
        <>
            <div class="card column findings">{ overview }{ figure }</div>
            if let Some(trace) = trace { <CodePanel switch={code} {trace} /> }
        </>
    }
}
