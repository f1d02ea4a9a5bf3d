//! The way from a page to its guide in `docs/guide/`, which each build puts beside the site.

use crate::browser::address;
use crate::widgets::{Icon, anchor};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: String,
}

#[component]
pub fn GuideLink(Props { route }: &Props) -> Html {
    if address::is_offline_copy() {
        return anchor();
    }
    let guide = match route.as_str() {
        "assignment" | "mark" => "homework",
        "check" | "write" | "practice" => "my-program",
        "translator" | "read" => "reading",
        _ => "lesson",
    };
    html! {
        <a class="button quiet" href={format!("manual/guide/{guide}.html")} target="_blank" title="Guide">
            <Icon name="book" />
            <span>{ "Guide" }</span>
        </a>
    }
}
