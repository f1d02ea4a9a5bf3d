//! Small pieces of markup.

use yew::prelude::*;

const MOST_ALERTS: usize = 201;

/// A drawing from the sprites in `assets/`, which is hidden from screen readers.
pub fn picture(class: &'static str, id: &str) -> Html {
    html! { <svg {class} aria-hidden="true"><@{"use"} href={format!("#{id}")} /></svg> }
}

pub fn icon(name: &str) -> Html {
    picture("icon", &format!("icon-{name}"))
}

pub fn alert(message: &str) -> Html {
    html! { <p class="alert" role="alert">{ icon("warning") }<span>{ message }</span></p> }
}

/// Several problems as one alert, or nothing if there are none.
pub fn alerts(messages: &[String]) -> Html {
    let unlisted = messages.len().saturating_sub(MOST_ALERTS);
    html! {
        if !messages.is_empty() {
            <div class="alert" role="alert" tabindex="0">
                { icon("warning") }
                <ul>
                    for message in messages.iter().take(MOST_ALERTS) { <li>{ message }</li> }
                    if unlisted > 0 { <li>{ format!("And {unlisted} more.") }</li> }
                </ul>
            </div>
        }
    }
}

pub fn note(text: &str) -> Html {
    html! { <p class="note">{ text }</p> }
}

pub fn link(class: &'static str, href: String, content: Html) -> Html {
    html! { <a {class} {href}>{ content }</a> }
}

pub fn disclosure(summary: &'static str, content: Html) -> Html {
    html! { <details><summary>{ summary }</summary><div class="flow">{ content }</div></details> }
}

/// Text whose spaces and lines matter. It scrolls, so it takes the focus.
pub fn preformatted(test_id: Option<&'static str>, text: String) -> Html {
    html! { <pre class="listing" tabindex="0" data-testid={test_id}>{ text }</pre> }
}

pub fn table(label: &'static str, headings: &[&str], rows: Vec<Vec<Html>>) -> Html {
    html! {
        <div class="table" tabindex="0" role="group" aria-label={label}>
            <table>
                <thead><tr>for heading in headings { <th scope="col">{ *heading }</th> }</tr></thead>
                <tbody>for row in rows { <tr>for cell in row { <td>{ cell }</td> }</tr> }</tbody>
            </table>
        </div>
    }
}

/// An empty text node, for a component that may have nothing to show. Yew takes a component with no node at all to
/// stand at its next sibling, and panics on inserting before it if that sibling has just been removed.
pub fn anchor() -> Html {
    yew::virtual_dom::VText::new("").into()
}
