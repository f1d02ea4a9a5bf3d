//! The exact lines, and the table.

use super::state::State;
use crate::old_widgets::*;
use common_programs::model::guessing::{ExperimentResult, Lab};
use yew::prelude::*;

const LINES_PER_CHUNK: usize = 500;
const ROWS_PER_PAGE: usize = 50;

#[derive(PartialEq, Properties)]
struct ChunkProps {
    job: Job<Lab>,
    lines: std::ops::Range<usize>,
}

/// A full chunk is written once, and the browser lays out only those in view. Without keys, Yew would match the chunks
/// from the end, and write all of them again whenever one is added.
#[component]
fn Chunk(props: &ChunkProps) -> Html {
    let text: String = props.lines.clone().filter_map(|index| props.job.work().text_line(index)).collect();
    html! { <span class={(props.lines.start > 0).then_some("later")}>{ text }</span> }
}

pub fn lines(job: &Job<Lab>, is_busy: bool, is_shown: bool) -> Html {
    let count = job.work().results().len();
    html! {
        <pre class="results" tabindex="0" data-testid="results" aria-busy={is_busy.to_string()} hidden={!is_shown}>
            for start in (0..count).step_by(LINES_PER_CHUNK) {
                <Chunk key={start} job={job.clone()} lines={start..count.min(start + LINES_PER_CHUNK)} />
            }
        </pre>
    }
}

pub fn table_view(store: &Store<State>, results: &[ExperimentResult]) -> Html {
    let page = store.get().experiment() / ROWS_PER_PAGE;
    let rows = results
        .iter()
        .skip(page * ROWS_PER_PAGE)
        .take(ROWS_PER_PAGE)
        .map(|result| result.cells().map(Html::from).into());
    html! {
        <>
            { table("Results", &["Seed", "Min", "Max", "Runs", "Average", "Exact", "Difference"], rows.collect()) }
            {
                pager(
                    "Page",
                    page,
                    results.len().div_ceil(ROWS_PER_PAGE),
                    store.on(|state, page: usize| state.choose(page * ROWS_PER_PAGE)),
                )
            }
        </>
    }
}
