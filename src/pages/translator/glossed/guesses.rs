//! Words that are guessed to be forms of an entry, for the teacher to confirm or refuse.

use super::corrector::Corrector;
use super::line::clipped;
use crate::widgets::Button;
use yew::prelude::*;

/// A word of the text, and the head of the entry that it may be a form of.
#[derive(Clone, PartialEq)]
pub struct GuessedForm {
    pub word: String,
    pub head: String,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub guesses: Vec<GuessedForm>,
    pub corrector: Corrector,
}

#[component]
pub fn Guesses(Props { guesses, corrector }: &Props) -> Html {
    let judge = |guesses: &[GuessedForm], are_right: bool| {
        let form = |guess: &GuessedForm| (guess.word.clone(), are_right.then(|| guess.head.clone()));
        let forms: Vec<_> = guesses.iter().map(form).collect();
        corrector.on(move |corrector, ()| _ = corrector.name_forms(&forms))
    };
    let row = |guess: &GuessedForm| {
        let (word, head, alone) = (clipped(&guess.word), clipped(&guess.head), std::slice::from_ref(guess));
        html! {
            <li key={guess.word.as_str()}>
                <span><bdi>{ &word }</bdi>{ " from " }<bdi>{ &head }</bdi>{ "?" }</span>
                <Button label="Yes" on_press={judge(alone, true)} />
                <Button label="No" on_press={judge(alone, false)} />
            </li>
        }
    };
    html! {
        <div class="guessed-forms" data-testid="guessed-forms">
            if guesses.len() > 1 {
                <Button label={format!("All {} are right", guesses.len())} on_press={judge(guesses, true)} />
            }
            <ul>
                { for guesses.iter().map(row) }
            </ul>
        </div>
    }
}
