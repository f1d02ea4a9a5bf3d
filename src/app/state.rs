//! The shell's state: which page is open, and how the site looks.

use super::catalogue::{SITE_TITLE, all_pages};
use super::lesson::{self, Lesson};
use super::theme::Theme;
use crate::widgets::PageInfo;
use base::address::AddressReader;

#[derive(Clone, Copy, PartialEq)]
pub enum Popup {
    Share,
    Keys,
}

pub struct Shell {
    pub route: String,
    pub lesson: Option<&'static Lesson>,
    /// Each change of address by the user opens its page afresh.
    pub visit: u32,
    pub theme: Theme,
    pub is_embedded: bool,
    pub problems: Vec<String>,
    pub popup: Option<Popup>,
}

impl Shell {
    pub fn open(route: String, mut address: AddressReader, preferred_theme: Theme, visit: u32) -> Self {
        Self {
            lesson: address
                .params
                .get("name")
                .filter(|_| route == lesson::ROUTE)
                .and_then(|name| lesson::named(name).ok()),
            route,
            visit,
            theme: address.named("theme").unwrap_or(preferred_theme),
            is_embedded: address.flag("embed"),
            problems: address.problems,
            popup: None,
        }
    }

    pub fn page(&self) -> Option<&'static PageInfo> {
        all_pages().find(|page| page.route == self.route)
    }

    /// The route whose accent and layout hold. A lesson has those of its page.
    pub fn styled_route(&self) -> &str {
        self.lesson.map_or(&self.route, |lesson| lesson.page.route)
    }

    pub fn title(&self) -> String {
        if let Some(lesson) = self.lesson {
            return format!("Lesson: {} · {SITE_TITLE}", lesson.title);
        }
        match self.page() {
            Some(page) => format!("{} · {SITE_TITLE}", page.title),
            None if self.route.is_empty() => SITE_TITLE.into(),
            None => format!("Page not found · {SITE_TITLE}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{AddressReader, Shell, Theme};

    fn opened(route: &str, query: &str) -> Shell {
        Shell::open(route.into(), AddressReader::of_query(query), Theme::Dark, 0)
    }

    #[test]
    fn the_title_names_the_page() {
        let titles = ["", "clock", "clocks"].map(|route| opened(route, "").title());
        assert_eq!(titles, ["Common Programs", "Marble clock · Common Programs", "Page not found · Common Programs"]);
    }

    #[test]
    fn a_links_theme_outranks_the_preferred_one_unless_it_is_bad() {
        assert_eq!(opened("", "theme=Projector").theme, Theme::Projector);
        let refused = opened("", "theme=pink");
        assert_eq!(refused.theme, Theme::Dark);
        assert!(refused.problems[0].contains("theme is “pink”"));
    }
}
