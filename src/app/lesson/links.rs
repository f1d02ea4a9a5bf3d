//! Links to the lessons, and on from them.

use super::course;
use super::plan::{Lesson, ROUTE};
use crate::browser::address;
use crate::widgets::{Icon, PageInfo};
use base::params::Params;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct AllProps {
    pub class: Classes,
}

#[component]
pub fn AllLessonsLink(AllProps { class }: &AllProps) -> Html {
    html! {
        <a class={class.clone()} href={address::href(ROUTE, Params::default())}><Icon name="lesson" />{ "Lessons" }</a>
    }
}

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub route: String,
}

/// To the lesson of the page on screen, or else to the list.
#[component]
pub fn HeaderLink(HeaderProps { route }: &HeaderProps) -> Html {
    let (label, params) = match course::on_page(route).first() {
        Some(lesson) => ("Lesson", lesson.params()),
        None => ("Lessons", Params::default()),
    };
    html! {
        <a class="button quiet to-lesson" href={address::href(ROUTE, params)} title={label} aria-label={label}>
            <Icon name="lesson" />
            <span>{ label }</span>
        </a>
    }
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
                <a class="button" href={address::href(ROUTE, lesson.params())}>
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
