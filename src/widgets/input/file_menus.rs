//! The user's say in how a file is read: its encoding, and which sheet or which file of an archive.

use super::choice::{Choice, Select};
use crate::hooks::text_file::Origin;
use crate::widgets::anchor::anchor;
use files::{Charset, Preference};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub origin: Origin,
    pub has_problem: bool,
    pub on_change: Callback<Preference>,
}

#[component]
pub fn FileMenus(Props { origin, has_problem, on_change }: &Props) -> Html {
    let same_part = origin.part.clone();
    let choose_charset = on_change.reform(move |charset| Preference::new(Some(charset), same_part.clone()));
    let choose_part = on_change.reform(|part| Preference::new(None, Some(part)));
    let parts: Vec<Choice<String>> =
        origin.parts.iter().map(|part| Choice::titled(part.clone(), part.clone())).collect();
    let part_label = if origin.file.name().to_lowercase().ends_with(".zip") { "File" } else { "Sheet" };
    html! {
        <>
            { anchor() }
            if let Some(chosen) = origin.part.clone().filter(|_| parts.len() > 1) {
                <Select<String> label={part_label} choices={parts} {chosen} on_choose={choose_part} />
            }
            // Sound UTF-8 is never anything else.
            if let Some(chosen) = origin.charset.filter(|&charset| charset != Charset::Utf8 || *has_problem) {
                <Select<Charset>
                    label="Encoding"
                    choices={Choice::variants(Charset::title)}
                    {chosen}
                    on_choose={choose_charset}
                />
            }
        </>
    }
}
