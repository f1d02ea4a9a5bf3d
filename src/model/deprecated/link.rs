//! The released path of a link.

/// The place in the app that shows what should happen.
pub type Link = crate::model::links::Link;
