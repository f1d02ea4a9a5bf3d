//! The triforce drawn row by row, with what the loops count on each.

use crate::hooks::refusals::use_refused_field;
use crate::widgets::stages::screen::Screen;
use crate::widgets::{Table, anchor};
use exercises::art::{Decoration, Triforce};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ScreenProps {
    pub triforce: Triforce,
    pub decoration: Decoration,
    /// How many the lesson has drawn. At 0 the finished picture is shown.
    pub rows: usize,
    /// How many characters the last of them has so far, unless it has all.
    pub printed: Option<usize>,
}

/// The rows so far have their spaces as dots, and lie over a faint copy of the whole.
#[component]
pub fn TriforceScreen(ScreenProps { triforce, decoration, rows, printed }: &ScreenProps) -> Html {
    let draw = |(triforce, decoration): &(Triforce, Decoration)| AttrValue::from(triforce.decorated(decoration));
    let text = use_memo((*triforce, decoration.clone()), draw);
    let mut drawn: Vec<String> = text.split_inclusive('\n').take(*rows).map(|row| row.replace(' ', "·")).collect();
    let overlay = drawn.pop().map(|current| {
        let current: String = current.chars().take(printed.unwrap_or(usize::MAX)).collect();
        let class = printed.map(|_| "unfinished");
        html! { <pre class="overlay" data-testid="lesson">{ drawn.concat() }<mark {class}>{ current }</mark></pre> }
    });
    html! { <Screen text={&*text} {overlay} overlaid_rows={*rows} /> }
}

#[derive(PartialEq, Properties)]
pub struct CountsProps {
    pub triforce: Triforce,
    pub decoration: Decoration,
    /// From the top, and from 0.
    pub line: usize,
}

#[component]
pub fn RowCounts(CountsProps { triforce, decoration, line }: &CountsProps) -> Html {
    let is_refused = use_refused_field().is_some();
    let Some(cut) = triforce.cut(decoration, *line).filter(|_| !is_refused) else { return anchor() };
    let count = |name: &str, formula: &str, now: usize| vec![name.into(), formula.into(), html! { <b>{ now }</b> }];
    let is_hashes = decoration.fill == Decoration::default().fill && !decoration.outline;
    let width = count(if is_hashes { "hashes" } else { "width" }, "2(size − i) − 1", cut.width);
    let has_many_levels = triforce.height(decoration) > 2 * triforce.size();
    // Upright, the two triangles that share their rows are at the bottom.
    let (pair, single) = if decoration.upright { ("Lower", "Upper") } else { ("Upper", "Lower") };
    let (place, rows) = if has_many_levels {
        let spaces = count("spaces", "band × size + i", cut.spaces);
        (format!("Band {}", cut.band), vec![spaces, width, count("triangles", "", cut.triangles)])
    } else if cut.band == 0 {
        (format!("{pair} loop"), vec![count("spaces", "i", cut.spaces), width, count("gap", "2i + 1", 2 * cut.i + 1)])
    } else {
        (format!("{single} loop"), vec![count("spaces", "size + i", cut.spaces), width])
    };
    html! {
        <div class={classes!("flow", (cut.band > 0).then_some("second-loop"))} data-testid="counts">
            <p role="status">{ format!("{place}: i = {}, size = {}", cut.i, triforce.size()) }</p>
            <Table label="The row’s counts" headings={vec!["Print", "Formula", "Now"]} {rows} />
        </div>
    }
}
