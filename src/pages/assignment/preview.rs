//! The handout as it will be printed, or what keeps it from being made.

use crate::widgets::{Alerts, QrCode, WhileValid};
use base::shared::Shared;
use homework::assignment::{Assignment, Block, handout};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assignment: Shared<Assignment>,
    pub checker: Option<String>,
    pub flaws: Vec<String>,
}

#[component]
pub fn Preview(Props { assignment, checker, flaws }: &Props) -> Html {
    let sheet = flaws.is_empty().then(|| handout(assignment, checker.as_deref()));
    html! {
        <article class="card flow handout" tabindex="0" aria-label="The handout" data-testid="handout">
            <Alerts problems={flaws.clone()} />
            if let Some(sheet) = sheet {
                <WhileValid>
                    if !sheet.title.trim().is_empty() { <h2>{ &sheet.title }</h2> }
                    { for sheet.blocks.iter().map(shown) }
                </WhileValid>
            }
        </article>
    }
}

fn shown(block: &Block) -> Html {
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
