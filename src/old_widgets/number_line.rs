use common_programs::model::guessing::Range;
use yew::prelude::*;

/// Up to this many values are written out, each in its own cell.
const MOST_CELLS: u128 = 13;
const MOST_CELL_CHARACTERS: usize = 40;

/// Where `inner` starts in `outer`, and how much of it it takes, as shares.
fn placement(inner: Range, outer: Range) -> (f64, f64) {
    let size = outer.size() as f64;
    (inner.lo().abs_diff(outer.lo()) as f64 / size, inner.size() as f64 / size)
}

/// What is still possible, magnified. It first shrinks within the `previous` range, and then the view zooms in on it.
/// A thin bar above shows where that is in the `whole`.
pub fn number_line(whole: Range, previous: Range, range: Range, guess: Option<i64>) -> Html {
    let ((whole_at, whole_size), (from_at, from_size)) = (placement(range, whole), placement(range, previous));
    let style = format!(
        "--whole-at:{whole_at:.4};--whole-size:{whole_size:.4};--from-at:{from_at:.4};--from-size:{from_size:.4}"
    );
    let digits = range.lo().to_string().len().max(range.hi().to_string().len());
    let has_cells = range.size() <= MOST_CELLS && range.size() as usize * (digits + 1) <= MOST_CELL_CHARACTERS;
    let ends = |range: Range| html! { <div class="ends"><span>{ range.lo() }</span><span>{ range.hi() }</span></div> };
    let label = format!("Still possible: {} to {}", range.lo(), range.hi());
    html! {
        <div class="number-line" role="img" aria-label={label.clone()} {style}>
            <div class="whole">{ ends(whole) }<div class="track"><div class="left" /></div></div>
            <svg class="lens" viewBox="0 0 1 1" preserveAspectRatio="none">
                <path d={format!("M{whole_at:.4} 0h{whole_size:.4}L0.94 1H0.06z")} />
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
    use super::*;

    #[test]
    fn a_half_is_placed_exactly_in_the_widest_range() {
        assert_eq!(placement(Range::between(0, i64::MAX), Range::between(i64::MIN, i64::MAX)), (0.5, 0.5));
    }
}
