//! The line under the reading view: what has just happened to the document, or what it lacks.

use crate::widgets::{Alert, Button, anchor};
use base::text::{counted, quoted};
use translator::library::session::Notice;
use translator::library::whole::WholeDocument;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: WholeDocument,
    pub notice: Option<Notice>,
    pub on_undo: Callback<()>,
    pub on_share_edit: Callback<()>,
}

fn worded(notice: &Notice) -> String {
    match notice {
        Notice::Borrowed(title) => {
            format!("This link has no glossary, so it uses a copy from {title}.")
        }
        Notice::Branched(title) => format!("This is a new document. {} keeps its own glossary.", quoted(title)),
        Notice::Detached { .. } => "This document now has a glossary of its own. The others keep theirs.".into(),
        Notice::Deleted(title) => format!("{} is deleted.", quoted(title)),
        Notice::Imported { added, known: 0 } => format!("Added {}.", counted(*added as u64, "document")),
        Notice::Imported { added, known } => {
            format!("Added {}. The library had {known} already.", counted(*added as u64, "document"))
        }
        Notice::Refused(problem) => problem.clone(),
    }
}

fn missing_text(work: &WholeDocument) -> Option<String> {
    let document = &work.document;
    let title = if !document.title.is_empty() { format!(", {}", quoted(document.name())) } else { String::new() };
    let files = if work.glossary.is_empty() { "the text’s file and the glossary’s" } else { "the text’s file" };
    (document.lacks_text && work.text.is_empty())
        .then(|| format!("This link came without its text{title}. Ask the sender for {files}, to open here."))
}

#[component]
pub fn Remarks(Props { work, notice, on_undo, on_share_edit }: &Props) -> Html {
    let remark = match (notice, missing_text(work)) {
        (Some(Notice::Refused(problem)), _) => html! { <Alert text={problem.clone()} /> },
        (Some(notice), _) => html! {
            <>
                <p class="callout" role="status">{ worded(notice) }</p>
                if let Notice::Detached { .. } = notice { <Button label="Change it for all" on_press={on_share_edit} /> }
                if let Notice::Deleted(_) = notice { <Button label="Bring it back" on_press={on_undo} /> }
            </>
        },
        (None, Some(text)) => html! { <Alert {text} /> },
        (None, None) => return anchor(),
    };
    html! { <div class="row remarks" data-testid="remarks">{ remark }</div> }
}
