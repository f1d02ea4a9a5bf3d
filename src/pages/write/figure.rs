//! Each exercise's stage, at one step of the student's run.

use crate::hooks::frames::use_frames;
use crate::widgets::stages::clock::{drawing::Drawing, moment::Moment};
use crate::widgets::stages::screen::Screen;
use crate::widgets::{Listing, Note, NumberLine, Table};
use base::shared::Shared;
use exercises::clock::{Cascade, Mechanism, Setup, Timeline};
use exercises::guessing::Range;
use homework::check::Turn;
use homework::python::{Average, Figure, Scene};
use yew::prelude::*;

/// How long a step takes at the usual speed.
pub fn step_ms(figure: &Figure) -> u32 {
    match figure {
        Figure::Clock { .. } => 480,
        Figure::Search { .. } => 1000,
        Figure::Rows { .. } => 160,
        Figure::Frames(_) | Figure::Averages(_) | Figure::Texts { .. } => 100,
    }
}

pub fn figure(scene: &Scene, step: usize, step_ms: u32) -> Html {
    match &scene.figure {
        &Figure::Clock { marbles, lower_trays_first } => {
            html! { <Machine {marbles} {lower_trays_first} {step} {step_ms} /> }
        }
        Figure::Search { min, max, turns } => search(Range::between(*min, *max), &turns[..step.min(turns.len())]),
        Figure::Rows { right, yours } => {
            let is_wrong = scene.departure.as_ref().is_some_and(|departure| departure.step == step);
            rows(right, &yours[..step.min(yours.len())], is_wrong)
        }
        Figure::Averages(all) => averages(all),
        Figure::Texts { right, yours } => html! {
            <div class="card flow texts" tabindex="0" role="group" aria-label="The columns">
                <h2>{ "Right" }</h2>
                <Listing text={right.clone()} test_id="right-text" />
                <h2>{ "Yours" }</h2>
                <Listing text={yours.clone()} test_id="own-text" />
            </div>
        },
        Figure::Frames(frames) => html! { <Screen text={frames.get(step).cloned().unwrap_or_default()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct MachineProps {
    marbles: u32,
    lower_trays_first: bool,
    step: usize,
    step_ms: u32,
}

/// One step forward rolls, and any other change jumps.
#[component]
fn Machine(&MachineProps { marbles, lower_trays_first, step, step_ms }: &MachineProps) -> Html {
    let timeline = Shared(use_memo((marbles, lower_trays_first), |_| {
        let cascade = if lower_trays_first { Cascade::Up } else { Cascade::Down };
        Timeline::new(Setup::nearest(marbles, Mechanism { cascade, ..Mechanism::default() }))
    }));
    let (shown_step, progress, redraw) = (use_mut_ref(|| step), use_mut_ref(|| 1.0), use_force_update());
    use_memo(step, |_| {
        let rolls = step == shown_step.replace(step) + 1 && !crate::browser::dom::prefers_reduced_motion();
        progress.replace(if rolls { f64::EPSILON } else { 1.0 });
    });
    let share = *progress.borrow();
    let roll = move |seconds: f64| {
        progress.replace_with(|share| (*share + 1000.0 * seconds / f64::from(step_ms)).min(1.0));
        redraw.force_update();
    };
    use_frames(share < 1.0, roll.into());
    let moment = match step.checked_sub(1) {
        Some(last) => Moment::new(&timeline, last as u64, share),
        None => Moment::new(&timeline, 0, 0.0),
    };
    let state = moment.reached().to_string();
    html! {
        <div class="drawing">
            <Drawing {timeline} {moment} followed={None} on_follow={Callback::noop()} />
            <pre class="visually-hidden" data-testid="clock-state">{ state }</pre>
        </div>
    }
}

/// The last of the turns is the question that is being asked.
fn search(whole: Range, turns: &[Turn]) -> Html {
    let left_before =
        |back: usize| turns[..turns.len().saturating_sub(back)].iter().fold(whole, |range, turn| turn.narrowed(range));
    let (previous, range) = (left_before(2), left_before(1));
    let guess = turns.last().map(|turn| turn.number).filter(|&number| range.contains(number));
    html! {
        <div class="card flow" tabindex="0" role="group" aria-label="The questions">
            <NumberLine {whole} {previous} {range} {guess} />
            <ol class="row questions-so-far" data-testid="turns">for turn in turns { <li>{ turn.to_string() }</li> }</ol>
        </div>
    }
}

/// The student's rows have their spaces as dots, and lie over a faint copy of the right picture.
fn rows(right: &str, yours: &[String], is_wrong: bool) -> Html {
    let width = yours.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let mut ghost: Vec<String> = right.lines().map(|row| format!("{row:width$}\n")).collect();
    ghost.resize(ghost.len().max(yours.len()), format!("{:width$}\n", ""));
    let mut drawn: Vec<String> = yours.iter().map(|row| row.replace(' ', "·") + "\n").collect();
    let current = drawn.pop().unwrap_or_default();
    let overlay = html! {
        <pre class="overlay" data-testid="own-rows">
            { drawn.concat() }
            <mark class={is_wrong.then_some("wrong")}>{ current }</mark>
        </pre>
    };
    html! { <Screen text={ghost.concat()} overlay={Some(overlay)} overlaid_rows={yours.len()} /> }
}

fn averages(all: &[Average]) -> Html {
    let row = |Average { experiment, right, yours }: &Average| {
        vec![experiment.into(), right.into(), html! { <b>{ yours }</b> }]
    };
    html! {
        <div class="card flow" tabindex="0" role="group" aria-label="The averages">
            <Table
                label="Average guesses"
                headings={vec!["Experiment", "Right", "Yours"]}
                rows={Vec::from_iter(all.iter().map(row))}
            />
            <Note
                text="The right ones come from C’s rand(). Python draws other secrets, so yours only have to be close."
            />
        </div>
    }
}
