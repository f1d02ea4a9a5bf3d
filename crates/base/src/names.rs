//! The stable names of enums' variants, as they stand in addresses and saved work.

use crate::InputError;
use crate::text::{listed, quoted};
use strum::VariantArray;

/// Any enum that derives strum's `IntoStaticStr` and `VariantArray`.
pub trait NamedVariant: Copy + PartialEq + VariantArray + Into<&'static str> {
    /// This variant's name.
    fn name(self) -> &'static str {
        self.into()
    }

    /// The variant with this name, in any letter case.
    ///
    /// # Errors
    ///
    /// If no variant has that name. The message lists those that there are.
    fn from_name(text: &str) -> Result<Self, InputError> {
        let found = Self::all().find(|variant| variant.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| not_one_of(text, Self::all().map(Self::name)))
    }

    /// Every variant, in the order in which they are offered.
    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

impl<T: Copy + PartialEq + VariantArray + Into<&'static str>> NamedVariant for T {}

fn not_one_of(text: &str, names: impl Iterator<Item = &'static str>) -> InputError {
    let names: Vec<String> = names.map(String::from).collect();
    InputError::new(format!("{} is not one of {}.", quoted(text), listed(&names, "or")))
}
