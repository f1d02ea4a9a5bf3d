//! Lessons: steps of words around a live page. Each is a file in `lessons/`.

mod bar;
mod course;
mod file;
mod links;
mod list;
mod notes;
mod plan;
mod player;
mod request;
#[cfg(test)]
mod tests;
mod walk;
mod words;

pub use course::named;
pub use links::{HeaderLink, LessonLinks};
pub use plan::{Lesson, ROUTE};
pub use walk::is_off_path;

use crate::hooks::address::opened_address;
use crate::widgets::PageInfo;
use list::LessonList;
use notes::Notes;
use player::Player;
use request::{Request, Shown};
use yew::prelude::*;

pub const INFO: PageInfo = PageInfo {
    route: ROUTE,
    title: "Lessons",
    about: "Ten minutes each, for the projector or on your own.",
    rules: &[],
    keys: &[],
    textbook: None,
    view: || html! { <LessonPage /> },
};

#[component]
fn LessonPage() -> Html {
    let request = use_memo((), |()| Request::read(opened_address()));
    let problems = request.problems.clone();
    match &request.shown {
        Shown::List => html! { <LessonList {problems} /> },
        Shown::Notes(walk) => html! { <Notes lesson={walk.lesson} left_at={walk.number()} {problems} /> },
        Shown::Steps(walk) => html! { <Player start={walk.clone()} {problems} /> },
    }
}
