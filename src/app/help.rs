use crate::widgets::{PageInfo, note, table};
use yew::prelude::*;

const COMMON_KEYS: [(&str, &str); 5] = [
    ("Space", "Play or pause"),
    ("→ or Page Down", "Step forward"),
    ("← or Page Up", "Step back"),
    ("Home", "Back to the start"),
    ("?", "Show the keys"),
];

pub fn keys(page: Option<&PageInfo>) -> Html {
    let keys = page.map_or(&[][..], |page| page.keys).iter().chain(&COMMON_KEYS);
    let rows = keys.map(|&(key, action)| vec![html! { <kbd>{ key }</kbd> }, action.into()]).collect();
    html! {
        <>
            { table("Keys", &["Key", "What it does"], rows) }
            { note("They stay out of the way while you type in a field.") }
        </>
    }
}
