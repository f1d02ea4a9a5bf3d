//! A part of a handout, on screen.

use super::QrCode;
use homework::assignment::Block;
use yew::prelude::*;

pub fn sheet_block(block: &Block) -> Html {
    match block {
        Block::Heading(text) => html! { <h3>{ text }</h3> },
        Block::Paragraph(text) => html! { <p>{ text }</p> },
        Block::List(items) => html! { <ul>for item in items { <li>{ item }</li> }</ul> },
        Block::Listing(text) => html! { <pre>{ text }</pre> },
        Block::Link { label, address } => {
            html! {
                <p class="link">
                    <QrCode link={address.clone()} />
                    <span>{ label }{ ": " }<a href={address.clone()}>{ address }</a></span>
                </p>
            }
        }
    }
}
