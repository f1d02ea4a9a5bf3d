//! The commonest mistakes as bars, each with its place in the app.

use crate::browser::address;
use crate::widgets::anchor;
use base::text::counted;
use homework::check::Program;
use homework::class::Mistake;
use homework::links::Link;
use yew::prelude::*;

const MOST_BARS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The commonest first.
    pub mistakes: Vec<Mistake>,
    pub program: Program,
}

#[component]
pub fn MistakeChart(Props { mistakes, program }: &Props) -> Html {
    let Some(commonest) = mistakes.first() else { return anchor() };
    let bar = |mistake: &Mistake| {
        let share = mistake.students as f64 / commonest.students as f64;
        let students = counted(mistake.students as u64, "student");
        let (label, href) = place_of(mistake, *program);
        html! {
            <li
                data-testid="mistake"
                data-cause={mistake.cause.kind.to_string()}
                data-count={mistake.students.to_string()}
            >
                <span title={mistake.cause.explanation.clone()}>{ &mistake.cause.title }</span>
                <span class="bar" style={format!("--share:{share:.3}")}>{ students }</span>
                <a {href}>{ label }</a>
            </li>
        }
    };
    let bars = mistakes.iter().take(MOST_BARS).map(bar);
    html! { <ol class="mistakes" aria-label="The commonest mistakes">{ for bars }</ol> }
}

/// Where a mistake has no moment of its own, the program's page shows the right one running.
fn place_of(mistake: &Mistake, program: Program) -> (String, String) {
    let running = || Link::new(program.task().route, "See the right program run");
    let Link { label, route, params } = mistake.moment.as_ref().map_or_else(running, Link::to);
    (label, address::href(route, params))
}
