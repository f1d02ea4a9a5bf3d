//! The library in the browser: when it is saved, and what is kept until then.

pub(super) mod journal;
pub(super) mod keeper;
pub(super) mod migration;
