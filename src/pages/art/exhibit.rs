//! What can be on show.

use base::InputError;
use base::text::listed;
use exercises::art::GALLERY;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exhibit {
    Triforce,
    /// An index into the gallery.
    Piece(usize),
    Formula,
}

impl Exhibit {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Triforce].into_iter().chain((0..GALLERY.len()).map(Self::Piece)).chain([Self::Formula])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Triforce => "triforce",
            Self::Piece(index) => GALLERY[index].name,
            Self::Formula => "formula",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Triforce => "Triforce",
            Self::Piece(index) => GALLERY[index].title,
            Self::Formula => "Make your own",
        }
    }

    pub fn from_name(text: &str) -> Result<Self, InputError> {
        Self::all().find(|exhibit| exhibit.name() == text).ok_or_else(|| {
            let names: Vec<String> = Self::all().map(|exhibit| exhibit.name().into()).collect();
            InputError::new(format!("The pieces are {}.", listed(&names, "and")))
        })
    }
}
