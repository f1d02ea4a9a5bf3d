//! The field for an answer, and the button that checks it.

use crate::browser::dom;
use crate::widgets::{Alert, Button};
use base::InputError;
use teaching::practice::Form;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const MOST_CHARACTERS: &str = "200";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: Form,
    pub draft: String,
    pub refusal: Option<InputError>,
    pub on_edit: Callback<String>,
    pub on_submit: Callback<()>,
}

/// Says whether there is a field to take it.
pub fn take_focus() -> bool {
    dom::find("#answer").is_some_and(|field| field.focus().is_ok())
}

#[component]
pub fn AnswerForm(Props { form, draft, refusal, on_edit, on_submit }: &Props) -> Html {
    let oninput = on_edit.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let on_key =
        on_submit.filter_reform(|event: KeyboardEvent| (event.key() == "Enter" && !event.is_composing()).then_some(()));
    html! {
        <div class="card reply">
            <label for="answer"><b>{ "Answer: " }</b>{ form.hint() }</label>
            <input
                id="answer"
                type="text"
                class="wide"
                data-testid="answer"
                value={draft.clone()}
                maxlength={MOST_CHARACTERS}
                inputmode={(*form == Form::Number).then_some("numeric")}
                enterkeyhint="go"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-invalid={refusal.is_some().then_some("true")}
                {oninput}
                onkeydown={move |event| _ = on_key.emit(event)}
            />
            <Button label="Check" class="primary" test_id="submit-answer" on_press={on_submit} />
            if let Some(refusal) = refusal { <Alert text={refusal.to_string()} /> }
        </div>
    }
}
