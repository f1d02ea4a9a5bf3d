//! Make your own: the formula's field, its mistake pointed out, and the examples.

use super::studio::{EXAMPLES, Example};
use crate::browser::dom::bring_into_view;
use crate::hooks::latest::use_last_some;
use crate::hooks::refusals::use_refusal;
use crate::widgets::{Alert, Button, Note, use_has_settled};
use base::shared::Shared;
use exercises::art::{FUNCTION_NAMES, FormulaError};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

const CONTEXT_CHARACTERS: usize = 12;
const VARIABLES: &str = "x and y run from −1 to 1, t is the time, r the radius and a the angle. −1 is dark, 1 bright.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: Shared<str>,
    pub mistake: Option<FormulaError>,
    /// The user's own formulas that a button has replaced.
    pub set_aside: Vec<Shared<str>>,
    pub on_edit: Callback<Shared<str>>,
    pub on_replace: Callback<Shared<str>>,
}

#[component]
pub fn FormulaPanel(Props { text, mistake, set_aside, on_edit, on_replace }: &Props) -> Html {
    // Half a formula is mostly a mistake, so a new complaint waits for a pause in the typing.
    let is_due = use_has_settled(text) || mistake.is_none();
    let latest = || mistake.as_ref().map(|mistake| pointed_out(text, mistake));
    let complaint = use_last_some(is_due.then(latest)).flatten();
    use_refusal(complaint.is_some().then(|| "Formula".into()));
    use_effect_with(complaint.is_some(), |_| bring_into_view(".art .alert"));

    let example = |example: &'static Example| {
        let on_press = on_replace.reform(|()| example.text.into());
        html! { <Button label={example.title} pressed={**text == *example.text} {on_press} /> }
    };
    let way_back = |own: &Shared<str>| {
        let (label, own) = (format!("Back to my own: {}", own.0), own.clone());
        html! { <Button {label} icon="undo" class="own" on_press={on_replace.reform(move |()| own.clone())} /> }
    };
    html! {
        <>
            { field(text, complaint.is_some(), on_edit) }
            { complaint.unwrap_or_default() }
            <div class="row examples">{ for EXAMPLES.iter().map(example) }</div>
            { for set_aside.iter().map(way_back) }
            <Note text={VARIABLES} />
            <Note text={format!("+ − * / % ^ < > pi e {FUNCTION_NAMES}")} />
        </>
    }
}

/// A text area, so that a long formula wraps. Enter leaves it, as it does a field of one line.
fn field(text: &Shared<str>, is_refused: bool, on_edit: &Callback<Shared<str>>) -> Html {
    let typed = |event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value().as_str().into();
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            let _ = event.target_unchecked_into::<HtmlTextAreaElement>().blur();
        }
    };
    html! {
        <textarea
            class="formula"
            aria-label="Formula"
            placeholder="A formula in x, y and t"
            rows="3"
            value={AttrValue::Rc(text.0.clone())}
            enterkeyhint="done"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck="false"
            aria-invalid={is_refused.then_some("true")}
            oninput={on_edit.reform(typed)}
            {onkeydown}
        />
    }
}

fn pointed_out(text: &str, mistake: &FormulaError) -> Html {
    let start = mistake.position.saturating_sub(CONTEXT_CHARACTERS);
    let part = |from: usize, count: usize| text.chars().chain([' ']).skip(from).take(count).collect::<String>();
    html! {
        <>
            <pre class="pointer" aria-hidden="true">
                { part(start, mistake.position - start) }
                <mark>{ part(mistake.position, 1) }</mark>
                { part(mistake.position + 1, CONTEXT_CHARACTERS) }
            </pre>
            <Alert text={mistake.to_string()} />
        </>
    }
}
