//! The picked word, with all its senses.

use super::boundaries::SplitOrJoin;
use super::corrector::{Choosing, Corrector};
use super::guesses::{GuessedForm, Guesses};
use super::line::clipped;
use crate::browser::dom;
use crate::browser::tasks::soon;
use crate::pages::translator::shown::Shown;
use crate::widgets::{Button, Entry, Note};
use std::ops::Range;
use translator::{Column, Kind, OwnGloss, Senses};
use yew::prelude::*;

const MOST_SENSES: usize = 100;
const MARGIN_PX: f64 = 8.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub corrector: Corrector,
    pub column: Column,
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

/// What the user has typed for this place, and the way to have it everywhere.
fn own_row(corrector: &Corrector, column: &Column, own: OwnGloss) -> Html {
    let label = clipped(if own.gloss.is_empty() { &own.reading } else { &own.gloss });
    let spread =
        corrector.on_word(column, move |corrector, column, ()| corrector.spread(column.words.clone(), &own, |_| {}));
    html! {
        <div class="row own-gloss">
            <Note text={format!("You typed “{label}”.")} />
            <Button label="Use it everywhere" icon="everywhere" on_press={spread} />
        </div>
    }
}

fn names(corrector: &Corrector, column: &Column) -> Html {
    let Shown(translation) = &corrector.shown;
    let button = |words: Range<usize>| {
        let label = translation.text[words.clone()].to_owned();
        html! { <Button {label} on_press={corrector.on(move |corrector, ()| corrector.make_name(words.clone()))} /> }
    };
    let names = translation.possible_names(column);
    html! {
        if translation.dictionary.is_some() && !names.is_empty() {
            <div class="row names" role="group" aria-label="Make a name of" data-testid="names">
                <Note text="Make a name of" />
                { for names.into_iter().map(button) }
            </div>
        }
    }
}

#[component]
pub fn WordCard(Props { corrector, column, on_close }: &Props) -> Html {
    let (shown, Shown(translation)) = (&corrector.shown, &corrector.shown);
    let on_choose = &corrector.on_word(column, Corrector::choose);
    let words = &translation.text[column.words.clone()];
    let gloss = translation.gloss(column);
    use_effect_with(column.words.start, |_| soon(|| _ = keep_word_clear()));
    let senses = translation.senses(column);
    let is_of_dictionary = senses.is_some() && !column.is_in_glossary();
    let further = translation.further_senses(column);
    let further_rows = further.map(|further| rows(&further, senses.as_ref(), &gloss, on_choose)).unwrap_or_default();
    let entry_label = match column.kind {
        Kind::Known if is_of_dictionary || column.is_guessed() => "Your own gloss",
        Kind::Known => "Another sense",
        Kind::Unknown | Kind::Number | Kind::Punctuation => "Its English",
    };
    let may_be_form = (column.is_guessed() || column.kind == Kind::Unknown) && translation.glossary.entries() > 0;
    let guess = column.is_guessed().then(|| GuessedForm { word: words.into(), head: translation.head(column) });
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
            if let Some(guess) = guess { <Guesses guesses={vec![guess]} {corrector} /> }
            { names(corrector, column) }
            if let Some(own) = translation.own_gloss(column) { { own_row(corrector, column, own) } }
            if is_of_dictionary { <Note text="From the dictionary:" /> }
            <ol>{ for senses.iter().flat_map(|senses| rows(senses, None, &gloss, on_choose)) }</ol>
            if !further_rows.is_empty() { <Note text="The dictionary also has:" /><ul>{ for further_rows }</ul> }
            for key in [column.words.start] {
                <div {key} class="flow entries">
                    <Entry
                        label={entry_label}
                        hint="English"
                        action="Add"
                        on_enter={corrector.on_word(column, Corrector::add_gloss)}
                    />
                    if may_be_form {
                        <Entry
                            label="The listed word that it is a form of"
                            hint="A form of…"
                            action="Set"
                            on_enter={corrector.on_word(column, Corrector::name_form)}
                        />
                    }
                    <Entry
                        label="Its reading"
                        hint="Reading"
                        action="Set"
                        on_enter={corrector.on_word(column, Corrector::set_reading)}
                    />
                </div>
            }
        </div>
    }
}
