//! The picked word, with all its senses.

use super::boundaries::{Correction, SplitOrJoin};
use super::line::clipped;
use crate::browser::dom;
use crate::browser::tasks::soon;
use crate::pages::translator::shown::Shown;
use crate::widgets::{Button, Entry, Note};
use base::InputError;
use translator::{Column, Senses};
use yew::prelude::*;

const MOST_SENSES: usize = 100;
const MARGIN_PX: f64 = 8.0;

/// What the user says of the picked word.
#[derive(Clone)]
pub enum Choosing {
    Here(String),
    Everywhere(String),
    Boundary(Correction),
    Forget,
}

/// A sense for the glossary.
pub struct NewEntry {
    pub head: String,
    pub sense: String,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Shown,
    pub column: Column,
    pub on_choose: Callback<Choosing>,
    pub on_gloss: Callback<String, Result<(), InputError>>,
    pub on_close: Callback<()>,
}

/// On a phone the card lies over the foot of the screen. This scrolls the picked word out from under it.
fn keep_word_clear() -> Option<()> {
    let card = dom::find(".word")?.get_bounding_client_rect();
    let word = dom::find(".interlinear [aria-current]")?.get_bounding_client_rect();
    let overlap = word.bottom() + MARGIN_PX - card.top();
    if overlap > 0.0 && word.left() >= card.left() {
        gloo::utils::window().scroll_by_with_x_and_y(0.0, overlap);
    }
    Some(())
}

/// A row for each sense. Where they are not all read alike, each has its reading.
fn rows(senses: &Senses, shown_above: Option<&Senses>, gloss: &str, on_choose: &Callback<Choosing>) -> Vec<Html> {
    let above: Vec<&str> = shown_above.iter().flat_map(|above| above.iter()).take(MOST_SENSES).collect();
    let listed = || senses.iter().filter(|sense| !above.contains(sense)).take(MOST_SENSES);
    let has_several_readings = listed().any(|sense| senses.reading(sense) != senses.reading(gloss));
    let say = |choosing: Choosing| on_choose.reform(move |()| choosing.clone());
    let row = |sense: &str| {
        html! {
            <li>
                <Button label={clipped(sense)} pressed={sense == gloss} on_press={say(Choosing::Here(sense.into()))} />
                if has_several_readings { <small>{ senses.reading(sense).map(clipped) }</small> }
                <Button
                    label={format!("Use “{}” everywhere", clipped(sense))}
                    icon="everywhere"
                    icon_only=true
                    class="quiet"
                    on_press={say(Choosing::Everywhere(sense.into()))}
                />
            </li>
        }
    };
    listed().map(row).collect()
}

#[component]
pub fn WordCard(Props { shown, column, on_choose, on_gloss, on_close }: &Props) -> Html {
    let Shown(translation) = shown;
    let words = &translation.text[column.words.clone()];
    let gloss = translation.gloss(column);
    use_effect_with(column.words.start, |_| soon(|| _ = keep_word_clear()));
    let senses = translation.senses(column);
    let is_of_dictionary = senses.is_some() && !column.is_in_glossary();
    let further = translation.further_senses(column);
    let further_rows = further.map(|further| rows(&further, senses.as_ref(), &gloss, on_choose)).unwrap_or_default();
    let entry_label = if is_of_dictionary {
        "Your own gloss"
    } else if senses.is_some() {
        "Another sense"
    } else {
        "Its English"
    };
    html! {
        <div class="card flow grow word" data-testid="word">
            <header>
                <h2 aria-live="polite">
                    <bdi>{ clipped(words) }</bdi>
                    if let Some(reading) = translation.reading(column) { <small>{ clipped(&reading) }</small> }
                    <span class="visually-hidden">{ ": " }{ clipped(&gloss) }</span>
                </h2>
                <Button
                    label="Forget my choices for this word"
                    icon="undo"
                    icon_only=true
                    class="quiet"
                    on_press={on_choose.reform(|()| Choosing::Forget)}
                />
                <Button label="Let the word go" icon="close" icon_only=true class="quiet" on_press={on_close} />
            </header>
            <SplitOrJoin {shown} column={column.clone()} on_correct={on_choose.reform(Choosing::Boundary)} />
            if is_of_dictionary { <Note text="From the dictionary:" /> }
            <ol>{ for senses.iter().flat_map(|senses| rows(senses, None, &gloss, on_choose)) }</ol>
            if !further_rows.is_empty() { <Note text="The dictionary also has:" /><ul>{ for further_rows }</ul> }
            for key in [column.words.start] {
                <Entry {key} label={entry_label} hint="English" action="Add" on_enter={on_gloss} />
            }
            if is_of_dictionary { <Note text="It joins the glossary, for this word in other places too." /> }
        </div>
    }
}
