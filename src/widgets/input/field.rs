//! A line of text that counts as it is typed.

use super::keyboard::Keyboard;
use crate::browser::dom;
use crate::hooks::refusals::use_refusal;
use crate::widgets::message::Alert;
use base::InputError;
use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub(super) const TYPING_PAUSE_MS: u32 = 500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub value: AttrValue,
    /// About how wide it is.
    pub characters: usize,
    /// Takes each draft, or says what is wrong with it.
    pub on_edit: Callback<String, Result<(), InputError>>,
    #[prop_or_default]
    pub keyboard: Keyboard,
    /// For a value that replaces the user's work. A draft then counts only on Enter, or when the field is left.
    #[prop_or_default]
    pub waits_for_enter: bool,
    /// For a value such as a page number, whose refusal leaves every result true.
    #[prop_or_default]
    pub only_navigates: bool,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
}

#[derive(Default)]
struct Draft {
    /// Whether the user has typed since the field got the focus.
    is_typing: bool,
    /// Whether `on_edit` has yet to see it.
    is_waiting: bool,
    refusal: Option<InputError>,
    /// Dropping it takes the complaint back.
    _complaint: Option<Timeout>,
}

/// The draft is the user's: it is not rewritten while they type, and is complained of only once they pause.
#[component]
pub fn Field(props: &Props) -> Html {
    let node = use_node_ref();
    let draft = use_mut_ref(Draft::default);
    let error = use_state_eq(|| None::<InputError>);
    use_refusal((error.is_some() && !props.only_navigates).then(|| props.label.clone()));
    {
        let (node, draft, error) = (node.clone(), draft.clone(), error.setter());
        use_effect_with((props.label.clone(), props.value.clone()), move |(_, value)| {
            let Some(input) = node.cast::<HtmlInputElement>() else { return };
            if !(draft.borrow().is_typing && dom::has_focus(&input)) {
                input.set_value(value);
                draft.take();
                error.set(None);
            }
        });
    }
    let oninput = {
        let (draft, error, on_edit) = (draft.clone(), error.setter(), props.on_edit.clone());
        let is_waiting = props.waits_for_enter;
        move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            let refusal = if is_waiting { None } else { on_edit.emit(typed).err() };
            error.set(None);
            let error = error.clone();
            let complaint =
                refusal.clone().map(|refusal| Timeout::new(TYPING_PAUSE_MS, move || error.set(Some(refusal))));
            draft.replace(Draft { is_typing: true, is_waiting, refusal, _complaint: complaint });
        }
    };
    // Ends the typing, and says whether the draft was accepted.
    let finish = {
        let (draft, error, on_edit) = (draft.clone(), error.setter(), props.on_edit.clone());
        Callback::from(move |input: HtmlInputElement| {
            let typed = draft.take();
            let refusal = if typed.is_waiting { on_edit.emit(input.value()).err() } else { typed.refusal };
            error.set(refusal.clone());
            draft.borrow_mut().refusal = refusal.clone();
            refusal.is_none()
        })
    };
    let onkeydown = {
        let finish = finish.clone();
        move |event: KeyboardEvent| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if event.key() == "Enter" && !event.is_composing() && finish.emit(input.clone()) {
                let _ = input.blur();
            }
        }
    };
    let onblur = move |event: FocusEvent| {
        if draft.borrow().is_waiting {
            finish.emit(event.target_unchecked_into());
        }
        draft.borrow_mut().is_typing = false;
    };
    html! {
        <div class="field-box">
            <label class="field">
                <span>{ &props.label }</span>
                <input
                    type="text"
                    ref={node}
                    data-testid={props.test_id}
                    style={format!("--characters:{}", props.characters)}
                    inputmode={props.keyboard.input_mode()}
                    placeholder={props.placeholder.clone()}
                    enterkeyhint="done"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-invalid={error.is_some().then_some("true")}
                    {oninput}
                    {onkeydown}
                    {onblur}
                />
            </label>
            if let Some(error) = &*error { <Alert text={error.to_string()} /> }
        </div>
    }
}
