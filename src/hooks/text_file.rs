//! Opening a file in place of a text, and reading it again in another way.

use super::file_reads::FileReads;
use super::latest::use_latest;
use super::progress::Progress;
use super::store::use_store;
use crate::browser::files::read_text;
use crate::browser::tasks::yield_to_browser;
use base::shared::Shared;
use base::text::quoted;
use files::{Charset, FileText, Preference};
use web_sys::File;
use yew::prelude::*;

/// The file that a text came from, and how it was read.
#[derive(Clone, PartialEq)]
pub struct Origin {
    pub file: File,
    pub charset: Option<Charset>,
    pub parts: Vec<String>,
    pub part: Option<String>,
    /// The text that was there before.
    pub replaced: Shared<str>,
}

/// What is true of a text only for as long as that is unchanged.
struct About<Fact> {
    text: Shared<str>,
    fact: Fact,
}

#[derive(Default)]
struct State {
    origin: Option<About<Origin>>,
    problem: Option<About<String>>,
    is_reading: bool,
}

pub struct TextFile {
    pub origin: Option<Origin>,
    pub problem: Option<String>,
    pub progress: Option<Progress>,
    pub on_open: Callback<Vec<File>>,
    pub on_reread: Callback<Preference>,
}

struct Request {
    file: File,
    preference: Preference,
    /// Set when the same file is read again.
    replaced: Option<Shared<str>>,
}

/// `on_text` gets a file's text, and `on_reread` that of the same file in another encoding or from another sheet.
#[hook]
pub fn use_text_file(
    text: Shared<str>,
    reads: FileReads,
    on_text: Callback<Shared<str>>,
    on_reread: Callback<Shared<str>>,
) -> TextFile {
    let store = use_store(State::default);
    // A new read takes the place of the last, which cancels that.
    let reading = use_mut_ref(|| None);

    let (finished, old_text) = (store.clone(), text.clone());
    let finish = use_latest(Callback::from(move |(request, result): (Request, Result<Opened, String>)| {
        let on_read = if request.replaced.is_some() { &on_reread } else { &on_text };
        let new_text = result.as_ref().ok().map(|opened| opened.text.clone());
        finished.change(|state| state.finish(request, result, old_text.clone()));
        if let Some(new_text) = new_text {
            on_read.emit(new_text);
        }
    }));
    let (begun, under_way) = (store.clone(), reading.clone());
    let begin = Callback::from(move |request: Request| {
        begun.change(|state| state.is_reading = true);
        let finish = finish.clone();
        under_way.replace(Some(reads.begin(async move {
            let result = open(&request).await;
            finish.emit((request, result));
        })));
    });
    let cancel = store.on(move |state, ()| {
        reading.take();
        state.is_reading = false;
    });

    let state = store.get();
    let origin = still_true(&state.origin, &text);
    let problem = still_true(&state.problem, &text);
    let refuse = store.on(move |state, fact: String| state.problem = Some(About { text: text.clone(), fact }));
    let (open_first, reread) = (begin.clone(), origin.clone());
    TextFile {
        origin,
        problem,
        progress: state.is_reading.then(|| Progress { share: None, seconds: 0.0, is_running: true, on_switch: cancel }),
        on_open: Callback::from(move |files: Vec<File>| match &files[..] {
            [] => {}
            [file] => {
                open_first.emit(Request { file: file.clone(), preference: Preference::default(), replaced: None })
            }
            _ => refuse.emit("Drop one file at a time here.".into()),
        }),
        on_reread: Callback::from(move |preference| {
            if let Some(Origin { file, replaced, .. }) = reread.clone() {
                begin.emit(Request { file, preference, replaced: Some(replaced) });
            }
        }),
    }
}

fn still_true<Fact: Clone>(about: &Option<About<Fact>>, text: &Shared<str>) -> Option<Fact> {
    about.as_ref().filter(|about| about.text == *text).map(|about| about.fact.clone())
}

struct Opened {
    text: Shared<str>,
    /// All but the text.
    details: FileText,
}

async fn open(request: &Request) -> Result<Opened, String> {
    let mut details = read_text(&request.file, &request.preference).await?;
    // Sharing a large text copies it once more, which is enough for one turn.
    yield_to_browser().await;
    let text = Shared::from(std::mem::take(&mut details.text).as_str());
    yield_to_browser().await;
    Ok(Opened { text, details })
}

impl State {
    fn finish(&mut self, request: Request, result: Result<Opened, String>, old_text: Shared<str>) {
        self.is_reading = false;
        let Opened { text, details } = match result {
            Ok(opened) => opened,
            Err(fact) => return self.problem = Some(About { text: old_text, fact }),
        };
        let name = quoted(&request.file.name());
        let problem = match details.warning {
            Some(warning) => Some(format!("{name}: {warning}")),
            None => text.trim().is_empty().then(|| format!("{name} is empty.")),
        };
        self.problem = problem.map(|fact| About { text: text.clone(), fact });
        let FileText { charset, parts, part, .. } = details;
        let replaced = request.replaced.unwrap_or(old_text);
        self.origin = Some(About { text, fact: Origin { file: request.file, charset, parts, part, replaced } });
    }
}
