//! The text and the glossary, where they are typed and loaded.

use super::glossary::{GlossarySearch, GlossarySummary};
use crate::hooks::file_reads::FileReads;
use crate::widgets::TextSource;
use base::edit::Edit;
use base::shared::Shared;
use translator::library::whole::{Part, WholeDocument};
use translator::{Glossary, Options};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: WholeDocument,
    pub glossary: Shared<Glossary>,
    pub is_shared: bool,
    pub reads: FileReads,
    pub on_edit: Callback<(Part, Edit)>,
    pub on_reread: Callback<(Part, Shared<str>)>,
    pub on_options: Callback<Options>,
    pub on_turn: Callback<usize>,
}

#[component]
pub fn Desk(Props { work, glossary, is_shared, reads, on_edit, on_reread, on_options, on_turn }: &Props) -> Html {
    let old = work.glossary.clone();
    let on_clear = on_edit.reform(move |()| (Part::Glossary, Edit::new(old.clone(), "", Some(0))));
    html! {
        <div class={classes!("desk", is_shared.then_some("shares-glossary"))}>
            <TextSource
                label="Text"
                test_id="text"
                placeholder="Type, paste or drop a text."
                text={&work.text}
                has_own_undo=true
                takes_stray_drops=true
                on_edit={on_edit.reform(|edit| (Part::Text, edit))}
                on_reread={on_reread.reform(|text| (Part::Text, text))}
                reads={reads.clone()}
                {on_turn}
            />
            <TextSource
                label="Glossary"
                test_id="glossary"
                placeholder="word,sense,another sense"
                text={&work.glossary}
                has_own_undo=true
                on_edit={on_edit.reform(|edit| (Part::Glossary, edit))}
                on_reread={on_reread.reform(|text| (Part::Glossary, text))}
                reads={reads.clone()}
                when_large={Some(html! { <GlossarySearch {glossary} {on_clear} /> })}
            >
                <GlossarySummary {glossary} options={work.document.options.clone()} on_change={on_options} />
            </TextSource>
        </div>
    }
}
