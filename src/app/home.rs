//! The home page.

use super::catalogue::{PROGRAMS, TOOLS};
use crate::browser::params::Params;
use crate::browser::{address, output, shell};
use crate::widgets::{Alert, Button, Icon, Note, Sprite};
use yew::prelude::*;

#[component]
pub fn Home() -> Html {
    let has_failed = use_state(|| false);
    let set_failed = has_failed.setter();
    let save = Callback::from(move |()| {
        let set_failed = set_failed.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let html = shell::offline_copy().await.ok().and_then(|html| html.as_string());
            set_failed.set(html.is_none());
            if let Some(html) = html {
                output::download_parts("common-programs.html", std::iter::once(html)).await;
            }
        });
    });
    let href = |route: &str| address::href(route, Params::default());
    html! {
        <div class="screen home">
            <h1>{ "Six classic exercises, running where you can see them" }</h1>
            <div class="stage programs">
                for page in PROGRAMS {
                    <a class="card" data-page={page.route} href={href(page.route)}>
                        <Sprite class="poster" id={format!("poster-{}", page.route)} />
                        <h2>{ page.title }</h2>
                        <p>{ page.about }</p>
                    </a>
                }
            </div>
            <div class="controls">
                for page in TOOLS {
                    <a class="button primary" href={href(page.route)}><Icon name={page.route} />{ page.title }</a>
                }
                <Button label="Save for offline use" icon="download" test_id="download-offline" on_press={save} />
                <Note text="Nothing that you enter leaves this browser." />
                if *has_failed {
                    <Alert text="The app’s files could not be fetched. Reload the page while online, and try again." />
                }
            </div>
        </div>
    }
}
