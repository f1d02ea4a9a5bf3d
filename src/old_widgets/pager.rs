use super::{Button, field};
use common_programs::model::text::{grouped, whole_number};
use yew::prelude::*;

/// Turns to the previous, the next or a numbered one of `count` things. `index` is from 0. One thing needs no pager.
pub fn pager(noun: &'static str, index: usize, count: usize, on_turn: Callback<usize>) -> Html {
    let (previous, next) = (on_turn.reform(move |()| index.saturating_sub(1)), on_turn.reform(move |()| index + 1));
    let on_edit = Callback::from(move |typed: String| {
        whole_number(&typed, noun, 1..=count as i64).map(|number| on_turn.emit(number as usize - 1))
    });
    let label = |which: &str| format!("{which} {}", noun.to_ascii_lowercase());
    html! {
        if count > 1 {
            <div class="row pager">
                { field(noun, &(index + 1), count.ilog10() as usize + 1, on_edit) }
                <span>{ format!("of {}", grouped(count)) }</span>
                { Button::new(&label("Previous")).icon_only("left").enabled(index > 0).on(previous) }
                { Button::new(&label("Next")).icon_only("right").enabled(index + 1 < count).on(next) }
            </div>
        }
    }
}
