//! Downloads, copying and printing.

use super::state::{Shown, State};
use crate::browser::files;
use crate::widgets::*;
use common_programs::model::Resumable;
use common_programs::model::translator::{Export, Format, GlossaryExport};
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

enum Writer {
    Translation(Box<Export>),
    Glossary(GlossaryExport),
}

impl Resumable for Writer {
    fn advance(&mut self) -> bool {
        match self {
            Self::Translation(export) => export.advance(),
            Self::Glossary(export) => export.advance(),
        }
    }

    fn progress(&self) -> f64 {
        match self {
            Self::Translation(export) => export.progress(),
            Self::Glossary(export) => export.progress(),
        }
    }
}

impl Writer {
    fn new(wish: Wish, state: &State) -> Self {
        let Shown(translation) = state.shown();
        let format = match wish {
            Wish::Glossary => return Self::Glossary(GlossaryExport::new(translation.glossary)),
            Wish::Text => Format::Text { width: state.width },
            Wish::Html | Wish::Print => Format::Html,
            Wish::Latex => Format::Latex,
            Wish::Worksheet => Format::Worksheet,
        };
        Self::Translation(Export::new(translation, format).into())
    }

    fn deliver(&self, wish: Wish) {
        let output = match self {
            Self::Translation(export) => export.output(),
            Self::Glossary(export) => export.output(),
        };
        match wish {
            Wish::Text => files::download("translation.txt", "text/plain", output),
            Wish::Html => files::download("translation.html", "text/html", output),
            Wish::Latex => files::download("translation.tex", "application/x-tex", output),
            Wish::Glossary => files::download("glossary.txt", "text/plain", output),
            Wish::Print | Wish::Worksheet => files::print(output),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store<State>,
    /// Until every file is read and the glossary is loaded, a wish waits.
    pub is_ready: bool,
}

#[component]
pub fn Exports(Props { store, is_ready }: &Props) -> Html {
    let (wishes, begun) = (use_store(Wishes::default), use_mut_ref(|| None));
    let open = wishes.get().open;
    // Once begun, an export keeps the inputs that it had, whatever is loaded afterwards.
    let due = open.filter(|_| *is_ready || *begun.borrow() == open);
    begun.replace(due);
    let job = use_job(due, |due| due.map(|(wish, _)| Writer::new(wish, &store.get())));
    let fulfilled = wishes.on(|wishes, ()| wishes.open = None);
    use_effect_with(job.clone().filter(Job::is_done), move |done| {
        if let Some((job, (wish, _))) = done.as_ref().zip(due) {
            job.work().deliver(wish);
            fulfilled.emit(());
        }
    });
    let button = |label: &str, id: &str, wish: Wish| {
        let is_print = matches!(wish, Wish::Print | Wish::Worksheet);
        let ask =
            wishes.on(move |wishes, ()| (wishes.open, wishes.made) = (Some((wish, wishes.made)), wishes.made + 1));
        Button::new(label)
            .icon(if is_print { "print" } else { "download" })
            .test_id(id)
            .enabled(!is_print || store.get().work.text.len() <= MAX_PRINTED_BYTES)
            .on(ask)
    };
    let Shown(translation) = store.get().shown();
    let is_too_long_to_print = translation.text.len() > MAX_PRINTED_BYTES;
    let table = move |()| {
        let written = |format: Format| Export::new(translation.clone(), format).finish().output().to_owned();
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
                    <div class="row"><CopyButton label="Copy as a table" forms={table} />{ button("Web page", "download-html", Wish::Html) }{ button("LaTeX", "download-latex", Wish::Latex) }</div>
                    <div class="row">{ button("Print", "print", Wish::Print) }{ button("Print a worksheet, glosses blank", "print-worksheet", Wish::Worksheet) }</div>
                    if is_too_long_to_print { { note("Up to 300 KB of text can be printed from here. Download the web page instead.") } }
                    { button("The glossary, in the comma format", "download-glossary", Wish::Glossary) }
                    { progress.unwrap_or_default() }
                </Dialog>
            } else {
                { progress.unwrap_or_default() }
            }
        </>
    }
}
