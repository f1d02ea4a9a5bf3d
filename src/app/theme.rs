//! The site's three looks.

use crate::browser::params::Params;
use crate::browser::{address, dom, storage};
use common_programs::model::names::NamedVariant;
use strum::{IntoStaticStr, VariantArray};

const STORAGE_KEY: &str = "settings";

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Light,
    Dark,
    Projector,
}

impl Theme {
    /// The one that the user last chose here, or else the system's.
    pub fn preferred() -> Self {
        let stored = Params::parse(&storage::get(STORAGE_KEY).unwrap_or_default());
        let is_dark = dom::media("(prefers-color-scheme: dark)").is_some_and(|query| query.matches());
        let system = if is_dark { Self::Dark } else { Self::Light };
        stored.get("theme").and_then(|name| Self::from_name(name).ok()).unwrap_or(system)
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

    pub fn remember(self) {
        storage::set(STORAGE_KEY, &Params::default().with("v", &1).with("theme", &self.name()).to_string());
        address::set_theme(self.name());
    }
}
