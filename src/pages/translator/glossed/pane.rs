//! The scrolling pane that holds glossed words, whether they are a text's or examples'.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub node: NodeRef,
    /// What a screen reader calls its contents.
    pub name: &'static str,
    pub is_busy: bool,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub onscroll: Option<Callback<Event>>,
    pub children: Html,
}

#[component]
pub fn Pane(Props { node, name, is_busy, onclick, onscroll, children }: &Props) -> Html {
    html! {
        <div
            class="interlinear"
            ref={node}
            tabindex="0"
            role="group"
            data-testid="interlinear"
            aria-label={format!("{name}. The arrow keys go from word to word.")}
            aria-busy={is_busy.to_string()}
            onscroll={onscroll.clone()}
            {onclick}
        >
            { children.clone() }
        </div>
    }
}
