//! The line above the reading view: what has just happened to the document, or what it lacks.

use super::overview::Overview;
use super::storage::keeper;
use crate::widgets::{Alert, Button, anchor};
use base::text::{counted, listed, quoted};
use translator::library::history::Direction;
use translator::library::importing::Imported;
use translator::library::session::{Notice, Session};
use translator::library::whole::WholeDocument;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub overview: Overview,
}

fn worded(notice: &Notice) -> String {
    match notice {
        Notice::Borrowed(title) => format!("This link has no glossary, so it uses a copy from {title}."),
        Notice::Branched(title) => format!("This is a new document. {} keeps its own glossary.", quoted(title)),
        Notice::Detached { .. } => "This document now has a glossary of its own. The others keep theirs.".into(),
        Notice::NewerList { .. } => "This text has the newer list, with your own edits.".into(),
        Notice::EditedCopy(_) => "This is your edited copy of that link.".into(),
        Notice::Deleted(title) => format!("{} is deleted.", quoted(title)),
        Notice::Gone(title) => format!("{} has been deleted, so this is another document.", quoted(title)),
        Notice::Imported(imported) => summary(imported),
        Notice::Refused(problem) => problem.clone(),
    }
}

fn summary(Imported { added, updated, known, doubled }: &Imported) -> String {
    let titles: Vec<String> = doubled.iter().map(|title| quoted(title)).collect();
    let sentences = [
        (*added, format!("Added {}.", counted(*added as u64, "document"))),
        (*updated, format!("Updated {}.", counted(*updated as u64, "document"))),
        (*known, format!("The library had {known} already.")),
        (titles.len(), format!("Both sides had rewritten {}, so both versions are kept.", listed(&titles, "and"))),
    ];
    let said: Vec<String> = sentences.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words).collect();
    if said.is_empty() { "That file holds no document.".into() } else { said.join(" ") }
}

fn button(label: impl Into<AttrValue>, test_id: Option<&'static str>, act: fn(&mut Session)) -> Html {
    html! { <Button label={label.into()} {test_id} on_press={keeper::on(move |session, ()| act(session))} /> }
}

fn remedy(notice: &Notice, with_old_list: usize) -> Option<Html> {
    Some(match notice {
        Notice::Detached { .. } => button("Change it for all", None, Session::share_edits),
        Notice::NewerList { .. } if with_old_list > 0 => {
            let label = format!("Use it for the {} with the old list", counted(with_old_list as u64, "other text"));
            button(label, Some("suggestion"), Session::share_edits)
        }
        Notice::EditedCopy(_) => button("Open it as it was sent", None, Session::open_as_sent),
        Notice::Deleted(_) => button("Bring it back", None, |session| session.step(Direction::Undo)),
        _ => return None,
    })
}

fn missing_text(work: &WholeDocument) -> Option<String> {
    let document = &work.document;
    let title = if !document.title.is_empty() { format!(", {}", quoted(document.name())) } else { String::new() };
    let files = if work.glossary.is_empty() { "the text’s file and the glossary’s" } else { "the text’s file" };
    (document.lacks_text && work.text.is_empty())
        .then(|| format!("This link came without its text{title}. Ask the sender for {files}, to open here."))
}

#[component]
pub fn Remarks(Props { overview }: &Props) -> Html {
    let remark = match (&overview.notice, missing_text(&overview.work)) {
        _ if overview.work.document.is_deleted => html! {
            <>
                <Alert text="This document was deleted in another tab." />
                { button("Bring it back", None, |session| session.restore(&session.open.clone())) }
            </>
        },
        (Some(Notice::Refused(problem)), _) => html! { <Alert text={problem.clone()} /> },
        (Some(notice), _) => html! {
            <>
                <p class="callout" role="status">{ worded(notice) }</p>
                { remedy(notice, overview.with_old_list).unwrap_or_default() }
            </>
        },
        (None, Some(text)) => html! { <Alert {text} /> },
        (None, None) => return anchor(),
    };
    html! { <div class="row remarks" data-testid="remarks">{ remark }</div> }
}
