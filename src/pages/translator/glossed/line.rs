//! One line of the text, as pairs that wrap together.

use translator::{Break, Column, Kind, Source, Translation};
use yew::prelude::*;

/// A file with no spaces could be one word of many megabytes.
const MOST_SHOWN_CHARACTERS: usize = 200;

#[derive(PartialEq)]
struct Pair {
    /// From the start of the line, so that an edit higher up leaves this line unchanged.
    offset: usize,
    original: AttrValue,
    reading: Option<AttrValue>,
    gloss: AttrValue,
    /// The entry that it is guessed to be a form of.
    guessed_head: Option<AttrValue>,
    class: &'static str,
    is_selected: bool,
}

pub fn clipped(text: &str) -> AttrValue {
    text.char_indices()
        .nth(MOST_SHOWN_CHARACTERS)
        .map_or_else(|| AttrValue::Rc(text.into()), |(end, _)| format!("{}…", &text[..end]).into())
}

/// The lines of one block.
pub fn lines(translation: &Translation, block: usize, selected: Option<usize>) -> Vec<Html> {
    let columns: Vec<Column> = translation.block(block).collect();
    let line = |columns: &[Column]| {
        let start = columns[0].span.start;
        let pair = |column: &Column| Pair {
            offset: column.words.start - start,
            original: clipped(&translation.original(column)),
            reading: translation.reading(column).as_deref().map(clipped),
            gloss: clipped(&translation.gloss(column)),
            guessed_head: (translation.source(column) == Some(Source::Guess))
                .then(|| clipped(&translation.head(column))),
            class: match column.kind {
                Kind::Unknown => "pair unknown",
                Kind::Known if translation.source(column) == Some(Source::Dictionary) => "pair known from-dictionary",
                Kind::Known => "pair known",
                Kind::Number | Kind::Punctuation => "pair",
            },
            is_selected: selected.is_some_and(|place| column.words.contains(&place)),
        };
        let class = if columns[0].after == Break::Paragraph && start > 0 { "line paragraph" } else { "line" };
        html! {
            <div {class} dir="auto" data-start={start.to_string()}>
                <Line pairs={columns.iter().map(pair).collect::<Vec<_>>()} />
            </div>
        }
    };
    columns.chunk_by(|_, next| next.after == Break::None).map(line).collect()
}

#[derive(PartialEq, Properties)]
struct LineProps {
    pairs: Vec<Pair>,
}

#[component]
fn Line(props: &LineProps) -> Html {
    // The glosses of a line stay level, whichever of its words have readings.
    let has_readings = props.pairs.iter().any(|pair| pair.reading.is_some());
    html! {
        for pair in &props.pairs {
            <div
                class={pair.class}
                data-offset={pair.offset.to_string()}
                data-guess={pair.guessed_head.clone()}
                aria-current={pair.is_selected.then_some("true")}
            >
                <span>{ &pair.original }</span>
                if has_readings { <small>{ pair.reading.clone() }</small> }
                <bdi>{ &pair.gloss }</bdi>
            </div>
        }
    }
}
