//! Numbers that may be longer than a line.

use base::text::grouped;
use std::fmt::Display;
use yew::prelude::*;

/// A number of up to three groups fits any line.
const MOST_UNBROKEN: usize = "999,999,999".len();

/// The number in groups of three. In a long one a line may end after a comma, and nowhere else.
pub fn digits(number: impl Display) -> Html {
    let text = grouped(number);
    let is_long = text.len() > MOST_UNBROKEN;
    html! { <span class="digits">for group in text.split_inclusive(',') { { group }if is_long { <wbr /> } }</span> }
}
