//! The number guesser's experiments.

mod charts;
mod controls;
mod cores;
mod desk;
mod findings;
mod replay;
mod results;
mod state;
mod stops;

use crate::hooks::address::{opened_address, use_address};
use crate::hooks::file_reads::use_file_reads;
use crate::hooks::job::use_job;
use crate::hooks::keys::use_keys;
use crate::hooks::store::use_store;
use crate::widgets::{Choice, CodeSwitch, KeyHelp, Note, Page, PageInfo, Pager, Tabs};
use base::shared::Shared;
use controls::{Downloads, Settings};
use cores::use_other_cores;
use desk::{Desk, input_of};
use exercises::guessing::{InputReader, Lab};
use findings::Findings;
use state::{CANCELLED, Position, State, View};
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "guesser",
    title: "Number guesser",
    about: "How many guesses does binary search need?",
    rules: &[
        "Each line of input is one experiment: seed, min, max and the number of simulations. The generator is seeded \
         once. Each simulation draws the secret min + rand() % (max − min + 1), and counts the guesses that halving \
         needs, the correct one included.",
        "C does not say what rand() returns, so the same program prints other averages on Linux, Windows and macOS. \
         Choose your system to get your own program’s output to the digit.",
        "A trap: after “too low” the lower bound must move past the guess. If the guess itself becomes the bound, as \
         in (50 + 75) / 2, then between 99 and 100 the search guesses 99 for ever.",
        "For N values the exact mean is ((N + 1)·h − 2^h + 1) / N, where h is the number of binary digits of N. That \
         is close to log₂ N − 1: doubling the range costs one more guess.",
    ],
    keys: &[KeyHelp { key: "← and →", action: "Go to another experiment, or to another page of the table" }],
    textbook: Some(exercises::guessing::EXPERIMENT_SOURCE),
    view: || html! { <GuesserPage /> },
};

const ASIDE: &str =
    "C leaves rand() to each system, so the same seed gives other averages on Linux, Windows and macOS.";

#[component]
fn GuesserPage() -> Html {
    let store = use_store(|| State::open(opened_address()));
    let state = store.get();
    let State { generator, midpoint, view, .. } = *state;
    let reads = use_file_reads();
    let reading = use_job(state.text.clone(), |text| InputReader::new(text.0.clone()));
    // It is empty while a long text is being read.
    let input = Shared(use_memo((reading.clone(), reading.is_done()), |(reading, _)| {
        reading.work().input().map(input_of).unwrap_or_default()
    }));
    let job =
        use_job((input.clone(), generator, midpoint), |_| Lab::new(input.experiments.clone(), generator, midpoint));
    // The first job with the whole input is the one that was cancelled before a reload.
    if reading.is_done() && state.was_cancelled.take() {
        job.cancel();
    }
    use_other_cores(&job);
    let is_busy = reads.are_under_way() || reading.is_running() || job.is_running();

    let position = if reading.is_done() { state.wanted.within(&input.experiments) } else { state.wanted };
    let mut link = state.link(position);
    link.private = link.private.flag(CANCELLED, job.is_cancelled() || state.was_cancelled.get());
    let problems = use_address(INFO.route, link, &state.problems);
    let pressed_on = input.clone();
    use_keys(store.on(move |state, key: String| state.press(&key, &pressed_on.experiments)));
    let on_move = store.on(|state, position| state.wanted = position);

    let tabs = html! {
        <Tabs<View>
            label="View"
            choices={Choice::variants(View::title)}
            chosen={view}
            on_choose={store.on(State::show)}
        />
    };
    let controls = html! {
        <>
            <Settings
                {generator}
                {midpoint}
                on_generator={store.on(|state, generator| state.generator = generator)}
                on_midpoint={store.on(|state, midpoint| state.midpoint = midpoint)}
            />
            if matches!(view, View::Output | View::Replay) {
                <Pager
                    noun="Experiment"
                    index={position.experiment}
                    count={input.experiments.len()}
                    on_turn={on_move.reform(Position::at_experiment)}
                />
            }
        </>
    };
    let more = html! {
        <>
            <div class="controls">
                <Downloads job={job.clone()} input={&input} disabled={is_busy || !reading.is_done()} />
            </div>
            <Note text={ASIDE} />
        </>
    };
    let code = CodeSwitch { notation: state.code, on_change: store.on(State::show_code) };
    let on_edit = store.on(|state, text| state.text = text);
    html! {
        <Page
            info={&INFO}
            {problems}
            code={code.clone()}
            {tabs}
            {controls}
            {more}
            more_title="downloads"
            check={state.check()}
        >
            <div class="stage guesser">
                <Desk text={&state.text} input={&input} {generator} {reads} {on_edit} />
                <Findings
                    {view}
                    {input}
                    {generator}
                    {midpoint}
                    {position}
                    reading={reading.progress()}
                    running={job.progress()}
                    job={job.clone()}
                    {is_busy}
                    {code}
                    {on_move}
                />
            </div>
        </Page>
    }
}
