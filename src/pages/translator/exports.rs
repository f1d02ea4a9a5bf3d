//! Downloads, copying and printing.

use super::state::{Shown, State};
use crate::browser::blob::BlobWriter;
use crate::browser::output;
use crate::old_widgets::*;
use common_programs::model::Resumable;
use common_programs::model::translator::{Document, Export, Format, GlossaryExport};
use yew::prelude::*;

/// The browser allows copying only straight after the click, so that has to be done at one go.
const MAX_COPIED_BYTES: usize = 100 * 1024;
const MAX_PRINTED_BYTES: usize = 300 * 1024;

#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Text,
    Html,
    Latex,
    Glossary,
    Print,
    Worksheet,
}

#[derive(Default)]
struct Wishes {
    /// With a serial number, so that the same thing can be asked for twice.
    open: Option<(Wish, u32)>,
    made: u32,
    shows_menu: bool,
}

impl Wish {
    /// `None` for what is printed.
    fn file_name(self) -> Option<&'static str> {
        match self {
            Self::Text => Some("translation.txt"),
            Self::Html => Some("translation.html"),
            Self::Latex => Some("translation.tex"),
            Self::Glossary => Some("glossary.txt"),
            Self::Print | Self::Worksheet => None,
        }
    }
}

/// Fulfils one wish. A file is handed to the browser as it grows.
struct Writer {
    wish: Wish,
    document: Box<dyn Document>,
    file: BlobWriter,
    to_print: String,
}

impl Resumable for Writer {
    fn advance(&mut self) -> bool {
        let is_done = self.document.advance();
        let part = self.document.take_output();
        match self.wish.file_name() {
            Some(_) => self.file.write(part.as_bytes()),
            None => self.to_print.push_str(&part),
        }
        is_done
    }

    fn progress(&self) -> f64 {
        self.document.progress()
    }
}

impl Writer {
    fn new(wish: Wish, state: &State) -> Self {
        let written = |format: Format| Box::new(Export::new(state.shown().0, format));
        let document: Box<dyn Document> = match wish {
            Wish::Glossary => Box::new(GlossaryExport::new(state.glossary.clone())),
            Wish::Text => written(Format::Text { width: state.width }),
            Wish::Html | Wish::Print => written(Format::Html),
            Wish::Latex => written(Format::Latex),
            Wish::Worksheet => written(Format::Worksheet),
        };
        Self { wish, document, file: BlobWriter::default(), to_print: String::new() }
    }

    fn deliver(&self) {
        match self.wish.file_name() {
            Some(name) => output::download(name, &self.file),
            None => output::print(&self.to_print),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    /// Until every file is read and the glossary is loaded, a wish waits.
    pub is_ready: bool,
    /// The loading was cancelled, so a wish would wait for ever.
    pub is_stalled: bool,
}

#[component]
pub fn Exports(Props { store, is_ready, is_stalled }: &Props) -> Html {
    let (wishes, begun) = (use_store(Wishes::default), use_mut_ref(|| None));
    if *is_stalled {
        wishes.change_quietly(|wishes| wishes.open.take_if(|open| Some(*open) != *begun.borrow()));
    }
    let open = wishes.get().open;
    // Once begun, an export keeps the inputs that it had, whatever is loaded afterwards.
    let due = open.filter(|_| *is_ready || *begun.borrow() == open);
    begun.replace(due);
    let job = use_optional_job(due, |due| due.map(|(wish, _)| Writer::new(wish, &store.get())));
    let fulfilled = wishes.on(|wishes, ()| wishes.open = None);
    use_effect_with(job.clone().filter(Job::is_done), move |done| {
        if let Some(job) = done {
            job.work().deliver();
            fulfilled.emit(());
        }
    });
    let button = |label: &str, id: &str, wish: Wish| {
        let is_print = wish.file_name().is_none();
        let ask =
            wishes.on(move |wishes, ()| (wishes.open, wishes.made) = (Some((wish, wishes.made)), wishes.made + 1));
        Button::new(label)
            .icon(if is_print { "print" } else { "download" })
            .test_id(id)
            .enabled(!is_stalled && (!is_print || store.get().work.text.len() <= MAX_PRINTED_BYTES))
            .on(ask)
    };
    let Shown(translation) = store.get().shown();
    let is_too_long_to_print = translation.text.len() > MAX_PRINTED_BYTES;
    let table = move |()| {
        let written = |format: Format| Export::new(translation.clone(), format).finish().take_output();
        let fits = (translation.text.len() <= MAX_COPIED_BYTES)
            .then(|| vec![("text/html", written(Format::Table)), ("text/plain", written(Format::TabbedTable))]);
        fits.ok_or("A table can be copied for up to 100 KB of text. Download the web page instead.")
    };
    let progress = job.map(|job| job.progress("Writing"));
    html! {
        <>
            { button("Text file", "download-text", Wish::Text) }
            { Button::new("More exports").on(wishes.on(|wishes, ()| wishes.shows_menu = true)) }
            if wishes.get().shows_menu {
                <Dialog title="Export" on_close={wishes.on(|wishes, ()| wishes.shows_menu = false)}>
                    <div class="row">
                        <CopyButton label="Copy as a table" forms={table} />
                        { button("Web page", "download-html", Wish::Html) }
                        { button("LaTeX", "download-latex", Wish::Latex) }
                    </div>
                    <div class="row">
                        { button("Print", "print", Wish::Print) }
                        { button("Print a worksheet, glosses blank", "print-worksheet", Wish::Worksheet) }
                    </div>
                    if is_too_long_to_print {
                        { note("Up to 300 KB of text can be printed from here. Download the web page instead.") }
                    }
                    { button("The glossary, in the comma format", "download-glossary", Wish::Glossary) }
                    { progress.unwrap_or_default() }
                </Dialog>
            } else {
                { progress.unwrap_or_default() }
            }
        </>
    }
}
