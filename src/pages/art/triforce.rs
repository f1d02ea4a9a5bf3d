//! The triforce's settings, and its lesson.

use super::state::{Exhibit, State};
use crate::old_widgets::*;
use common_programs::model::art::{MAX_SIZE, Row, Triforce};
use yew::prelude::*;

fn current_row(state: &State) -> Option<Row> {
    state.triforce.rows().nth(state.lesson.step.checked_sub(1)?).filter(|_| state.exhibit == Exhibit::Triforce)
}

/// The rows so far, with their spaces as dots, over a faint copy of the whole.
pub fn lesson_rows(state: &State) -> Option<Html> {
    let dotted = |row: Row| row.to_string().replace(' ', "·") + "\n";
    let current = dotted(current_row(state)?);
    let earlier: String = state.triforce.rows().take(state.lesson.step - 1).map(dotted).collect();
    Some(html! { <pre class="overlay" data-testid="lesson">{ earlier }<mark>{ current }</mark></pre> })
}

pub fn side(store: &Store<State>) -> Html {
    let state = store.get();
    let size = state.triforce.size();
    html! {
        <>
            {
                field(
                    "Size",
                    &size,
                    4,
                    store.on(|state, text: String| text.parse().map(|triforce| state.resize(triforce))),
                )
            }
            {
                slider(
                    "Height",
                    (1, MAX_SIZE as i64),
                    size as i64,
                    store.on(|state, size: i64| {
                        if let Ok(triforce) = Triforce::new(size as usize) {
                            state.resize(triforce)
                        }
                    }),
                )
            }
            { current_row(&state).map_or_else(|| decorations(store), |row| counts(size, row)) }
        </>
    }
}

fn counts(size: usize, row: Row) -> Html {
    let (half, indent) = if row.gap.is_some() { ("Upper", "i") } else { ("Lower", "size + i") };
    let counts = [
        ("spaces", indent, Some(row.spaces)),
        ("hashes", "2(size − i) − 1", Some(row.hashes)),
        ("gap", "2i + 1", row.gap),
    ];
    let rows = counts
        .into_iter()
        .filter_map(|(name, formula, count)| Some(vec![name.into(), formula.into(), html! { <b>{ count? }</b> }]));
    html! {
        <div class="flow" data-testid="counts">
            <p role="status">{ format!("{half} loop: i = {}, size = {size}", row.i) }</p>
            { table("The row’s counts", &["Print", "Formula", "Now"], rows.collect()) }
        </div>
    }
}

fn decorations(store: &Store<State>) -> Html {
    let state = store.get();
    let (decoration, most_levels) = (&state.decoration, state.triforce.most_levels());
    html! {
        <>
            {
                slider(
                    "Levels",
                    (1, most_levels.into()),
                    decoration.levels.min(most_levels).into(),
                    store.on(|state, levels: i64| state.decoration.levels = levels as u32),
                )
            }
            {
                field(
                    "Fill",
                    &decoration.fill,
                    12,
                    store.on(|state, text: String| text.parse().map(|fill| state.decoration.fill = fill)),
                )
            }
            <div class="row">
                { toggle("Upright", decoration.upright, store.on(|state, is_on| state.decoration.upright = is_on)) }
                { toggle("Outline", decoration.outline, store.on(|state, is_on| state.decoration.outline = is_on)) }
            </div>
            { note("Press Play or step to draw it row by row.") }
        </>
    }
}
