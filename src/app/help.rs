//! The list of keys.

use super::lesson::Lesson;
use crate::widgets::{KeyHelp, Note, PageInfo, Table};
use yew::prelude::*;

const COMMON_KEYS: [KeyHelp; 5] = [
    KeyHelp { key: "Space", action: "Play or pause" },
    KeyHelp { key: "→ or Page Down", action: "Step forward" },
    KeyHelp { key: "← or Page Up", action: "Step back" },
    KeyHelp { key: "Home", action: "Back to the start" },
    KeyHelp { key: "?", action: "Show the keys" },
];

const LESSON_KEYS: [KeyHelp; 5] = [
    KeyHelp { key: "Page Down", action: "The lesson’s next step" },
    KeyHelp { key: "Page Up", action: "The step before" },
    KeyHelp { key: "→ and ←", action: "The same. Once you play with the page, they step the page" },
    KeyHelp { key: "Space", action: "Play or pause the page" },
    KeyHelp { key: "?", action: "Show the keys" },
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Option<&'static PageInfo>,
    pub lesson: Option<&'static Lesson>,
}

#[component]
pub fn KeyTable(Props { page, lesson }: &Props) -> Html {
    let keys: Vec<&KeyHelp> = match lesson {
        Some(lesson) => {
            let is_left_to_page = |help: &&KeyHelp| !help.key.contains(['←', '→']);
            LESSON_KEYS.iter().chain(lesson.page.keys.iter().filter(is_left_to_page)).collect()
        }
        None => page.iter().flat_map(|page| page.keys).chain(&COMMON_KEYS).collect(),
    };
    let rows: Vec<Vec<Html>> =
        keys.iter().map(|help| vec![html! { <kbd>{ help.key }</kbd> }, help.action.into()]).collect();
    html! {
        <>
            <Table label="Keys" headings={vec!["Key", "What it does"]} {rows} />
            <Note text="They stay out of the way while you type in a field, and come back on Enter or Escape." />
        </>
    }
}
