//! The ways in which a triforce can be decorated.

use base::InputError;
use base::text::{display_width, quoted};
use std::{fmt, str::FromStr};

const MAX_FILL_CHARACTERS: usize = 60;

/// The characters that fill a triforce, repeated as needed. Each is one cell wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fill(String);

impl Fill {
    /// Its characters, round and round.
    pub(super) fn repeated(&self) -> impl Iterator<Item = char> {
        self.0.chars().cycle()
    }
}

impl FromStr for Fill {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if text.trim().is_empty() || text.chars().count() > MAX_FILL_CHARACTERS {
            return Err(InputError::new("The fill needs 1 to 60 characters, and not only spaces."));
        }
        for character in text.chars() {
            let cell = character.to_string();
            if character.is_control() || display_width(&cell) != 1 {
                let shown = quoted(&cell);
                return Err(InputError::new(format!("{shown} is not one cell wide, so it would bend the rows.")));
            }
        }
        Ok(Self(text.to_owned()))
    }
}

impl fmt::Display for Fill {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Changes to the exercise's picture. The default changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoration {
    /// Point up instead of down.
    pub upright: bool,
    /// Draw only the edges.
    pub outline: bool,
    /// 1 is the triforce, 2 a triforce of triforces, and so on to a Sierpinski triangle.
    pub levels: u32,
    /// What it is drawn with.
    pub fill: Fill,
}

impl Default for Decoration {
    fn default() -> Self {
        Self { upright: false, outline: false, levels: 1, fill: Fill("#".into()) }
    }
}
