//! One simulation, guess by guess.

use super::state::Position;
use super::stops::Stops;
use crate::hooks::frames::use_interval;
use crate::hooks::job::use_job;
use crate::hooks::layout::use_reveal;
use crate::widgets::{CodePanel, CodeSwitch, CopyButton, NumberLine, Pager, Playback, ProgressBar};
use exercises::guessing::{Experiment, Generator, Midpoint, SecretAt, Secrets, Step};
use std::rc::Rc;
use teaching::code::Place;
use teaching::code::guesser::{COMPARING_LINE, Guesser};
use yew::prelude::*;

const STEP_MS: u32 = 1500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub experiment: Experiment,
    pub generator: Generator,
    pub midpoint: Midpoint,
    pub position: Position,
    /// What stands at the top of the card in every view.
    pub overview: Html,
    pub code: CodeSwitch,
    pub on_move: Callback<Position>,
}

#[component]
pub fn Replay(props: &Props) -> Html {
    let Props { experiment, generator, midpoint, position, ref overview, ref code, ref on_move } = *props;
    let job = use_job((experiment, generator, position.simulation), |_| {
        SecretAt::new(experiment, generator, position.simulation as u32)
    });
    let secret = job.work().secret();
    let steps: Vec<Step> = secret.into_iter().flat_map(|secret| experiment.range().search(secret, midpoint)).collect();
    let by_line = code.notation.is_some();
    let stops = Rc::new(Stops::new(steps.len(), by_line));
    let (index, last, place) = (stops.index_of(position), stops.last(), stops.place_of(position));
    let (simulations, is_playing) = (experiment.simulations() as usize, position.guess.is_playing);
    let ticking = Rc::clone(&stops);
    use_interval(is_playing.then_some(STEP_MS), on_move.reform(move |()| ticking.after_tick(position)));
    let program = Guesser::new(generator, midpoint);
    let trace = by_line.then(|| match secret.zip(steps.get(place.round)) {
        Some((secret, &step)) => program.searching(secret, step, place),
        None => program.averaging(None),
    });
    html! {
        <>
            <div class="card column findings">
                { overview.clone() }
                <ProgressBar label="Drawing secrets" progress={job.progress()} />
                if let Some(secret) = secret {
                    <p>{ format!("Run {}: the secret is ", position.simulation + 1) }<b>{ secret }</b>{ "." }</p>
                    <Search {steps} {place} {by_line} />
                }
                <div
                    class="controls"
                >
                    <Playback
                        {is_playing}
                        is_at_start={index == 0}
                        is_at_end={index == last}
                        on_command={on_move.reform(move |command| stops.after(position, command, simulations))}
                    />
                    <Pager
                        noun="Run"
                        index={position.simulation}
                        count={simulations}
                        on_turn={on_move.reform(move |simulation| position.at_simulation(simulation))}
                    />
                    <CopyButton label="First 20" text={move |()| Secrets::trace(experiment, generator, midpoint)} />
                </div>
            </div>
            if let Some(trace) = trace { <CodePanel switch={code} {trace} is_moving={is_playing} /> }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SearchProps {
    /// There is at least one.
    steps: Vec<Step>,
    place: Place,
    /// Whether a guess is made, answered and acted on in three steps, and not in one.
    by_line: bool,
}

#[component]
fn Search(&SearchProps { ref steps, place, by_line }: &SearchProps) -> Html {
    let step = steps[place.round];
    let range = Guesser::range_at(step, place.line);
    let previous = if range == step.range { steps[place.round.saturating_sub(1)].range } else { step.range };
    let has_guessed = !by_line || place.line > 0;
    let guess = Some(step.guess).filter(|&guess| has_guessed && range.contains(guess));
    let asked = steps[..place.round + usize::from(has_guessed)].to_vec();
    html! {
        <>
            <NumberLine whole={steps[0].range} {previous} {range} {guess} />
            <Dialogue steps={asked} awaits_answer={by_line && place.line < COMPARING_LINE} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct DialogueProps {
    steps: Vec<Step>,
    /// Whether the last guess has yet to be compared.
    awaits_answer: bool,
}

#[component]
fn Dialogue(DialogueProps { steps, awaits_answer }: &DialogueProps) -> Html {
    let scroller = use_reveal("li:last-child", steps.len());
    let answered = steps.len().saturating_sub(usize::from(*awaits_answer));
    html! {
        <div
            class="dialogue from-end"
            ref={scroller}
            tabindex="0"
            role="log"
            aria-label="Guesses"
            data-testid="dialogue"
        >
            <ol>
                for (index, step) in steps.iter().enumerate() {
                    <li>{ format!("Is it {}? ", step.guess) }if index < answered { <b>{ step.answer.words() }</b> }</li>
                }
            </ol>
        </div>
    }
}
