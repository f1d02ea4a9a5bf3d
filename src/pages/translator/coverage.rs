//! How much of the text is glossed, and the words that are not.

use super::line::clipped;
use super::state::{Shown, State};
use crate::browser::dom;
use crate::old_widgets::*;
use common_programs::model::text::{counted, grouped};
use common_programs::model::translator::Coverage;
use yew::prelude::*;

const MOST_UNKNOWN: usize = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    pub shown: Shown,
    /// Until the glossary is loaded, a count would be wasted.
    pub is_ready: bool,
}

#[derive(Default)]
struct Counted {
    known: u64,
    words: u64,
    distinct: usize,
    commonest: Vec<(Shared<str>, u64)>,
}

#[component]
pub fn CoverageView(Props { store, shown: Shown(translation), is_ready }: &Props) -> Html {
    let job =
        use_optional_job((Shared(translation.text.clone()), Shared(translation.glossary.clone()), *is_ready), |_| {
            is_ready.then(|| Coverage::new(translation.clone()))
        });
    // The last finished count stays while the next one runs, so that the list holds still under the user's typing.
    let (last, has_added) = (use_mut_ref(Counted::default), use_mut_ref(|| false));
    let finished = job.clone().filter(Job::is_done);
    use_memo(finished.clone(), |job| {
        if let Some(coverage) = job.as_ref().map(Job::work) {
            let commonest = coverage
                .commonest_unknown(MOST_UNKNOWN)
                .into_iter()
                .map(|(word, count)| (word.into(), count))
                .collect();
            last.replace(Counted {
                known: coverage.known_words(),
                words: coverage.words(),
                distinct: coverage.distinct_unknown(),
                commonest,
            });
        }
    });
    let added = has_added.clone();
    use_effect_with(finished, move |finished| {
        if finished.is_some() && added.take() {
            dom::focus(".unknown-words input");
        }
    });
    let Counted { known, words, distinct, commonest } = &*last.borrow();
    let row = |(word, count): &(Shared<str>, u64)| {
        let (head, has_added) = (word.clone(), has_added.clone());
        let add =
            store.on(move |state, sense: String| state.add_entry(&head, &sense).map(|()| _ = has_added.replace(true)));
        html! {
            <li key={word.0.clone()}>
                <bdi>{ clipped(word) }</bdi>
                <span>{ format!("×{}", grouped(count)) }</span>
                <Entry label={format!("English for {}", clipped(word))} hint="English" action="Add" on_enter={add} />
            </li>
        }
    };
    let percent = (100 * known).checked_div(*words).unwrap_or(0);
    html! {
        <div class="card flow grow coverage" hidden={store.get().selected_column().is_some()}>
            <p data-testid="coverage" aria-busy={job.as_ref().map_or("true", Job::busy)}>
                <b>{ format!("{percent}%") }</b>
                { format!(" of {} glossed", counted(*words, "word")) }
            </p>
            <meter max="100" value={percent.to_string()} aria-label="Coverage" />
            { job.map(|job| job.progress("Counting")).unwrap_or_default() }
            {
                note(&if *distinct == 0 {
                    "Click a word to choose its sense.".into()
                } else {
                    format!("{}, commonest first:", counted(*distinct as u64, "unknown word"))
                })
            }
            <ul class="unknown-words" data-testid="unknown-words">{ for commonest.iter().map(row) }</ul>
        </div>
    }
}
