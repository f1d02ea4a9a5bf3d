//! The number guesser's experiments.

mod charts;
mod replay;
mod results;
mod state;

use crate::hooks::keys::use_keys;
use crate::old_widgets::*;
use common_programs::model::guessing::{Generator, Input, InputReader, Lab, Midpoint};
use state::{State, View};
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: "guesser",
    title: "Number guesser",
    short_title: "Guesser",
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
    keys: &[KeyHelp { key: "← and →", action: "In the Output view, go to another experiment" }],
    textbook: Some(common_programs::model::guessing::EXPERIMENT_SOURCE),
    view: || html! { <GuesserPage /> },
};

const MOST_WARNINGS: usize = 5;

#[component]
fn GuesserPage() -> Html {
    let store = use_store(|| State::open(AddressReader::current()));
    let reads = use_file_reads();
    let text = store.get().text.clone();
    let reading = use_job(text, |text| InputReader::new(text.0.clone()));
    use_memo((reading.clone(), reading.is_done()), |_| {
        let read = reading.work().input().cloned().unwrap_or_else(|| Ok(Input::default()));
        store.change_quietly(|state| state.set_input(read));
    });
    let state = store.get();
    let problems = use_address(INFO.route, Link { is_moving: !reading.is_done(), ..state.link() }, &state.problems);
    use_keys(store.on(|state, key: String| state.press(&key)));
    let inputs = (state.input.clone(), state.generator, state.midpoint);
    let job = use_job(inputs.clone(), |_| Lab::new(state.input.experiments.clone(), state.generator, state.midpoint));
    let warnings = use_memo(inputs, |_| warnings(&state));

    let is_busy = reads.are_under_way() || reading.is_running() || job.is_running();
    let chosen = state.chosen();
    let view = match (state.view, chosen) {
        (View::Table, _) => results::table_view(&store, job.work().results()),
        (View::Growth, _) => charts::growth(job.work().results()),
        (View::Output, Some(_)) => {
            job.work().results().get(state.experiment()).map(charts::histogram).unwrap_or_default()
        }
        (View::Replay, Some(experiment)) => html! { <replay::Replay store={store.clone()} {experiment} /> },
        (_, None) if !reading.is_done() => Html::default(),
        (_, None) => note("Enter an experiment as four numbers: seed, min, max, simulations."),
    };
    let stage = html! {
        <div class="stage guesser">
            <div class="desk">
                <TextSource
                    label="Experiments"
                    test_id="experiments"
                    placeholder="seed min max simulations"
                    text={state.text.clone()}
                    on_edit={store.on(|state, edit: Edit| state.text = edit.text)}
                    {reads}
                >
                    <Settled text={state.text.clone()}>{ alerts(&state.input.problems) }</Settled>
                    if !warnings.is_empty() {
                        <div class="remarks" tabindex="0" role="note">
                            { for warnings.iter().map(|warning| note(warning)) }
                        </div>
                    }
                </TextSource>
            </div>
            <div class="card column">
                { results::lines(&job, is_busy, state.view == View::Output) }
                { if reading.is_done() { job.progress("Running") } else { reading.progress("Reading") } }
                { view }
            </div>
        </div>
    };
    let tabs = named_tabs(
        "View",
        &["Output", "Table", "Replay", "Growth"],
        state.view,
        store.on(|state, view| state.view = view),
    );
    let more =
        note("C leaves rand() to each system, so the same seed gives other averages on Linux, Windows and macOS.");
    Page { info: &INFO, problems, tabs, stage, controls: controls(&store, &job, !is_busy && reading.is_done()), more }
        .view()
}

fn warnings(state: &State) -> Vec<String> {
    let numbered = state.input.experiments.iter().zip(&state.input.line_numbers);
    let warnings = numbered.flat_map(|(experiment, line)| {
        experiment.warnings(state.generator).into_iter().map(move |warning| format!("Line {line}: {warning}"))
    });
    let skipped = state.input.skipped.iter().take(20).map(|line| format!("Skipped as a title. {line}"));
    skipped.chain(warnings.take(MOST_WARNINGS)).collect()
}

fn controls(store: &Store<State>, job: &Job<Lab>, is_ready: bool) -> Html {
    let state = store.get();
    let midpoint_title = |midpoint: Midpoint| ["rounded down", "rounded up", "towards zero"][midpoint as usize];
    let lines = |line: fn(&Lab, usize) -> Option<String>| {
        let job = job.clone();
        Callback::from(move |()| -> Parts {
            let job = job.clone();
            Box::new((0..).map_while(move |index| line(&job.work(), index)))
        })
    };
    html! {
        <>
            {
                named_select(
                    "rand() of",
                    Generator::title,
                    state.generator,
                    store.on(|state, generator| state.generator = generator),
                )
            }
            {
                named_select(
                    "Midpoint",
                    midpoint_title,
                    state.midpoint,
                    store.on(|state, midpoint| state.midpoint = midpoint),
                )
            }
            if matches!(state.view, View::Output | View::Replay) {
                { pager("Experiment", state.experiment(), state.input.experiments.len(), store.on(State::choose)) }
            }
            { download_button("Text", "results", "results.txt", is_ready, lines(Lab::text_line)) }
            { download_button("CSV", "csv", "results.csv", is_ready, lines(Lab::csv_line)) }
        </>
    }
}
