//! What a search has left, magnified.

use crate::widgets::digits::Digits;
use exercises::guessing::Range;
use yew::prelude::*;

/// Up to this many values are written out, each in its own cell.
const MOST_CELLS: u128 = 13;
/// In all cells together. More would touch on a projector that has the code beside them.
const MOST_CELL_DIGITS: usize = 24;

/// Where one range lies in another, as shares of that.
#[derive(Debug, PartialEq)]
struct Placement {
    start: f64,
    size: f64,
}

fn placement(inner: Range, outer: Range) -> Placement {
    let whole = outer.size() as f64;
    Placement { start: inner.lo().abs_diff(outer.lo()) as f64 / whole, size: inner.size() as f64 / whole }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The range that the search began with.
    pub whole: Range,
    /// What was possible before the last answer.
    pub previous: Range,
    /// What is possible now.
    pub range: Range,
    #[prop_or_default]
    pub guess: Option<i64>,
}

/// The range first shrinks within the previous one, and then the view zooms in on it. A thin bar above shows where
/// that is in the whole.
#[component]
pub fn NumberLine(&Props { whole, previous, range, guess }: &Props) -> Html {
    let in_whole = placement(range, whole);
    let in_previous = placement(range, previous);
    let style = format!(
        "--whole-at:{:.4};--whole-size:{:.4};--from-at:{:.4};--from-size:{:.4}",
        in_whole.start, in_whole.size, in_previous.start, in_previous.size
    );
    let digits = range.lo().to_string().len().max(range.hi().to_string().len());
    let has_cells = range.size() <= MOST_CELLS && range.size() as usize * digits <= MOST_CELL_DIGITS;
    let ends = |range: Range| {
        html! { <div class="ends"><Digits of={i128::from(range.lo())} /><Digits of={i128::from(range.hi())} /></div> }
    };
    let label = format!("Still possible: {} to {}", range.lo(), range.hi());
    html! {
        <div class="number-line" role="img" aria-label={label.clone()} {style}>
            <div class="whole">{ ends(whole) }<div class="track"><div class="left" /></div></div>
            <svg class="lens" viewBox="0 0 1 1" preserveAspectRatio="none">
                <path d={format!("M{:.4} 0h{:.4}L0.94 1H0.06z", in_whole.start, in_whole.size)} />
            </svg>
            <div class="track magnified">
                for key in [label] {
                    <div {key} class={classes!("left", has_cells.then_some("cells"))}>
                        if has_cells {
                            for value in range.lo()..=range.hi() {
                                <span class={(Some(value) == guess).then_some("guess")}>{ value }</span>
                            }
                        } else {
                            { ends(range) }
                            if let Some(guess) = guess {
                                <span class={classes!("guess", (digits > 8).then_some("long"))}>{ guess }</span>
                            }
                        }
                    </div>
                }
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::{Placement, Range, placement};

    #[test]
    fn a_half_is_placed_exactly_in_the_widest_range() {
        assert_eq!(
            placement(Range::between(0, i64::MAX), Range::between(i64::MIN, i64::MAX)),
            Placement { start: 0.5, size: 0.5 }
        );
    }
}
