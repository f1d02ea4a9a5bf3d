//! The list of lessons.

use super::plan::{Lesson, ROUTE};
use super::request::reached_step;
use super::{INFO, course};
use crate::browser::address;
use crate::widgets::{Alerts, Note, Sprite};
use yew::prelude::*;

const HOW: &str =
    "Page Down, or a presenter’s clicker, runs a whole lesson. An answer stays hidden until the next press.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub problems: Vec<String>,
}

#[component]
pub fn LessonList(Props { problems }: &Props) -> Html {
    html! {
        <div class="screen">
            <div class="heading"><h1>{ INFO.title }</h1><p>{ INFO.about }</p></div>
            <Alerts problems={[problems.clone(), course::faults()].concat()} />
            <ul class="stage lesson-list">
                for lesson in course::all() { <Entry {lesson} reached={reached_step(lesson).unwrap_or(1)} /> }
            </ul>
            <div class="controls"><Note text={HOW} /></div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EntryProps {
    lesson: &'static Lesson,
    /// The step at which it was left in this tab.
    reached: usize,
}

#[component]
fn Entry(&EntryProps { lesson, reached }: &EntryProps) -> Html {
    html! {
        <li class="card" data-page={lesson.page.route} data-testid="lesson-entry">
            <Sprite class="poster" id={format!("poster-{}", lesson.page.route)} />
            <div>
                <h2><a href={address::href(ROUTE, lesson.params())}>{ lesson.title }</a></h2>
                <p>{ lesson.about }</p>
            </div>
            <div class="controls">
                if reached > 1 {
                    <a class="button primary" href={address::href(ROUTE, lesson.step_params(reached))}>
                        { format!("Go on at step {reached}") }
                    </a>
                } else {
                    <Note text={format!("{} min", lesson.minutes())} />
                }
                <a
                    class="button"
                    href={address::href(ROUTE, lesson.notes_params(reached))}
                    aria-label={format!("Notes on {}", lesson.title)}
                >
                    { "Notes" }
                </a>
            </div>
        </li>
    }
}
