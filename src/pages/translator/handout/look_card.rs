//! The handout's title, type and lines.

use super::fields::{self, Assignment};
use crate::widgets::{Choice, Field, Select, Toggle};
use common_programs::model::names::NamedVariant;
use common_programs::model::translator::handout::{Blank, Paper, Settings, Sheet};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    pub sheet: Sheet,
    pub has_readings: bool,
    pub is_of_examples: bool,
    pub on_title: Callback<String>,
    pub on_set: Callback<Assignment>,
}

#[component]
pub fn LookCard(Props { settings, sheet, has_readings, is_of_examples, on_title, on_set }: &Props) -> Html {
    let toggle = |label: &'static str, name: &'static str, is_on: bool| {
        html! { <Toggle {label} {is_on} on_change={on_set.reform(move |is_on| Assignment::switching(name, is_on))} /> }
    };
    let on_title = on_title.clone();
    let on_title = Callback::from(move |title| {
        on_title.emit(title);
        Ok(())
    });
    let on_size = on_set.reform(|size: u32| Assignment::new(fields::SIZE, &size.to_string()));
    let on_paper = on_set.reform(|paper: Paper| Assignment::new(fields::PAPER, paper.name()));
    let on_blank = on_set.reform(|blank: Blank| Assignment::new(fields::BLANK, blank.name()));
    let sizes = Vec::from(fields::SIZES.map(|size| Choice::titled(size, format!("{size} pt"))));
    let papers = Choice::variants(|paper| if paper == Paper::A4 { "A4" } else { "Letter" });
    let blanks = Choice::variants(|blank| if blank == Blank::Gloss { "the glosses" } else { "the readings" });
    let list_label = if *is_of_examples { "List the abbreviations" } else { "List the new words" };
    html! {
        <div class="card look">
            <Field label="Title" value={settings.title.clone()} characters=24 on_edit={on_title} />
            <div class="row">
                <Select<u32> label="Type" choices={sizes} chosen={settings.size} on_choose={on_size} />
                <Select<Paper> label="Paper" choices={papers} chosen={settings.paper} on_choose={on_paper} />
            </div>
            <div class="row" role="group" aria-label="Lines">
                if *has_readings {
                    if settings.shows_readings { { toggle("Text", fields::TEXT, settings.shows_text) } }
                    { toggle("Readings", fields::READINGS, settings.shows_readings) }
                }
                { toggle("Glosses", fields::GLOSSES, settings.shows_glosses) }
                if *is_of_examples || sheet.may_list_words() {
                    { toggle(list_label, fields::LIST, settings.has_list) }
                }
                if *has_readings && settings.shows_readings && !is_of_examples {
                    { toggle("Known words keep their reading", fields::KNOWN_READINGS, settings.reads_known_words) }
                }
            </div>
            if *sheet != Sheet::Handout && (*has_readings || settings.blank != Blank::Gloss) {
                <Select<Blank> label="Blanks for" choices={blanks} chosen={settings.blank} on_choose={on_blank} />
            }
        </div>
    }
}
