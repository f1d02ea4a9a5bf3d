//! The guessing game.

mod asking;
mod bounds;
mod headline;
mod objection;
mod state;
mod swapped;
#[cfg(test)]
mod tests;
mod tree;

use crate::browser::random_seed;
use crate::hooks::address::{opened_address, use_address};
use crate::hooks::keys::use_keys;
use crate::hooks::refusals::use_refused_field;
use crate::hooks::store::use_store;
use crate::widgets::{Button, Choice, CodePanel, CodeSwitch, KeyHelp, Page, PageInfo, Tabs, WhileValid};
use asking::Asking;
use base::params::Params;
use bounds::BoundsFields;
use state::State;
use swapped::Swapped;
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "guessing-game",
    title: "Guessing game",
    about: "Think of a number. The computer finds it by halving.",
    rules: &[
        "Think of a number in the range. The computer asks about the one in the middle, and you say whether its guess \
         is too high, too low or correct.",
        "Each answer rules out at least half of what is left. When one number remains, the computer announces it \
         without asking. Among N numbers that takes at most log₂ N questions, rounded down, and no method can promise \
         fewer.",
        "Swap roles, and the computer thinks of the number. Afterwards each of your guesses is compared with the \
         middle, by how many numbers it could have left.",
    ],
    keys: &[
        KeyHelp { key: "H", action: "Too high" },
        KeyHelp { key: "L", action: "Too low" },
        KeyHelp { key: "C", action: "Correct" },
        KeyHelp { key: "U, ← or Page Up", action: "Undo" },
        KeyHelp { key: "→ or Page Down", action: "Redo" },
    ],
    textbook: Some(exercises::guessing::GAME_SOURCE),
    view: || html! { <GamePage /> },
};

#[component]
fn GamePage() -> Html {
    // Yew calls this function again whenever the state in the store has changed.
    let store = use_store(|| State::open(opened_address(), random_seed()));
    let state = store.get();
    let problems = use_address(INFO.route, state.link(), &state.problems);
    // While a field holds a bad number, the game is out of sight and takes no keys.
    let is_shown = use_refused_field().is_none();
    use_keys(store.on(move |state, key: String| is_shown && state.press(&key)));
    // Makes a button's callback of one of the state's methods.
    let act = |action: fn(&mut State)| store.on(move |state, ()| action(state));

    let tabs = html! {
        <Tabs<bool>
            label="Who guesses"
            choices={vec![Choice::titled(false, "Computer guesses"), Choice::titled(true, "You guess")]}
            chosen={state.is_swapped}
            on_choose={store.on(|state, is_swapped| state.is_swapped = is_swapped)}
        />
    };
    let set_bounds = store.on(|state, bounds| state.set_bounds(bounds, random_seed()));
    let (can_undo, can_redo) = (is_shown && state.can_undo(), is_shown && state.can_redo());
    let go_to_last_game = act(State::go_to_last_game);
    let controls = html! {
        <>
            <BoundsFields bounds={state.bounds} on_change={set_bounds} />
            <div class="row turns">
                <Button label="Undo" icon="undo" test_id="undo" disabled={!can_undo} on_press={act(State::undo)} />
                <Button label="Redo" icon="redo" disabled={!can_redo} on_press={act(State::redo)} />
                <Button
                    label="New game"
                    class="move"
                    icon="restart"
                    on_press={act(|state| state.restart(random_seed()))}
                />
                <Button label="Back to last game" disabled={state.replaced.is_empty()} on_press={go_to_last_game} />
            </div>
        </>
    };
    let on_answer = store.on(State::answer);
    let on_guess = store.on(|state, text: String| state.guess(&text));
    let switch = CodeSwitch { notation: state.code, on_change: store.on(|state, code| state.code = code) };
    let range = state.bounds.range();
    let check = Params::default().with("program", &INFO.route).with("input", &format!("{} {}", range.lo(), range.hi()));
    html! {
        <Page info={&INFO} {problems} code={switch.clone()} {tabs} {controls} {check}>
            <div class="stage game">
                <WhileValid>
                    if state.is_swapped {
                        <Swapped
                            game={state.swapped.clone()}
                            whole={state.bounds.range()}
                            seed={state.seed}
                            {on_guess}
                        />
                    } else {
                        <Asking game={state.game.clone()} clash={state.clash.clone()} {on_answer} />
                    }
                    if let Some(trace) = state.trace() { <CodePanel {switch} {trace} /> }
                </WhileValid>
            </div>
        </Page>
    }
}
