//! How much of the text is glossed, and the words that are not.

use super::glossed::line::clipped;
use super::glossed::word::NewEntry;
use super::shown::Shown;
use crate::browser::dom;
use crate::hooks::job::{Job, use_optional_job};
use crate::hooks::latest::use_last_some;
use crate::widgets::{Entry, MAX_WHOLE_BYTES, Note, ProgressBar};
use base::InputError;
use base::shared::Shared;
use base::text::{counted, grouped, is_han};
use gloo::timers::callback::Timeout;
use std::cell::Cell;
use std::rc::Rc;
use translator::Coverage;
use yew::prelude::*;

const MOST_UNKNOWN: usize = 30;
/// The count of a large text waits this long, so that it is not begun anew in the way of every key press.
const REST_MS: u32 = 500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Shown,
    /// Until the glossary is loaded, a count would be wasted.
    pub is_ready: bool,
    /// A count that began now would take half the time from the file that the user is waiting for.
    pub is_exporting: bool,
    pub is_hidden: bool,
    pub on_add: Callback<NewEntry, Result<(), InputError>>,
    /// Shown where Han characters are among the unknown words.
    pub for_chinese: Html,
}

#[derive(Default)]
struct Count {
    known: u64,
    from_dictionary: u64,
    words: u64,
    distinct_unknown: usize,
    commonest_unknown: Vec<(Rc<str>, u64)>,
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
        })
    }
}

/// Whether the inputs have been the same for a while. The while does not run as long as it `is_held`.
#[hook]
fn use_has_rested<Inputs>(inputs: Inputs, is_held: bool) -> bool
where
    Inputs: PartialEq + 'static,
{
    let redraw = use_force_update();
    let is_over = Shared(use_memo(inputs, |_| Cell::new(false)));
    use_effect_with((is_over.clone(), is_held), move |(is_over, is_held)| {
        let is_over = is_over.clone();
        let timer = (!is_held).then(|| {
            Timeout::new(REST_MS, move || {
                is_over.0.set(true);
                redraw.force_update();
            })
        });
        move || drop(timer)
    });
    is_over.0.get()
}

#[component]
pub fn CoverageCard(props: &Props) -> Html {
    let Props { shown: Shown(translation), is_ready, is_exporting, is_hidden, on_add, for_chinese } = props;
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
            if count.commonest_unknown.iter().any(|(word, _)| word.contains(is_han)) {
                { for_chinese.clone() }
            }
            <ProgressBar label="Counting" progress={job.and_then(|job| job.progress())} />
            <Note text={advice} />
            <ul class="unknown-words" data-testid="unknown-words">{ for count.commonest_unknown.iter().map(row) }</ul>
        </div>
    }
}
