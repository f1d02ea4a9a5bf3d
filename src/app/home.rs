//! The home page.

use super::catalogue::{PROGRAMS, TOOLS};
use super::lesson::AllLessonsLink;
use super::offline_copy::SaveOffline;
use super::page_link::PageLink;
use crate::widgets::{Icon, Note, Sprite};
use yew::prelude::*;

#[component]
pub fn Home() -> Html {
    html! {
        <div class="screen home">
            <h1>{ "Six classic exercises, running where you can see them" }</h1>
            <div class="stage programs">
                for page in PROGRAMS {
                    <PageLink route={page.route} class="card" has_own_accent=true>
                        <Sprite class="poster" id={format!("poster-{}", page.route)} />
                        <h2>{ page.title }</h2>
                        <p>{ page.about }</p>
                    </PageLink>
                }
            </div>
            <div class="controls">
                <AllLessonsLink class="button primary" />
                for page in TOOLS {
                    <PageLink route={page.route} class="button primary">
                        <Icon name={page.route} />
                        { page.title }
                    </PageLink>
                }
                <SaveOffline />
                <Note text="Nothing that you enter leaves this browser." />
            </div>
        </div>
    }
}
