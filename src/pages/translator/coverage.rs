//! How much of the text is glossed, and the words that are not.

use super::glossed::corrector::{Corrector, NewEntry};
use super::glossed::guesses::{GuessedForm, Guesses};
use super::glossed::line::clipped;
use super::resting::use_has_rested;
use super::shown::Shown;
use crate::browser::dom;
use crate::hooks::job::{Job, use_optional_job};
use crate::hooks::latest::use_last_some;
use crate::widgets::{Disclosure, Entry, MAX_WHOLE_BYTES, Note, ProgressBar};

use base::shared::Shared;
use base::text::{counted, grouped};

use std::rc::Rc;
use translator::Coverage;
use yew::prelude::*;

const MOST_UNKNOWN: usize = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub corrector: Corrector,
    /// Until the glossary is loaded, a count would be wasted.
    pub is_ready: bool,
    /// A count that began now would take half the time from the file that the user is waiting for.
    pub is_exporting: bool,
    pub is_hidden: bool,
}

#[derive(Default)]
struct Count {
    known: u64,
    from_dictionary: u64,
    words: u64,
    distinct_unknown: usize,
    commonest_unknown: Vec<(Rc<str>, u64)>,
    guesses: Vec<GuessedForm>,
}

impl Count {
    fn of(coverage: &Coverage) -> Rc<Self> {
        let commonest = coverage.commonest_unknown(MOST_UNKNOWN).into_iter();
        Rc::new(Self {
            known: coverage.known_words(),
            from_dictionary: coverage.dictionary_words(),
            words: coverage.words(),
            distinct_unknown: coverage.distinct_unknown(),
            commonest_unknown: commonest.map(|(word, times)| (word.into(), times)).collect(),
            guesses: coverage.guesses().map(|(word, head)| GuessedForm { word: word.into(), head }).collect(),
        })
    }
}

#[component]
pub fn CoverageCard(props: &Props) -> Html {
    let Props { corrector, is_ready, is_exporting, is_hidden } = props;
    let (Shown(translation), on_add) = (&corrector.shown, corrector.on(Corrector::add_entry));
    let lists = (Shared(translation.glossary.clone()), translation.dictionary.clone().map(Shared));
    let inputs = (Shared(translation.text.clone()), lists, translation.choices.boundaries.clone(), *is_ready);
    let is_due = use_has_rested(inputs.clone(), *is_exporting) || translation.text.len() <= MAX_WHOLE_BYTES;
    let job = use_optional_job((inputs, is_due), |_| (*is_ready && is_due).then(|| Coverage::new(translation.clone())));
    let finished = job.clone().filter(Job::is_done);
    let fresh = use_memo(finished.clone(), |job| job.as_ref().map(|job| Count::of(&job.work())));
    // The last finished count stays while the next one runs, so that the list holds still under the user's typing.
    let count = use_last_some(Option::clone(&fresh)).unwrap_or_default();
    let is_busy = finished.is_none() && job.as_ref().is_none_or(Job::is_running);

    let has_added = use_mut_ref(|| false);
    let added = has_added.clone();
    use_effect_with(finished, move |finished| {
        if finished.is_some() && added.take() {
            dom::focus(".unknown-words input");
        }
    });
    let row = |(word, times): &(Rc<str>, u64)| {
        let (head, on_add, has_added) = (word.clone(), on_add.clone(), has_added.clone());
        let add = move |sense| {
            on_add.emit(NewEntry { head: head.to_string(), sense }).map(|()| *has_added.borrow_mut() = true)
        };
        html! {
            <li key={word.clone()}>
                <bdi>{ clipped(word) }</bdi>
                <span>{ format!("×{}", grouped(times)) }</span>
                <Entry label={format!("English for {}", clipped(word))} hint="English" action="Add" on_enter={add} />
            </li>
        }
    };
    let percent = (100 * count.known).checked_div(count.words).unwrap_or(0);
    let advice = match count.distinct_unknown {
        0 => "Click a word to choose its sense.".into(),
        distinct => format!("{}, commonest first:", counted(distinct as u64, "unknown word")),
    };
    html! {
        <div class="card flow grow coverage" hidden={*is_hidden}>
            <p data-testid="coverage" aria-busy={is_busy.to_string()}>
                if is_busy && count.words == 0 {
                    { if *is_ready { "Counting…" } else { "Loading the word lists…" } }
                } else {
                    <b>{ format!("{percent}%") }</b>
                    { format!(" of {} glossed", counted(count.words, "word")) }
                }
            </p>
            <meter max="100" value={percent.to_string()} aria-label="Coverage" />
            if count.from_dictionary > 0 {
                <p class="sources" data-testid="sources">
                    <span class="from-glossary">
                        { format!("{} from the glossary", grouped(count.known - count.from_dictionary)) }
                    </span>
                    <span class="from-dictionary">
                        { format!("{} from the dictionary", grouped(count.from_dictionary)) }
                    </span>
                </p>
            }
            if count.words > 0 && count.known == 0 && translation.glossary.entries() > 0 {
                <Note
                    text="No word of the text is in this list. Check its table below, and the Encoding menu if its letters look wrong."
                />
            }
            <ProgressBar label="Counting" progress={job.and_then(|job| job.progress())} />
            if !count.guesses.is_empty() {
                <Disclosure summary="Check the guessed forms">
                    <Guesses guesses={count.guesses.clone()} {corrector} />
                </Disclosure>
            }
            <Note
                text={advice}
            />
            <ul class="unknown-words" data-testid="unknown-words">{ for count.commonest_unknown.iter().map(row) }</ul>
        </div>
    }
}
