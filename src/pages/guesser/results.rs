//! The exact lines, the table, and what is still missing from them.

use super::state::ROWS_PER_PAGE;
use crate::browser::dom;
use crate::hooks::job::Job;
use crate::hooks::layout::{use_resize, use_reveal};
use crate::widgets::{Pager, Table};
use base::text::{counted, grouped, listed};
use exercises::guessing::{Input, Lab};
use std::ops::Range;
use web_sys::Element;
use yew::prelude::*;

const LINES_PER_CHUNK: usize = 500;
const MOST_LINES_NAMED: usize = 5;

#[derive(PartialEq, Properties)]
pub struct LinesProps {
    pub job: Job<Lab>,
    /// The job changes in place, and this tells that it has.
    pub finished: usize,
    /// The experiment whose histogram is on show.
    pub chosen: usize,
    pub is_busy: bool,
    pub is_shown: bool,
}

/// A full chunk is written once, and the browser lays out only those in view. Without keys, Yew would match the chunks
/// from the end, and write all of them again whenever one is added.
#[component]
pub fn Lines(LinesProps { job, chosen, is_busy, is_shown, .. }: &LinesProps) -> Html {
    let lab = job.work();
    let count = lab.experiments().len();
    let scroller = use_reveal(".chosen", if *is_shown && lab.result(*chosen).is_some() { chosen + 1 } else { 0 });
    let resized = scroller.clone();
    let reveal_again = move |()| {
        if let Some(lines) = resized.cast::<Element>() {
            dom::reveal(&lines, ".chosen");
        }
    };
    use_resize(scroller.clone(), reveal_again.into());
    let chunk = |start: usize| {
        let lines = start..count.min(start + LINES_PER_CHUNK);
        let finished = lab.finished_among(lines.clone());
        let chosen = lines.contains(chosen).then_some(*chosen);
        (finished > 0).then(|| html! { <Chunk key={start} job={job.clone()} {lines} {finished} {chosen} /> })
    };
    html! {
        <pre
            class="results"
            ref={scroller}
            tabindex="0"
            data-testid="results"
            aria-busy={is_busy.to_string()}
            hidden={!is_shown}
        >
            { for (0..count).step_by(LINES_PER_CHUNK).filter_map(chunk) }
        </pre>
    }
}

#[derive(PartialEq, Properties)]
struct ChunkProps {
    job: Job<Lab>,
    lines: Range<usize>,
    finished: usize,
    chosen: Option<usize>,
}

/// The style sheet puts words into a gap, so that they are no part of the output when that is copied.
#[component]
fn Chunk(ChunkProps { job, lines, chosen, .. }: &ChunkProps) -> Html {
    let lab = job.work();
    let look = |index: usize| match lab.result(index) {
        None => "gap",
        Some(_) if *chosen == Some(index) => "chosen",
        Some(_) => "plain",
    };
    let indexes: Vec<usize> = lines.clone().collect();
    let stretches = indexes.chunk_by(|&one, &next| look(one) == look(next)).map(|stretch| {
        let text: String = stretch.iter().filter_map(|&index| Some(lab.result(index)?.line() + "\n")).collect();
        html! { <span class={look(stretch[0])} data-lines={counted(stretch.len() as u64, "line")}>{ text }</span> }
    });
    html! { <span class={(lines.start > 0).then_some("later")}>{ for stretches }</span> }
}

/// Which lines of the input have no result, if any.
pub fn missing(lab: &Lab, input: &Input) -> Option<String> {
    let count = lab.experiments().len();
    let unfinished = count - lab.finished_among(0..count);
    let numbers = (0..count).filter(|&index| lab.result(index).is_none()).map(|index| input.line_numbers[index]);
    let mut named: Vec<String> = numbers.take(MOST_LINES_NAMED).map(|number| number.to_string()).collect();
    if unfinished > named.len() {
        named.push(format!("{} more", grouped(unfinished - named.len())));
    }
    match unfinished {
        0 => None,
        1 => Some(format!("Line {} is not finished. A download says so in its place.", named[0])),
        _ => Some(format!("Lines {} are not finished. A download says so in their places.", listed(&named, "and"))),
    }
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub job: Job<Lab>,
    /// The job changes in place, and this tells that it has.
    pub finished: usize,
    /// The table is open at the page that has this experiment.
    pub experiment: usize,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn ResultsTable(TableProps { job, experiment, on_choose, .. }: &TableProps) -> Html {
    let lab = job.work();
    let page = experiment / ROWS_PER_PAGE;
    let rows = (page * ROWS_PER_PAGE..).take(ROWS_PER_PAGE).map_while(|index| lab.cells(index));
    html! {
        <>
            <Table
                label="Results"
                headings={vec!["Seed", "Min", "Max", "Runs", "Average", "Exact", "Difference"]}
                rows={rows.map(|cells| cells.map(Html::from).into()).collect::<Vec<Vec<Html>>>()}
            />
            <Pager
                noun="Page"
                index={page}
                count={lab.experiments().len().div_ceil(ROWS_PER_PAGE)}
                on_turn={on_choose.reform(|page| page * ROWS_PER_PAGE)}
            />
        </>
    }
}
