//! The site's three looks.

use crate::browser::storage::{Record, Storage};
use crate::browser::{address, dom};
use base::names::NamedVariant;
use base::params::Params;
use base::version::Version;
use js_sys::Date;
use strum::{IntoStaticStr, VariantArray};

const CHOSEN: Record = Record { storage: Storage::Lasting, key: "settings", version: Version(1) };
/// Each link on a teacher's slides opens a new tab, so a link's theme is kept in storage, though only for a while.
const LINKED: Record = Record { storage: Storage::Lasting, key: "linked-theme", version: Version(1) };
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
        let linked = LINKED.read();
        let is_recent =
            linked.get("until").and_then(|until| until.parse().ok()).is_some_and(|until| Date::now() < until);
        let record = if is_recent { linked } else { CHOSEN.read() };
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
        Params::default().with("theme", &self.name())
    }

    /// Keeps a link's theme for the links that follow it.
    pub fn keep_for_lesson(self) {
        LINKED.write(&self.record().with("until", &(Date::now() + LESSON_MS)));
    }

    /// Keeps the user's own choice.
    pub fn remember(self) {
        CHOSEN.write(&self.record());
        self.keep_for_lesson();
        address::set_theme(self.name());
    }
}
