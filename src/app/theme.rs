//! The site's three looks.

use crate::browser::params::Params;
use crate::browser::{address, dom, storage};
use common_programs::model::names::NamedVariant;
use js_sys::Date;
use strum::{IntoStaticStr, VariantArray};

const CHOSEN_KEY: &str = "settings";
/// Each link on a teacher's slides opens a new tab, so a link's theme is kept in storage, though only for a while.
const LINKED_KEY: &str = "linked-theme";
const LESSON_MS: f64 = 2.0 * 60.0 * 60.0 * 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Light,
    Dark,
    Projector,
}

impl Theme {
    /// That of a recent link, or else the one that the user last chose here, or else the system's.
    pub fn preferred() -> Self {
        let stored = |key: &str| Params::parse(&storage::get(key).unwrap_or_default());
        let linked = stored(LINKED_KEY);
        let is_recent =
            linked.get("until").and_then(|until| until.parse().ok()).is_some_and(|until| Date::now() < until);
        let record = if is_recent { linked } else { stored(CHOSEN_KEY) };
        let is_dark = dom::media("(prefers-color-scheme: dark)").is_some_and(|query| query.matches());
        let system = if is_dark { Self::Dark } else { Self::Light };
        record.get("theme").and_then(|name| Self::from_name(name).ok()).unwrap_or(system)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Light => "Light",
            Self::Dark => "Dark",
            Self::Projector => "Projector",
        }
    }

    pub fn apply(self) {
        let _ = gloo::utils::document_element().set_attribute("data-theme", self.name());
    }

    fn record(self) -> Params {
        Params::default().with("v", &1).with("theme", &self.name())
    }

    /// Keeps a link's theme for the links that follow it.
    pub fn keep_for_lesson(self) {
        storage::set(LINKED_KEY, &self.record().with("until", &(Date::now() + LESSON_MS)).to_string());
    }

    /// Keeps the user's own choice.
    pub fn remember(self) {
        storage::set(CHOSEN_KEY, &self.record().to_string());
        self.keep_for_lesson();
        address::set_theme(self.name());
    }
}
