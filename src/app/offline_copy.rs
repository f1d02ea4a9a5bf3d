//! Saving the whole app as one file.

use crate::browser::tasks::{Spawned, spawn};
use crate::browser::{output, shell};
use crate::hooks::progress::Progress;
use crate::hooks::store::use_store;
use crate::widgets::{Alert, Button, ProgressBar};
use yew::prelude::*;

const FAILURE: &str = "The app’s files could not be fetched, so nothing was saved. Reload the page while online, and \
                       try again.";

enum Saving {
    Idle,
    Fetching { _work: Spawned },
    Failed,
}

#[component]
pub fn SaveOffline() -> Html {
    let store = use_store(|| Saving::Idle);
    let on_end = store.on(|saving, next| *saving = next);
    let on_switch = on_end.reform(|()| Saving::Idle);
    let begin = store.on(move |saving, ()| {
        let on_end = on_end.clone();
        *saving = Saving::Fetching { _work: spawn(async move { on_end.emit(save().await) }) };
    });
    let is_fetching = matches!(*store.get(), Saving::Fetching { .. });
    let progress = is_fetching.then_some(Progress { share: None, seconds: 0.0, is_running: true, on_switch });
    html! {
        <>
            <Button
                label="Save for offline use"
                icon="download"
                class="quiet"
                test_id="download-offline"
                disabled={is_fetching}
                on_press={begin}
            />
            <ProgressBar label="Fetching the app" {progress} />
            if matches!(*store.get(), Saving::Failed) { <Alert text={FAILURE} /> }
        </>
    }
}

async fn save() -> Saving {
    let Some(html) = shell::offline_copy().await.ok().and_then(|html| html.as_string()) else { return Saving::Failed };
    output::download_parts("common-programs.html", std::iter::once(html)).await;
    Saving::Idle
}
