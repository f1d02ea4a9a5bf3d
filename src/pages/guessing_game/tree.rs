//! The decision tree around the open question.

use crate::widgets::Digits;
use exercises::guessing::{Answer, Game, Midpoint, Range};
use yew::prelude::*;

/// The path keeps as many of its last steps as fit into two lines.
const PATH_CHARACTERS: usize = 50;
/// With longer numbers there is room for one level beneath the question, and not for two.
const MOST_DIGITS_FOR_TWO_LEVELS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
}

#[component]
pub fn Tree(Props { game }: &Props) -> Html {
    let range = game.range();
    let digits = range.lo().to_string().len().max(range.hi().to_string().len());
    let skipped = game.steps().len().saturating_sub(PATH_CHARACTERS / (digits + 3));
    html! {
        <div class="card tree" tabindex="0" role="group" aria-label="Decision tree" data-testid="tree">
            <ol class="path" aria-label="The path so far">
                if skipped > 0 { <li>{ "…" }</li> }
                for step in &game.steps()[skipped..] {
                    <li title={step.answer.words()}><Digits of={i128::from(step.guess)} />{ arrow(step.answer) }</li>
                }
            </ol>
            <ul>{ node(Some(range), if digits <= MOST_DIGITS_FOR_TWO_LEVELS { 2 } else { 1 }) }</ul>
        </div>
    }
}

fn arrow(answer: Answer) -> &'static str {
    match answer {
        Answer::High => " ↙",
        Answer::Low => " ↘",
        Answer::Correct => " ✓",
    }
}

/// The question for this range, with so many levels beneath it. A last value is announced, and is drawn as a leaf.
fn node(range: Option<Range>, levels: usize) -> Html {
    let Some(range) = range else { return html! { <li class="nothing" /> } };
    let guess = range.middle(Midpoint::Down);
    html! {
        <li>
            <span class={(range.size() == 1).then_some("leaf")}><Digits of={i128::from(guess)} /></span>
            if levels > 0 && range.size() > 1 {
                <ul>{ for [Answer::High, Answer::Low].map(|answer| node(range.after(guess, answer), levels - 1)) }</ul>
            }
        </li>
    }
}
