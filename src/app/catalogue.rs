//! Every page but the home page. It drives the routes, the navigation and the home page.

use crate::pages;
use crate::widgets::PageInfo;

pub const SITE_TITLE: &str = "Common Programs";

pub const PROGRAMS: [&PageInfo; 6] = [
    &pages::clock::INFO,
    &pages::crime::INFO,
    &pages::translator::INFO,
    &pages::guesser::INFO,
    &pages::guessing_game::INFO,
    &pages::art::INFO,
];

/// The pages about the programs.
pub const TOOLS: [&PageInfo; 3] = [&pages::check::INFO, &pages::assignment::INFO, &pages::practice::INFO];

pub fn all_pages() -> impl Iterator<Item = &'static PageInfo> {
    PROGRAMS.into_iter().chain(TOOLS)
}

/// The header has room for seven links. The home page leads to the other pages.
pub fn pages_in_header() -> impl Iterator<Item = &'static PageInfo> {
    PROGRAMS.into_iter().chain([&pages::check::INFO])
}
