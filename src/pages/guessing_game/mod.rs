//! The guessing game.

mod state;
mod swapped;
mod tree;

use crate::hooks::keys::use_keys;
use crate::hooks::layout::use_reveal;
use crate::old_widgets::*;
use common_programs::model::guessing::{Answer, Stage};
use common_programs::model::text::counted;
use state::State;
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "guessing-game",
    title: "Guessing game",
    short_title: "Game",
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
    textbook: Some(common_programs::model::guessing::GAME_SOURCE),
    view: || html! { <GamePage /> },
};

#[component]
fn GamePage() -> Html {
    let store = use_store(|| State::open(AddressReader::current()));
    let state = store.get();
    let problems = use_address(INFO.route, state.link(), &state.problems);
    use_keys(store.on(|state, key: String| state.press(&key)));
    let transcript = use_reveal(".end", state.game.steps().len());
    let stage = if state.is_swapped { swapped::stage(&store) } else { asking_stage(&store, transcript) };
    let bound = |index: usize| store.on(move |state, text: String| state.type_bound(index, &text));
    let digits = state.bounds.iter().map(|bound| bound.to_string().len()).max().unwrap_or(0).max(6);
    let controls = html! {
        <>
            { field("From", &state.bounds[0], digits, bound(0)) }
            { field("To", &state.bounds[1], digits, bound(1)) }
            {
                Button::new("Undo")
                    .icon("undo")
                    .test_id("undo")
                    .enabled(state.can_undo())
                    .on(store.on(|state, ()| state.undo()))
            }
            { Button::new("New game").icon("restart").on(store.on(|state, ()| state.restart())) }
            if state.bounds[0] > state.bounds[1] {
                <p class="note" role="status">{ "The bounds were in the wrong order, so they are swapped." }</p>
            }
        </>
    };
    let tabs = tabs(
        "Who guesses",
        &["It guesses", "You guess"],
        state.is_swapped.into(),
        store.on(|state, index| state.is_swapped = index == 1),
    );
    Page { info: &INFO, problems, tabs, stage, controls, more: Html::default() }.view()
}

/// The one line that the room reads, made smaller where it is long.
fn headline(text: String) -> Html {
    html! {
        <p class="question" role="status" style={format!("--characters:{}", text.chars().count().max(14))}>{ text }</p>
    }
}

fn asking_stage(store: &Store<State>, transcript: NodeRef) -> Html {
    let state = store.get();
    let (game, range) = (&state.game, state.game.range());
    let (question, guess) = match game.stage() {
        Stage::Asking(guess) => (format!("Is it {guess}?"), guess),
        Stage::Guessed(number) => (format!("{number}! I always win"), number),
        Stage::Deduced(number) => (format!("I win, it’s {number}"), number),
    };
    let is_asking = matches!(game.stage(), Stage::Asking(_));
    let outlook = match game.steps().len() as u64 {
        0 if is_asking => {
            format!("Think of a number. I need at most {}.", counted(range.most_questions().into(), "question"))
        }
        _ if is_asking => {
            format!("At most {}, with this one.", counted(range.most_questions().into(), "more question"))
        }
        asked => format!("Found with {}.", counted(asked, "question")),
    };
    let answers = [("Too high", Answer::High), ("Correct", Answer::Correct), ("Too low", Answer::Low)];
    let button = |(label, answer): (&str, Answer)| {
        Button::new(label).class("answer-button").enabled(is_asking).on(store.on(move |state, ()| state.answer(answer)))
    };
    let text = game.transcript();
    let copied = text.clone();
    html! {
        <div class="stage game">
            <div class="card column arena">
                { headline(question) }
                {
                    state
                        .clash
                        .as_ref()
                        .map_or_else(|| note(&outlook), |clash| alert(&format!("{clash} Answer again, or undo.")))
                }
                <div class="answers">
                    { for answers.map(button) }
                </div>
                { number_line(game.start(), game.steps().last().map_or(range, |last| last.range), range, Some(guess)) }
            </div>
            <div class="side">
                { tree::view(game) }
                <div class="card column grow">
                    <div class="transcript" ref={transcript} tabindex="0" role="group" aria-label="Transcript">
                        <pre data-testid="transcript">{ text }</pre>
                        <div class="end" />
                    </div>
                    { copy_button("Copy the transcript", Callback::from(move |()| copied.clone())) }
                </div>
            </div>
        </div>
    }
}
