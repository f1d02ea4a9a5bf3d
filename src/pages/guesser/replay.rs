//! One simulation, guess by guess.

use super::state::Position;
use crate::hooks::frames::use_interval;
use crate::hooks::job::use_job;
use crate::hooks::layout::use_reveal;
use crate::widgets::{CopyButton, NumberLine, Pager, Playback, ProgressBar};
use common_programs::model::guessing::{Experiment, Generator, Midpoint, SecretAt, Secrets, Step};
use yew::prelude::*;

const GUESS_MS: u32 = 1500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub experiment: Experiment,
    pub generator: Generator,
    pub midpoint: Midpoint,
    pub position: Position,
    pub on_move: Callback<Position>,
}

#[component]
pub fn Replay(props: &Props) -> Html {
    let Props { experiment, generator, midpoint, position, ref on_move } = *props;
    let job = use_job((experiment, generator, position.simulation), |_| {
        SecretAt::new(experiment, generator, position.simulation as u32)
    });
    let secret = job.work().secret();
    let steps: Vec<Step> = secret.into_iter().flat_map(|secret| experiment.range().search(secret, midpoint)).collect();
    let last = steps.len().saturating_sub(1);
    let shown = position.guess.step.min(last);
    let simulations = experiment.simulations() as usize;
    let tick = on_move.reform(move |()| Position { guess: position.guess.after_tick(last), ..position });
    use_interval(position.guess.is_playing.then_some(GUESS_MS), tick);
    html! {
        <>
            <ProgressBar label="Drawing secrets" progress={job.progress()} />
            if let (Some(secret), Some(step)) = (secret, steps.get(shown)) {
                <p>{ format!("Run {}: the secret is ", position.simulation + 1) }<b>{ secret }</b>{ "." }</p>
                <NumberLine
                    whole={experiment.range()}
                    previous={steps[shown.saturating_sub(1)].range}
                    range={step.range}
                    guess={step.guess}
                />
                <Dialogue steps={steps[..=shown].to_vec()} />
            }
            <div
                class="controls"
            >
                <Playback
                    is_playing={position.guess.is_playing}
                    is_at_start={shown == 0}
                    is_at_end={shown == last}
                    on_command={on_move.reform(move |command| position.after(command, last, simulations))}
                />
                <Pager
                    noun="Run"
                    index={position.simulation}
                    count={simulations}
                    on_turn={on_move.reform(move |simulation| position.at_simulation(simulation))}
                />
                <CopyButton label="First 20" text={move |()| Secrets::trace(experiment, generator, midpoint)} />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct DialogueProps {
    steps: Vec<Step>,
}

#[component]
fn Dialogue(DialogueProps { steps }: &DialogueProps) -> Html {
    let scroller = use_reveal("li:last-child", steps.len());
    html! {
        <div
            class="dialogue from-end"
            ref={scroller}
            tabindex="0"
            role="log"
            aria-label="Guesses"
            data-testid="dialogue"
        >
            <ol>for step in steps { <li>{ format!("Is it {}? ", step.guess) }<b>{ step.answer.words() }</b></li> }</ol>
        </div>
    }
}
