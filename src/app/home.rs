use super::CATALOGUE;
use crate::browser::params::Params;
use crate::browser::{address, output, shell};
use crate::widgets::{Button, PageInfo, alert, icon, link, note, picture};
use common_programs::model::text::quoted;
use yew::prelude::*;

#[component]
pub fn Home() -> Html {
    let has_failed = use_state(|| false);
    let failure = has_failed.setter();
    let save = Callback::from(move |()| {
        let failure = failure.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let html = shell::offline_copy().await.ok().and_then(|html| html.as_string());
            failure.set(html.is_none());
            if let Some(html) = html {
                output::download_parts("common-programs.html", &mut std::iter::once(html)).await;
            }
        });
    });
    let [programs @ .., check] = CATALOGUE;
    html! {
        <div class="screen home">
            <h1>{ "Six classic exercises, running where you can see them" }</h1>
            <div class="stage programs">{ for programs.into_iter().map(card) }</div>
            <div class="controls">
                { link("button primary", href(check.route), html! { <>{ icon("check") }{ check.title }</> }) }
                { Button::new("Save for offline use").icon("download").test_id("download-offline").on(save) }
                { note("Nothing that you enter leaves this browser.") }
                if *has_failed {
                    { alert("The app’s files could not be fetched. Reload the page while online, and try again.") }
                }
            </div>
        </div>
    }
}

fn href(route: &str) -> String {
    address::href(route, Params::default())
}

fn card(page: &PageInfo) -> Html {
    html! {
        <a class="card" data-page={page.route} href={href(page.route)}>
            { picture("poster", &format!("poster-{}", page.route)) }
            <h2>{ page.title }</h2>
            <p>{ page.about }</p>
        </a>
    }
}

pub fn not_found(route: &str) -> Html {
    html! {
        <div class="message flow">
            <h1>{ "Page not found" }</h1>
            { alert(&format!("There is no page called {}.", quoted(route))) }
            { link("button primary", href(""), "Go to the home page".into()) }
        </div>
    }
}
