//! One simulation, guess by guess.

use super::state::State;
use crate::hooks::layout::use_reveal;
use crate::old_widgets::*;
use common_programs::model::guessing::{Experiment, SecretAt, Secrets, Step};
use yew::prelude::*;

const GUESS_MS: u32 = 1500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    pub experiment: Experiment,
}

#[component]
pub fn Replay(Props { store, experiment }: &Props) -> Html {
    let state = store.get();
    let (experiment, generator, midpoint) = (*experiment, state.generator, state.midpoint);
    let job = use_job((experiment, generator, state.simulation()), |_| {
        SecretAt::new(experiment, generator, state.simulation() as u32)
    });
    let secret = job.work().secret();
    let steps: Vec<Step> = secret.into_iter().flat_map(|secret| experiment.range().search(secret, midpoint)).collect();
    let last = steps.len().saturating_sub(1);
    let playback = use_stepper(store, |state| &mut state.replay, state.replay, last, GUESS_MS);
    let shown = state.replay.step.min(last);
    let dialogue = use_reveal("li:last-child", shown);
    let choose = store.on(State::choose_simulation);
    html! {
        <>
            { job.progress("Drawing secrets") }
            if let (Some(secret), Some(step)) = (secret, steps.get(shown)) {
                <p>{ "The secret is " }<b>{ secret }</b>{ "." }</p>
                { number_line(experiment.range(), steps[shown.saturating_sub(1)].range, step.range, Some(step.guess)) }
                <div
                    class="dialogue"
                    ref={dialogue}
                    tabindex="0"
                    role="log"
                    aria-label="Guesses"
                    data-testid="dialogue"
                >
                    <ol>
                        for step in &steps[..=shown] {
                            <li>{ format!("Is it {}? ", step.guess) }<b>{ step.answer.words() }</b></li>
                        }
                    </ol>
                </div>
            }
            <div
                class="controls"
            >
                { playback }
                { pager("Run", state.simulation(), experiment.simulations() as usize, choose) }
                { copy_button("First 20", Callback::from(move |()| Secrets::trace(experiment, generator, midpoint))) }
            </div>
        </>
    }
}
