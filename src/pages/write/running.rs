//! Doing the state's job in the browser.

use super::state::State;
use crate::browser::dom::{bring_into_view, prefers_reduced_motion};
use crate::browser::python;
use crate::hooks::frames::use_interval;
use crate::hooks::progress::Progress;
use crate::hooks::store::Store;
use crate::hooks::task::use_task;
use base::shared::Shared;
use futures::stream;
use homework::python::Job;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

const FETCHING_REDRAW_MS: u32 = 200;

/// While the job waits for Python to be fetched, it says how far that has got.
#[hook]
pub fn use_python(store: &Store<State>) -> Option<Progress> {
    let state = store.get();
    let task = use_task(state.job.clone(), |job| stream::once(perform(store.clone(), job.clone())));
    // Whoever has begun to write will press Run. A failure is told then.
    let first_source = use_memo((), |()| (state.subject, state.source.clone()));
    use_memo(first_source.0 == state.subject && first_source.1 != state.source, |&has_begun| {
        has_begun.then(|| spawn_local(async { _ = python::prepare().await }))
    });

    let share = state.job.as_ref().and_then(|_| python::fetched_share());
    let redraw = use_force_update();
    use_interval(share.map(|_| FETCHING_REDRAW_MS), Callback::from(move |()| redraw.force_update()));
    let on_switch = store.on(|state, ()| state.stop());
    share.and(task.progress()).map(|progress| Progress { share, on_switch, ..progress })
}

async fn perform(store: Store<State>, job: Option<Shared<Job>>) {
    let Some(job) = job else { return };
    let outcome = python::perform(Job::clone(&job)).await.flatten();
    // On a busy page, the next press can come before the render that would have dropped this.
    if store.get().job == Some(job) {
        store.change(|state| state.finish(outcome, !prefers_reduced_motion()));
        // On a phone the stage stands below the editor.
        bring_into_view(".write .side");
    }
}
