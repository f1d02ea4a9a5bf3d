//! The list of keys.

use crate::widgets::{KeyHelp, Note, PageInfo, Table};
use yew::prelude::*;

const COMMON_KEYS: [KeyHelp; 5] = [
    KeyHelp { key: "Space", action: "Play or pause" },
    KeyHelp { key: "→ or Page Down", action: "Step forward" },
    KeyHelp { key: "← or Page Up", action: "Step back" },
    KeyHelp { key: "Home", action: "Back to the start" },
    KeyHelp { key: "?", action: "Show the keys" },
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Option<&'static PageInfo>,
}

#[component]
pub fn KeyTable(Props { page }: &Props) -> Html {
    let keys = page.iter().flat_map(|page| page.keys).chain(&COMMON_KEYS);
    let rows: Vec<Vec<Html>> = keys.map(|help| vec![html! { <kbd>{ help.key }</kbd> }, help.action.into()]).collect();
    html! {
        <>
            <Table label="Keys" headings={vec!["Key", "What it does"]} {rows} />
            <Note text="They stay out of the way while you type in a field, and come back on Enter or Escape." />
        </>
    }
}
