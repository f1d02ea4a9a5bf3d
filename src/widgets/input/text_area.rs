//! A box for a few lines, which grows with its text.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

const MOST_ROWS: usize = 8;

pub fn text_area(label: String, text: &str, on_text: Callback<String>) -> Html {
    let oninput = on_text.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let rows = text.split('\n').count().clamp(2, MOST_ROWS).to_string();
    html! { <textarea aria-label={label} {rows} value={text.to_owned()} spellcheck="false" {oninput} /> }
}
