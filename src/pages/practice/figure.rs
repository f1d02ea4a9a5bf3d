//! Draws a question's figures. They are made of text, so a screen reader can read them and a printer keeps them.

use crate::widgets::Sprite;
use base::text::{counted, grouped};
use exercises::clock::Marble;
use exercises::crime::Clue;
use exercises::guessing::{Answer, Range};
use teaching::practice::{Entry, Figure, Rail, choice_letter};
use yew::prelude::*;

const TINTS: Marble = 6;

pub fn draw(figure: &Figure) -> Html {
    match figure {
        Figure::Rails(rails) => list("rails", rails.iter().map(rail).collect()),
        Figure::Places(marbles) => {
            list("numbered", (1..).zip(marbles).map(|(number, &at)| place(number, at)).collect())
        }
        Figure::Clues(clues) => list("clue-cards", (1..).zip(clues).map(|(number, &one)| clue(number, one)).collect()),
        Figure::Glossary(entries) => list("entries", entries.iter().map(entry).collect()),
        Figure::Columns(columns) => list("text-columns", columns.iter().map(column).collect()),
        Figure::Dialogue(turns) => list("turns", turns.iter().map(|&(guess, answer)| turn(guess, answer)).collect()),
        Figure::Narrowing(ranges) => list("narrowing", ranges.iter().map(|&range| bar(range, ranges[0])).collect()),
        Figure::Code(code) => html! { <pre class="program-text">{ code }</pre> },
        Figure::Picture(text) => picture(text),
        Figure::PictureChoices(texts) => choices("choices pictures", texts.iter().map(|text| picture(text)).collect()),
        Figure::Choices(texts) => choices("choices", texts.iter().map(|&text| text.into()).collect()),
    }
}

fn list(class: &'static str, items: Vec<Html>) -> Html {
    html! { <ol {class}>for item in items { <li>{ item }</li> }</ol> }
}

/// The space keeps neighbours apart when the text is read out or copied.
fn span(class: impl Into<AttrValue>, text: String) -> Html {
    html! { <span class={class.into()}>{ text + " " }</span> }
}

fn marble(marble: Marble) -> Html {
    span(format!("ball tint-{}", marble % TINTS), marble.to_string())
}

fn rail(rail: &Rail) -> Html {
    html! {
        <>
            { span("name", rail.label.clone()) }
            <div class="rail-bed">
                { for rail.marbles.iter().copied().map(marble) }
                for _ in 0..rail.room { <span class="ball" role="img" aria-label="empty place" /> }
            </div>
        </>
    }
}

fn place(number: usize, holder: Marble) -> Html {
    let for_ears = |text: &str| span("visually-hidden", text.into());
    Html::from_iter([for_ears("Place"), span("note", number.to_string()), for_ears("holds"), marble(holder)])
}

fn clue(number: usize, clue: Clue) -> Html {
    html! {
        <>
            <div class="faces">
                for suspect in clue.trio.suspects() {
                    <div>
                        <Sprite class="portrait" id={format!("suspect-{}", suspect.letter())} />
                        { span("name", suspect.name().into()) }
                    </div>
                }
            </div>
            { span("note", format!("Clue {number}:")) }
            { span("count", format!("{} of these", clue.count)) }
        </>
    }
}

fn entry(entry: &Entry) -> Html {
    Html::from_iter([span("head", entry.head.clone()), span("english", entry.senses.join(", "))])
}

fn column(column: &Entry) -> Html {
    let english = column.senses.first().map(|sense| span("english", sense.clone()));
    Html::from_iter([span("head", column.head.clone()), english.unwrap_or_default()])
}

fn turn(guess: i64, answer: Answer) -> Html {
    Html::from_iter([span("asks", format!("Is it {guess}?")), span("replies", answer.words().into())])
}

fn bar(range: Range, whole: Range) -> Html {
    let percent = |count: u64| 100 * count / whole.size() as u64;
    let style =
        format!("margin-left:{}%;width:{}%", percent(range.lo().abs_diff(whole.lo())), percent(range.size() as u64));
    html! { <>{ span("lo", grouped(range.lo())) }<div><i {style} /></div>{ span("hi", grouped(range.hi())) }</> }
}

/// Spaces are drawn as dots, so that they can be counted.
fn picture(text: &str) -> Html {
    let label = text.lines().map(row_in_words).collect::<Vec<_>>().join("; ");
    html! { <pre class="hashes" role="img" aria-label={label}>{ text.replace(' ', "·") }</pre> }
}

fn row_in_words(row: &str) -> String {
    let runs = row.as_bytes().chunk_by(|one, next| one == next);
    let words: Vec<String> =
        runs.map(|run| counted(run.len() as u64, if run[0] == b'#' { "hash" } else { "space" })).collect();
    words.join(", ")
}

fn choices(class: &'static str, items: Vec<Html>) -> Html {
    html! {
        <ol {class}>
            for (index, item) in items.into_iter().enumerate() {
                <li data-choice={index.to_string()}>{ span("letter", choice_letter(index).into()) }{ item }</li>
            }
        </ol>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_row_is_read_out_by_its_counts() {
        assert_eq!(super::row_in_words(" ###   #"), "1 space, 3 hashes, 3 spaces, 1 hash");
    }
}
