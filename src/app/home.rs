//! The home page.

use super::catalogue::{EXERCISES, LEARN, TEACH};
use super::offline_copy::SaveOffline;
use super::page_link::PageLink;
use crate::widgets::{Note, Sprite};
use yew::prelude::*;

#[component]
pub fn Home() -> Html {
    html! {
        <div class="screen home">
            <h1>
                { "Six classic programming exercises to watch, try and check, " }
                <span>{ "for students, their teachers, and teachers of languages." }</span>
            </h1>
            <div class="stage programs">
                for page in EXERCISES.pages {
                    <PageLink route={page.route} class="card" has_own_accent=true>
                        <Sprite class="poster" id={format!("poster-{}", page.route)} />
                        <h2>{ page.title }</h2>
                        <p>{ page.about }</p>
                    </PageLink>
                }
            </div>
            <div class="controls">
                for group in [LEARN, TEACH] {
                    <div class="row">
                        <b>{ group.title }</b>
                        for page in group.pages {
                            <PageLink route={page.route} class="button primary">{ page.title }</PageLink>
                        }
                    </div>
                }
            </div>
            <div class="controls small-print">
                <Note text="Nothing that you enter leaves this browser." />
                <SaveOffline />
            </div>
        </div>
    }
}
