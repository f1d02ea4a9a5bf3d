//! Numbers that may be longer than a line.

use base::text::grouped;
use std::fmt::Display;
use yew::prelude::*;

/// The number in groups of three. A line may end after a comma, and nowhere else.
pub fn digits(number: impl Display) -> Html {
    let text = grouped(number);
    html! { <span class="digits">for group in text.split_inclusive(',') { { group }<wbr /> }</span> }
}
