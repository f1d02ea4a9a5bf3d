//! Turning examples on and off, and how they are typed.

use crate::browser::dom;
use crate::pages::translator::storage::keeper;
use crate::widgets::{Alert, Disclosure, Listing, Toggle};
use translator::library::history::Field;
use translator::library::whole::WholeDocument;
use yew::prelude::*;

/// They are read afresh at each key press.
const MAX_TEXT_BYTES: usize = 50 * 1024;
const TOO_LONG: &str = "Examples are read in up to 50 KB of text. This text is longer, and is glossed word by word.";
const HOW: &str = "Mark affixes with - and clitics with =. Each morpheme is looked up by itself, as in ev,house and \
                   -ler,PL. A number, a judgement, your own gloss line and a quoted translation are recognised:";
const FORMS: &str = "(1) a. ev-ler-de\n       ‘in the houses’\n    b. *ev-de-ler\n       house-LOC-PL";

pub fn are_read_as_examples(work: &WholeDocument) -> bool {
    work.document.has_examples() && work.text.len() <= MAX_TEXT_BYTES
}

pub fn read_as_examples(is_on: bool) {
    keeper::change(|session| session.set_view(Field::Examples, |view| view.examples = is_on.then_some(true)));
    dom::scroll_to_top();
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: WholeDocument,
}

#[component]
pub fn ExamplesPanel(Props { work }: &Props) -> Html {
    let is_on = work.document.has_examples();
    html! {
        <>
            if is_on && !are_read_as_examples(work) { <Alert text={TOO_LONG} /> }
            <Disclosure summary="Linguists’ examples, by the Leipzig Glossing Rules">
                <Toggle label="Read the text as examples" {is_on} on_change={read_as_examples} />
                <p>{ HOW }</p>
                <Listing text={FORMS} />
            </Disclosure>
        </>
    }
}
