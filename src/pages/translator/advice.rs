//! What the page proposes and what it has assumed, above the glossed text.

use super::dictionary::card::choose_cedict;
use super::examples::read_as_examples;
use super::exports::Inputs;
use super::resting::use_has_rested;
use super::shown::Shown;
use super::storage::keeper;
use crate::browser::dom;
use crate::hooks::job::{Job, use_optional_job};
use crate::hooks::store::use_store;
use crate::widgets::Button;
use base::shared::Shared;
use translator::examples::look_like_examples;
use translator::library::whole::WholeDocument;
use translator::{Options, SenseOrder, Suggestion, Suggestions};
use yew::prelude::*;

/// With more than this in the text and the glossary, the search waits for a pause in the typing.
const QUICK_BYTES: usize = 4 * 1024;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Shown,
    pub work: WholeDocument,
    pub inputs: Inputs,
    pub is_exporting: bool,
    pub offers_cedict: bool,
}

/// `None` until the search has ended, so that the first suggestion is the best from the start.
#[hook]
fn use_suggestions(props: &Props) -> Option<Vec<Suggestion>> {
    let Props { shown: Shown(translation), work, .. } = props;
    let inputs = (work.text.clone(), Shared(translation.glossary.clone()), props.inputs == Inputs::Ready);
    let is_due =
        use_has_rested(inputs.clone(), props.is_exporting) || work.text.len() + work.glossary.len() <= QUICK_BYTES;
    let job = use_optional_job((inputs, is_due), |((text, glossary, is_ready), is_due)| {
        (*is_ready && *is_due).then(|| Suggestions::new(text, glossary, &work.document.options))
    });
    job.filter(Job::is_done).map(|job| job.work().found().to_vec())
}

fn set_options(options: &Options) -> Callback<()> {
    let options = options.clone();
    keeper::on(move |session, ()| session.set_options(&options))
}

fn proposal(label: impl Into<AttrValue>, on_press: impl Into<Callback<()>>) -> Html {
    html! { <Button label={label.into()} icon="bulb" test_id="suggestion" on_press={on_press.into()} /> }
}

#[component]
pub fn Advice(props: &Props) -> Html {
    let Props { shown: Shown(translation), work, .. } = props;
    let suggestions = use_suggestions(props);
    let has_examples = *use_memo(work.text.clone(), |text| look_like_examples(text));
    let declined_in = use_store(|| None);
    let other_ways = |is_better: bool| {
        let fitting = suggestions.iter().flatten().filter(move |way| way.is_better == is_better);
        fitting.map(|way| proposal(way.label.clone(), set_options(&way.options)))
    };
    let mut proposals: Vec<Html> = other_ways(true).collect();
    if suggestions.is_some()
        && props.offers_cedict
        && !work.has_sample_text()
        && work.document.view.dictionary.is_none()
    {
        proposals.push(proposal("Gloss the rest from the Chinese dictionary", |()| choose_cedict(true)));
    }
    if suggestions.is_some() && has_examples && !work.document.has_examples() {
        proposals.insert(0, proposal("Read this as linguists’ examples", |()| read_as_examples(true)));
    }
    let (layout, glossary) = (translation.glossary.layout(), work.glossary.clone());
    let is_declined = declined_in.get().as_ref() == Some(&glossary);
    let decline = declined_in.on(move |declined_in, ()| *declined_in = Some(glossary.clone()));
    let to_table =
        html! { <Button label="Show the table" class="quiet" on_press={|()| dom::focus(".glossary-layout")} /> };
    let order = work.document.order();
    html! {
        <div class="advice" role="status" data-testid="advice" aria-busy={suggestions.is_none().to_string()}>
            if !proposals.is_empty() && !is_declined {
                <div>{ for proposals }<Button label="Not now" class="quiet" on_press={decline} /></div>
            }
            if let Some(guess) = &layout.guess {
                <div data-testid="guess">
                    <p>{ &guess.description }</p>
                    <Button label="That is right" on_press={set_options(&guess.confirmed)} />
                    { for other_ways(false) }
                    { to_table }
                </div>
            }
            if translation.is_of_subtitles() {
                <div><p>{ "These are subtitles, so their numbers, times and tags are left out." }</p></div>
            }
            if order != SenseOrder::default() {
                <div><p>{ format!("The sense order is {order}.") }</p></div>
            }
        </div>
    }
}
