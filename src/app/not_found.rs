//! What an unknown route shows.

use crate::browser::address;
use crate::widgets::Alert;
use base::params::Params;
use base::text::quoted;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: String,
}

#[component]
pub fn NotFound(Props { route }: &Props) -> Html {
    html! {
        <div class="message flow">
            <h1>{ "Page not found" }</h1>
            <Alert text={format!("There is no page called {}.", quoted(route))} />
            <a class="button primary" href={address::href("", Params::default())}>{ "Go to the home page" }</a>
        </div>
    }
}
