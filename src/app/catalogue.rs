//! Every page but the home page. It drives the routes, the navigation and the home page.

use super::parts::{from_part, page_in_part};
use crate::pages;
use crate::widgets::PageInfo;

pub const SITE_TITLE: &str = "Common Programs";

pub const PROGRAMS: [&PageInfo; 6] = [
    page_in_part!(clock, exercises),
    page_in_part!(crime, exercises),
    page_in_part!(translator, translator),
    page_in_part!(guesser, guesser),
    page_in_part!(guessing_game, exercises),
    page_in_part!(art, exercises),
];

/// The pages about the programs.
pub const TOOLS: [&PageInfo; 4] = [
    page_in_part!(check, check),
    page_in_part!(assignment, assignment),
    page_in_part!(practice, practice),
    page_in_part!(write, write),
];

pub fn all_pages() -> impl Iterator<Item = &'static PageInfo> {
    PROGRAMS.into_iter().chain(TOOLS)
}

/// The header has room for seven links. The home page leads to the other pages.
pub fn pages_in_header() -> impl Iterator<Item = &'static PageInfo> {
    PROGRAMS.into_iter().chain([TOOLS[0]])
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
