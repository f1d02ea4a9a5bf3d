//! The handout: its preview, its settings, and the words that the class knows.

mod known_card;
mod look_card;
mod page;
mod patching;
mod preview;
mod printed;
mod view;

pub use page::HandoutPage;
pub use view::{View, use_view};
