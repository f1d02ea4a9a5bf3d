//! The settings of the exercise's own text file, which few readers need.

use super::storage::keeper;
use crate::widgets::{Field, Keyboard, Note, Toggle};
use base::text::whole_number;
use translator::SenseOrder;
use translator::library::document::{Document, MAX_WIDTH};
use translator::library::history::Field as Typed;
use yew::prelude::*;

/// Hardly an entry has so many senses.
const UNLIKELY_SENSE: usize = 21;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub document: Document,
}

#[component]
pub fn SettingsCard(Props { document }: &Props) -> Html {
    let on_order = keeper::on(|session, typed: String| {
        typed.parse::<SenseOrder>().map(|order| session.set_view(Typed::Order, |view| view.order = Some(order.clone())))
    });
    let on_width = keeper::on(|session, typed: String| {
        whole_number(&typed, "The width", 0..=MAX_WIDTH)
            .map(|width| session.set_view(Typed::Width, |view| view.width = Some(width as usize)))
    });
    let on_reading = keeper::on(|session, is_on: bool| {
        session.set_view(Typed::Reading, |view| view.reading = is_on.then_some(true))
    });
    let order = document.order();
    html! {
        <section class="card flow" aria-label="Senses and the text file">
            <h2>{ "Senses and the text file" }</h2>
            <div class="row">
                <Field label="Sense order" value={order.to_string()} characters=7 on_edit={on_order} />
                <Field
                    label="Width"
                    value={document.width().to_string()}
                    characters=4
                    keyboard={Keyboard::Digits}
                    on_edit={on_width}
                />
                <Toggle
                    label="Put the reading line into the text file"
                    is_on={document.has_reading_in_text_file()}
                    on_change={on_reading}
                />
            </div>
            if let Some(number) = order.0.iter().find(|&&number| number >= UNLIKELY_SENSE) {
                <Note
                    text={format!("{number} is one number. For several senses, put commas between them, as in 3, 2, 1.")}
                />
            }
        </section>
    }
}
