//! The translator's page while it shows a handout.

use super::known_card::KnownCard;
use super::look_card::{Adjustment, LookCard};
use super::preview::Preview;
use super::printed::Printed;
use super::view::View;
use crate::browser::output;
use crate::pages::translator::examples::are_read_as_examples;
use crate::pages::translator::exports::Inputs;
use crate::pages::translator::shown::Shown;
use crate::pages::translator::storage::keeper;
use crate::widgets::{Alert, Button, Choice, DownloadButton, Note, Page, PageInfo, Tabs, one_part};
use base::shared::Shared;
use translator::Translation;
use translator::examples::{Example, Examples};
use translator::handout::{Handout, KnownWords, Settings, Sheet};
use translator::library::history::{Field, Joining};
use translator::library::whole::WholeDocument;
use yew::prelude::*;

/// All its pages are laid out at one go, which takes seconds beyond this.
const MAX_TEXT_BYTES: usize = 50 * 1024;
const TOO_LONG: &str = "A handout is made of up to 50 KB of text. Put a part of this text into a new document, or print \
                        all of it from “More exports”.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub info: &'static PageInfo,
    pub problems: Vec<String>,
    /// Undo, Redo and the state of saving.
    pub history: Html,
    /// What has just happened to the document.
    pub remarks: Html,
    pub more: Html,
    pub work: WholeDocument,
    pub shown: Shown,
    pub inputs: Inputs,
    pub sheet: Sheet,
    pub on_view: Callback<View>,
}

enum Contents {
    Words(Shared<Handout>),
    Examples(Examples),
    TooLong,
}

impl Contents {
    fn of(work: &WholeDocument, translation: &Translation, listed: &KnownWords) -> Self {
        if are_read_as_examples(work) {
            Self::Examples(Examples::read(translation, true))
        } else if work.text.len() <= MAX_TEXT_BYTES {
            Self::Words(Shared::new(Handout::new(translation, &work.document.handout.known_words(listed))))
        } else {
            Self::TooLong
        }
    }

    fn html(&self, settings: &Settings, sheet: Sheet) -> Option<String> {
        match self {
            Self::Words(handout) => Some(handout.html(settings, sheet)),
            Self::Examples(examples) => Some(examples.handout(settings, sheet)),
            Self::TooLong => None,
        }
    }

    fn has_readings(&self) -> bool {
        match self {
            Self::Words(handout) => handout.terms().iter().any(|term| !term.reading.is_empty()),
            Self::Examples(examples) => examples.list.iter().any(Example::has_readings),
            Self::TooLong => false,
        }
    }

    fn words(&self) -> Option<Shared<Handout>> {
        if let Self::Words(handout) = self { Some(handout.clone()) } else { None }
    }
}

#[component]
pub fn HandoutPage(props: &Props) -> Html {
    let Props { info, problems, history, remarks, more, work, shown, inputs, sheet, on_view } = props;
    let list = AttrValue::from(work.document.handout.known_list.clone());
    let settings = work.document.handout.settings(work.document.heading());
    let listed = use_memo((list.clone(), shown.clone()), |(list, shown)| KnownWords::read(list, &shown.0));
    let sources = (work.document.handout.clone(), are_read_as_examples(work), shown.clone());
    let contents = use_memo(sources, |_| Contents::of(work, &shown.0, &listed));
    let html = use_memo((Shared(contents.clone()), settings.clone(), *sheet), |(contents, settings, sheet)| {
        contents.html(settings, *sheet).map(|html| Shared::from(html.as_str()))
    });

    let on_title = keeper::on(|session, title: String| session.rename(&title));
    let on_set =
        keeper::on(|session, adjust: Adjustment| session.set(Joining::Alone, |document| adjust(&mut document.handout)));
    let on_list = keeper::on(|session, list: Shared<str>| {
        session.set(Joining::Typing(Field::KnownWords), |document| document.handout.known_list = list.to_string());
    });
    let on_word = on_set.reform(move |word: String| {
        let listed = listed.clone();
        Box::new(move |look| look.click(&word, &listed))
    });

    let (is_ready, is_loading) = (*inputs == Inputs::Ready, *inputs == Inputs::Coming);
    let choices = Choice::variants(sheet_title);
    let tabs =
        html! { <Tabs<Sheet> label="Sheet" {choices} chosen={*sheet} on_choose={on_view.reform(View::Sheet)} /> };
    let controls = html! {
        <>
            { View::Sheet(*sheet).switch(on_view) }
            { outputs(Option::clone(&html).filter(|_| is_ready), contents.words(), *sheet) }
            { history.clone() }
        </>
    };
    let (has_readings, is_of_examples) = (contents.has_readings(), are_read_as_examples(work));
    html! {
        <Page info={*info} problems={problems.clone()} {tabs} {controls} more={more.clone()}>
            <div class="stage handout-stage">
                if let Some(html) = &*html {
                    <Preview {html} paper={settings.paper} is_busy={is_loading} on_word={&on_word} />
                    <Printed {html} page_rule={settings.page_rule()} />
                } else {
                    <div class="card"><Alert text={TOO_LONG} /></div>
                }
                <div class="side desk">
                    { remarks.clone() }
                    if is_loading { <Note text="Loading the word lists…" /> }
                    <LookCard {settings} sheet={*sheet} {has_readings} {is_of_examples} {on_title} {on_set} />
                    if let Some(handout) = contents.words() {
                        <KnownCard {list} {handout} {is_loading} {on_list} {on_word} />
                    }
                </div>
            </div>
        </Page>
    }
}

fn file_name(sheet: Sheet) -> &'static str {
    match sheet {
        Sheet::Worksheet => "worksheet.html",
        Sheet::Key => "answer-key.html",
        Sheet::Handout => "handout.html",
    }
}

fn sheet_title(sheet: Sheet) -> &'static str {
    match sheet {
        Sheet::Worksheet => "Worksheet",
        Sheet::Key => "Answer key",
        Sheet::Handout => "Handout",
    }
}

fn outputs(html: Option<Shared<str>>, handout: Option<Shared<Handout>>, sheet: Sheet) -> Html {
    let disabled = html.is_none();
    let html = html.unwrap_or_else(|| "".into());
    let printed = html.clone();
    let on_print = move |()| output::print(&printed);
    let page = move |()| one_part(html.to_string());
    let cards = handout.map(|handout| Callback::from(move |()| one_part(handout.anki())));
    html! {
        <>
            <Button label="Print" icon="print" class="primary" test_id="print-handout" {disabled} on_press={on_print} />
            <DownloadButton
                label="Web page"
                test_id="download-handout"
                file_name={file_name(sheet)}
                parts={page}
                {disabled}
            />
            if let Some(parts) = cards {
                <DownloadButton label="Anki" test_id="download-anki" file_name="new-words.txt" {parts} {disabled} />
            }
        </>
    }
}
