use super::alert;
use crate::browser::dom;
use common_programs::model::InputError;
use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub(super) const TYPING_PAUSE_MS: u32 = 500;

#[derive(PartialEq, Properties)]
struct Props {
    label: &'static str,
    value: String,
    characters: usize,
    on_edit: Callback<String, Result<(), InputError>>,
}

#[derive(Default)]
struct Draft {
    /// Whether the user has typed since the field got the focus.
    is_typing: bool,
    /// Dropping it takes the complaint back.
    _complaint: Option<Timeout>,
}

/// A line of text, about so many characters wide. `on_edit` takes each draft or says what is wrong with it.
///
/// The draft is the user's: it is not rewritten while they type, and is complained of only once they pause.
pub fn field(
    label: &'static str,
    value: &dyn std::fmt::Display,
    characters: usize,
    on_edit: Callback<String, Result<(), InputError>>,
) -> Html {
    html! { <Field {label} value={value.to_string()} {characters} {on_edit} /> }
}

#[component]
fn Field(props: &Props) -> Html {
    let (node, draft, error) = (use_node_ref(), use_mut_ref(Draft::default), use_state_eq(|| None::<InputError>));
    {
        let (node, draft, error) = (node.clone(), draft.clone(), error.setter());
        use_effect_with((props.label, props.value.clone()), move |(_, value)| {
            if let Some(input) =
                node.cast::<HtmlInputElement>().filter(|input| !(draft.borrow().is_typing && dom::has_focus(input)))
            {
                input.set_value(value);
                draft.take();
                error.set(None);
            }
        });
    }
    let oninput = {
        let (draft, error, on_edit) = (draft.clone(), error.setter(), props.on_edit.clone());
        move |event: InputEvent| {
            let (result, error) =
                (on_edit.emit(event.target_unchecked_into::<HtmlInputElement>().value()), error.clone());
            error.set(None);
            let complaint = result.err().map(|problem| Timeout::new(TYPING_PAUSE_MS, move || error.set(Some(problem))));
            draft.replace(Draft { is_typing: true, _complaint: complaint });
        }
    };
    let onfocus = move |_| draft.borrow_mut().is_typing = false;
    html! {
        <div class="field-box">
            <label class="field">
                <span>{ props.label }</span>
                <input
                    type="text"
                    ref={node}
                    style={format!("--characters:{}", props.characters)}
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-invalid={error.is_some().then_some("true")}
                    {oninput}
                    {onfocus}
                />
            </label>
            { error.as_ref().map(|error| alert(&error.to_string())).unwrap_or_default() }
        </div>
    }
}
