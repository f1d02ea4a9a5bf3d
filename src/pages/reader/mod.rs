//! The text that a teacher has shared with pupils. It reads its address, and nothing that is stored.

use crate::hooks::address::opened_address;
use crate::widgets::{Alert, PageInfo};
use translator::reader::{PupilText, ROUTE, STYLE};
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: ROUTE,
    title: "Reading",

    about: "A text from your teacher. Tap a word for its meaning.",
    rules: &[],
    keys: &[],
    textbook: None,
    view: || html! { <ReaderPage /> },
};

#[component]
fn ReaderPage() -> Html {
    let page =
        use_memo((), |()| PupilText::from_params(&opened_address().params).map(|text| AttrValue::from(text.html())));
    match &*page {
        // All that comes from the link is escaped.
        Ok(page) => html! { <><style>{ STYLE }</style>{ Html::from_html_unchecked(page.clone()) }</> },
        Err(error) => {
            html! { <div class="message flow"><h1>{ INFO.title }</h1><Alert text={error.to_string()} /></div> }
        }
    }
}
