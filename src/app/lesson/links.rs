//! Links to the lessons, and on from them.

use super::course;
use super::plan::{Lesson, ROUTE};
use super::request::reached_step;
use crate::browser::address;
use crate::widgets::{Icon, PageInfo, anchor};
use base::params::Params;
use yew::prelude::*;

/// Where the lesson was left in this tab, unless that was its end.
fn href_to_go_on(lesson: &'static Lesson) -> String {
    address::href(ROUTE, reached_step(lesson).map_or_else(|| lesson.params(), |step| lesson.step_params(step)))
}

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub route: String,
}

/// To the lesson of the page on screen, if it has one.
#[component]
pub fn HeaderLink(HeaderProps { route }: &HeaderProps) -> Html {
    let Some(&lesson) = course::on_page(route).first() else { return anchor() };
    html! { <a class="button quiet" href={href_to_go_on(lesson)}><Icon name="lesson" />{ "Lesson" }</a> }
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub page: &'static PageInfo,
}

/// What stands at the foot of a page.
#[component]
pub fn LessonLinks(PageProps { page }: &PageProps) -> Html {
    html! {
        <div class="more lesson-links">
            for lesson in course::on_page(page.route) {
                <a class="button" href={href_to_go_on(lesson)}>
                    <Icon name="lesson" />
                    { format!("Teach it in {} minutes: {}", lesson.minutes(), lesson.title) }
                </a>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PracticeProps {
    pub lesson: &'static Lesson,
    pub class: Classes,
}

#[component]
pub fn PracticeLink(PracticeProps { lesson, class }: &PracticeProps) -> Html {
    let params = Params::default().unless("topic", &lesson.practice.unwrap_or_default(), "");
    html! { <a class={class.clone()} href={address::href("practice", params)}>{ "Practise" }</a> }
}
