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
pub use links::{AllLessonsLink, HeaderLink, LessonLinks};
pub use plan::{Lesson, ROUTE};

use crate::hooks::address::opened_address;
use list::LessonList;
use notes::Notes;
use player::Player;
use request::{Request, Shown};
use yew::prelude::*;

#[component]
pub fn LessonPage() -> Html {
    let request = use_memo((), |()| Request::read(opened_address()));
    let problems = request.problems.clone();
    match &request.shown {
        Shown::List => html! { <LessonList {problems} /> },
        Shown::Notes(walk) => html! { <Notes lesson={walk.lesson} left_at={walk.number()} {problems} /> },
        Shown::Steps(walk) => html! { <Player start={walk.clone()} {problems} /> },
    }
}
