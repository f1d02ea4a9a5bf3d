//! The handout as it will be printed, or what keeps it from being made.

use crate::widgets::{Alerts, WhileValid, sheet_block};
use base::shared::Shared;
use homework::assignment::{Assignment, handout};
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
                    { for sheet.blocks.iter().map(sheet_block) }
                </WhileValid>
            }
        </article>
    }
}
