//! Every page but the home page, with the part of the app that holds it. It drives the routes, the header and the home
//! page.

use super::lesson;
use super::parts::{from_part, page_in_part};
use crate::pages;
use crate::widgets::PageInfo;

pub const SITE_TITLE: &str = "Common Programs";

/// A menu in the header.
#[derive(PartialEq)]
pub struct Group {
    pub title: &'static str,
    pub pages: &'static [&'static PageInfo],
}

pub const EXERCISES: Group = Group {
    title: "Exercises",
    pages: &[
        page_in_part!(clock, exercises),
        page_in_part!(crime, exercises),
        page_in_part!(translator, translator),
        page_in_part!(guesser, guesser),
        page_in_part!(guessing_game, exercises),
        page_in_part!(art, exercises),
    ],
};

pub const LEARN: Group = Group {
    title: "Learn",
    pages: &[
        &lesson::INFO,
        page_in_part!(practice, practice),
        page_in_part!(write, write),
        page_in_part!(check, check),
    ],
};

pub const TEACH: Group =
    Group { title: "Teach", pages: &[page_in_part!(assignment, assignment), page_in_part!(check, check, CLASS_INFO)] };

pub const GROUPS: [&Group; 3] = [&EXERCISES, &LEARN, &TEACH];

/// The pupils' reader is in no menu, since only a teacher's link gives it a text.
pub fn all_pages() -> impl Iterator<Item = &'static PageInfo> {
    GROUPS.into_iter().flat_map(|group| group.pages).copied().chain([page_in_part!(reader, reader)])
}

/// After a reload on any page, the browser must still ask before this tab's marks are closed.
pub fn resume_markings() {
    from_part!(
        check,
        fn resume() -> () {
            pages::check::resume_markings()
        }
    );
    if pages::check::has_markings() {
        wasm_bindgen_futures::spawn_local(async { _ = resume().await });
    }
}
