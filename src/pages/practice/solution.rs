//! What follows an attempt: the mark, the mistake behind it, and the worked solution.

use super::figure;
use super::state::Disclosed;
use crate::browser::address;
use crate::widgets::{Icon, anchor};
use base::text::listed;
use std::rc::Rc;
use teaching::practice::{Form, Mark, Question};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: Rc<Question>,
    pub mark: Option<Mark>,
    pub solution: Disclosed,
    pub on_show: Callback<()>,
}

#[component]
pub fn Feedback(Props { question, mark, solution, on_show }: &Props) -> Html {
    match solution {
        Disclosed::Nothing => anchor(),
        Disclosed::Offered => html! {
            <details ontoggle={on_show.reform(|_| ())}>
                <summary>{ "Stuck? See the solution" }</summary>
                { worked_solution(question) }
            </details>
        },
        Disclosed::Shown => html! {
            <section
                class="card feedback flow"
                tabindex="0"
                aria-label="Solution"
                aria-describedby="mark right-answer"
            >
                if let Some(mark) = mark { { verdict(*mark) } }
                { worked_solution(question) }
            </section>
        },
    }
}

fn verdict(mark: Mark) -> Html {
    let (result, icon, word) =
        if mark == Mark::Right { ("right", "check", "Right") } else { ("wrong", "wrong", "Wrong") };
    html! {
        <div id="mark" data-testid="mark" data-result={result}>
            <span class={classes!("badge", result)}><Icon name={icon} />{ word }</span>
            if let Mark::Wrong(Some(mistake)) = mark {
                <p class="callout">{ "Likely mistake: " }<b>{ mistake.title }{ ". " }</b>{ mistake.explanation }</p>
            }
        </div>
    }
}

/// Other numbers are other answers. Other words only name the same answer in another way.
pub fn right_answers(question: &Question) -> String {
    let others = if question.form() == Form::Number { question.other_answers() } else { &[] };
    listed(&[&[question.answer().to_owned()], others].concat(), "or")
}

fn worked_solution(question: &Question) -> Html {
    let link = question.link();
    html! {
        <div class="solution flow" data-testid="solution" data-answer={question.answer().to_owned()}>
            <p id="right-answer">{ "The answer is " }<b>{ right_answers(question) }</b>{ "." }</p>
            <ol>for step in question.working() { <li>{ step }</li> }</ol>
            if let Some(picture) = question.working_figure() { { figure::draw(picture) } }
            <a class="button" href={address::href(link.route, link.params.clone())}>{ &link.label }</a>
        </div>
    }
}
