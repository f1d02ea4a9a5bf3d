//! The buttons for downloads, copying and printing.

use super::shown::Shown;
use super::storage::keeper;
use super::writer::{Product, Settings, Writer};
use crate::browser::clipboard::Form;
use crate::hooks::job::{Job, use_optional_job};
use crate::hooks::progress::Progress;
use crate::hooks::refusals::use_refused_field;
use crate::hooks::store::use_store;
use crate::widgets::{Button, CopyFormsButton, Dialog, Note, ProgressBar, Toggle};
use translator::library::history::Joining;
use translator::library::whole::WholeDocument;
use translator::{Format, Translation};
use yew::prelude::*;

/// The browser allows copying only straight after the click, so that has to be done at one go.
const MAX_COPIED_BYTES: usize = 100 * 1024;
const MAX_PRINTED_BYTES: usize = 300 * 1024;

/// How far the text and the glossary are.
#[derive(Clone, Copy, PartialEq)]
pub enum Inputs {
    Ready,
    /// A file or the glossary is being read, so an export waits.
    Coming,
    /// The reading was cancelled, so an export would wait for ever.
    Stalled,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Shown,
    pub work: WholeDocument,
    pub inputs: Inputs,
    /// Told whether an export is being written.
    pub on_busy: Callback<bool>,
}

#[derive(Default)]
struct Orders {
    waiting: Option<Product>,
    /// Once begun, an export keeps the inputs that it had, whatever is loaded afterwards.
    begun: Option<Order>,
    count: u32,
}

#[derive(Clone, PartialEq)]
struct Order {
    /// So that the same thing can be asked for twice.
    number: u32,
    product: Product,
    shown: Shown,
    settings: Settings,
}

#[hook]
fn use_exporting(props: &Props, settings: Settings) -> (Callback<Product>, Option<Progress>) {
    let orders = use_store(Orders::default);
    let (taking, shown) = (orders.clone(), props.shown.clone());
    use_effect_with((orders.get().waiting, props.inputs), move |&(waiting, inputs)| match (waiting, inputs) {
        (None, _) | (_, Inputs::Coming) => {}
        (Some(_), Inputs::Stalled) => taking.change(|orders| orders.waiting = None),
        (Some(product), Inputs::Ready) => taking.change(|orders| {
            let number = orders.count + 1;
            *orders = Orders { waiting: None, begun: Some(Order { number, product, shown, settings }), count: number };
        }),
    });
    let begun = orders.get().begun.clone();
    let job = use_optional_job(begun, |begun| {
        begun.as_ref().map(|order| Writer::new(order.product, &order.shown.0, order.settings))
    });
    let on_busy = props.on_busy.clone();
    use_effect_with(job.as_ref().is_some_and(Job::is_running), move |&is_running| on_busy.emit(is_running));
    let on_delivered = orders.on(|orders, ()| orders.begun = None);
    use_effect_with(job.clone().filter(Job::is_done), move |done| {
        if let Some(job) = done {
            job.work().deliver();
            on_delivered.emit(());
        }
    });
    (orders.on(|orders, product| orders.waiting = Some(product)), job.and_then(|job| job.progress()))
}

fn table_forms(translation: &Translation, settings: Settings) -> Result<Vec<Form>, &'static str> {
    if translation.text.len() > MAX_COPIED_BYTES {
        return Err("A table can be copied for up to 100 KB of text. Download the web page instead.");
    }
    let form = |media_type, format| {
        let mut document = settings.document(translation, format);
        while !document.advance() {}
        Form { media_type, text: document.take_output() }
    };
    Ok(vec![form("text/html", Format::Table), form("text/plain", Format::TabbedTable)])
}

#[component]
pub fn Exports(props: &Props) -> Html {
    let settings = Settings::of(&props.work, props.shown.0.dictionary.is_some());
    let on_readings = keeper::on(|session, is_on: bool| {
        session.set(Joining::Alone, |document| document.export_reading = Some(is_on));
    });
    let (on_order, progress) = use_exporting(props, settings);
    let shows_menu = use_store(|| false);
    let is_barred = use_refused_field().is_some() || props.inputs == Inputs::Stalled;
    let Shown(translation) = props.shown.clone();
    let is_too_long_to_print = translation.text.len() > MAX_PRINTED_BYTES;
    let button = |label: &'static str, test_id: &'static str, product: Product| {
        let is_print = product.file_name().is_none();
        let icon = if is_print { "print" } else { "download" };
        let disabled = is_barred || (is_print && is_too_long_to_print);
        html! { <Button {label} {icon} {test_id} {disabled} on_press={on_order.reform(move |()| product)} /> }
    };
    html! {
        <>
            { button("Text file", "download-text", Product::Text) }
            <Button label="More exports" on_press={shows_menu.on(|shows, ()| *shows = true)} />
            if *shows_menu.get() {
                <Dialog title="Export" on_close={shows_menu.on(|shows, ()| *shows = false)}>
                    <Toggle
                        label="With the reading line"
                        is_on={settings.others_have_readings}
                        on_change={on_readings}
                    />
                    <div class="row">
                        <CopyFormsButton label="Copy as a table" forms={move |()| table_forms(&translation, settings)} />
                        { button("Web page", "download-html", Product::Html) }
                        { button("LaTeX", "download-latex", Product::Latex) }
                        { button("Print", "print", Product::Print) }
                    </div>
                    if is_too_long_to_print {
                        <Note text="Up to 300 KB of text can be printed from here. Download the web page instead." />
                    }
                    <div
                        class="row"
                    >
                        { button("The whole glossary, with my choices", "download-list", Product::List) }
                        { button("Its heads and senses, in the comma format", "download-glossary", Product::Glossary) }
                        if settings.others_have_readings {
                            { button("Its heads, readings and senses", "download-readings", Product::Readings) }
                        }
                    </div>
                    <ProgressBar label="Writing" {progress} />
                </Dialog>
            } else {
                <ProgressBar label="Writing" {progress} />
            }
        </>
    }
}
