//! A question, on screen or on paper.

use super::figure;
use crate::browser::dom;
use std::rc::Rc;
use teaching::practice::{Question, choice_letter};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: Rc<Question>,
    pub draft: String,
    /// Takes the letter of a choice that was clicked. That is a short cut: the keyboard types the letter.
    pub on_choose: Callback<String>,
}

#[component]
pub fn QuestionCard(Props { question, draft, on_choose }: &Props) -> Html {
    let choose = on_choose.filter_reform(|event: MouseEvent| {
        let index = dom::number_at(&event, "data-choice")?;
        // On a phone, the field that takes the letter and its button are below the choices.
        dom::bring_into_view(".reply");
        Some(choice_letter(index).into())
    });
    html! {
        <section class="card prompt" tabindex="0" aria-label="Question" onclick={move |event| _ = choose.emit(event)}>
            <header>
                <h2 tabindex="-1">{ question.title() }</h2>
                <span class="note">{ format!("No. {}", question.seed()) }</span>
            </header>
            <div class="wording" data-chosen={draft.trim().to_uppercase()} data-testid="question">
                { wording(question) }
            </div>
        </section>
    }
}

pub fn wording(question: &Question) -> Html {
    html! {
        <>
            <p>{ question.given() }</p>
            <div class="figures">{ for question.figures().iter().map(figure::draw) }</div>
            <p class="asked">{ question.asked() }</p>
        </>
    }
}
