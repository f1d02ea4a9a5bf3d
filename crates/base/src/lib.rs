//! What every other crate shares: reading text, reporting bad input, long work, addresses and stored values.

pub mod address;
pub mod database;
pub mod edit;
pub mod html;
mod input_error;
pub mod json;
pub mod names;
pub mod params;
pub mod qr;
mod resumable;
pub mod shared;
pub mod spreadsheet;
pub mod text;
pub mod version;

pub use input_error::InputError;
pub use resumable::{Resumable, share};
