//! The handout's title, type and lines.

use crate::widgets::{Choice, Field, Select, Toggle};
use translator::handout::{Blank, Look, Paper, SIZES, Settings, Sheet};
use yew::prelude::*;

/// It is made to the document as that is at the press, since presses may come faster than the page is drawn.
pub type Adjustment = Box<dyn FnOnce(&mut Look)>;

fn setting<Value: 'static>(on_set: &Callback<Adjustment>, set: fn(&mut Look, Value)) -> Callback<Value> {
    on_set.reform(move |value| Box::new(move |look| set(look, value)))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    pub sheet: Sheet,
    pub has_readings: bool,
    pub is_of_examples: bool,
    pub on_title: Callback<String>,
    pub on_set: Callback<Adjustment>,
}

#[component]
pub fn LookCard(Props { settings, sheet, has_readings, is_of_examples, on_title, on_set }: &Props) -> Html {
    let toggle = |label: &'static str, is_on: bool, set: fn(&mut Look, bool)| {
        html! { <Toggle {label} {is_on} on_change={setting(on_set, set)} /> }
    };
    let on_title = on_title.clone();
    let on_title = Callback::from(move |title| {
        on_title.emit(title);
        Ok(())
    });
    let on_size = setting(on_set, |look, size| look.size = Some(size));
    let on_paper = setting(on_set, |look, paper| look.paper = Some(paper));
    let on_blank = setting(on_set, |look, blank| look.blank = Some(blank));
    let sizes = Vec::from(SIZES.map(|size| Choice::titled(size, format!("{size} pt"))));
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
                    if settings.shows_readings {
                        { toggle("Text", settings.shows_text, |look, is_on| look.shows_text = is_on) }
                    }
                    { toggle("Readings", settings.shows_readings, |look, is_on| look.shows_readings = is_on) }
                    if settings.shows_readings && settings.shows_text {
                        { toggle("Above the words", settings.has_readings_above, |look, is_on| look.has_readings_above = is_on) }
                    }
                }
                { toggle("Glosses", settings.shows_glosses, |look, is_on| look.shows_glosses = is_on) }
                if settings.shows_glosses && !is_of_examples {
                    { toggle("Only the first time", settings.glosses_once, |look, is_on| look.glosses_once = is_on) }
                }
                { toggle("Page numbers", settings.numbers_pages, |look, is_on| look.numbers_pages = is_on) }
                if *is_of_examples || sheet.may_list_words() {
                    { toggle(list_label, settings.has_list, |look, is_on| look.has_list = is_on) }
                }
                if *has_readings && settings.shows_readings && !is_of_examples {
                    { toggle("Known words keep their reading", settings.reads_known_words, |look, is_on| look.reads_known_words = is_on) }
                }
            </div>
            if *sheet != Sheet::Handout && (*has_readings || settings.blank != Blank::Gloss) {
                <Select<Blank> label="Blanks for" choices={blanks} chosen={settings.blank} on_choose={on_blank} />
            }
        </div>
    }
}
