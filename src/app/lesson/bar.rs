//! The step's words, and the ways on from it.

use super::links::PracticeLink;
use super::plan::{Kind, ROUTE};
use super::walk::{Footing, Walk};
use super::words::marked_up;
use crate::browser::address;
use crate::widgets::{Button, Icon};
use base::names::NamedVariant;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub walk: Walk,
    pub on_back: Callback<()>,
    pub on_forward: Callback<()>,
    pub on_explore: Callback<()>,
    pub on_return: Callback<()>,
}

#[component]
pub fn Bar(Props { walk, on_back, on_forward, on_explore, on_return }: &Props) -> Html {
    let (lesson, step, number, count) = (walk.lesson, walk.step(), walk.number(), walk.lesson.steps.len());
    let (is_on_path, is_exploring) = (walk.footing == Footing::OnPath, walk.footing == Footing::Exploring);
    let (sign, spoken) = match step.kind {
        Kind::Say => ("lesson", ""),
        Kind::Ask => ("question", "Question: "),
        Kind::Answer => ("eye", "Answer: "),
    };
    html! {
        <section
            class="lesson-bar"
            aria-label={format!("Lesson: {}", lesson.title)}
            data-kind={step.kind.name()}
            style={format!("--done: {}%", 100 * number / count)}
        >
            <Icon name={sign} />
            <div class="lesson-words" aria-live="polite" aria-atomic="true">
                <span class="visually-hidden">{ format!("Step {number} of {count}. {spoken}") }</span>
                <p
                    data-testid="lesson-step"
                    data-step={number.to_string()}
                    data-steps={count.to_string()}
                    hidden={is_exploring}
                >
                    { marked_up(step.words) }
                </p>
                if is_exploring { <p>{ "Exploring. The clicker leads back to the lesson." }</p> }
            </div>
            <div class="lesson-turns">
                <Button label="Previous step" icon="left" icon_only=true disabled={number == 1} on_press={on_back} />
                <span aria-hidden="true">{ format!("{number} / {count}") }</span>
                <Button
                    label={if step.kind == Kind::Ask { "Next step: the answer" } else { "Next step" }}
                    icon="right"
                    icon_only=true
                    class="primary"
                    test_id="lesson-next"
                    disabled={walk.is_last()}
                    on_press={on_forward}
                />
            </div>
            <div class="lesson-aids">
                <Button
                    label="Back to the step"
                    icon="undo"
                    icon_only={!is_exploring}
                    class="quiet"
                    disabled={is_on_path}
                    on_press={on_return}
                />
                <Button label="Explore" class="quiet explore" disabled={is_exploring} on_press={on_explore} />
                if walk.is_last() && lesson.practice.is_some() {
                    <PracticeLink {lesson} class="button quiet" />
                } else {
                    <a class="button quiet" href={address::href(ROUTE, lesson.notes_params(number))}>{ "Notes" }</a>
                }
            </div>
        </section>
    }
}
