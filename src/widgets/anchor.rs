//! A place holder for a component that may have nothing to show.

use yew::prelude::*;

/// An empty text node. Yew takes a component with no node at all to stand at its next sibling, and panics on
/// inserting before it if that sibling has just been removed.
pub fn anchor() -> Html {
    yew::virtual_dom::VText::new("").into()
}
