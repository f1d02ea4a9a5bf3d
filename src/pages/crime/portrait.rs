//! Suspects' faces.

use crate::widgets::Sprite;
use exercises::crime::{Suspect, Trio};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PortraitProps {
    pub suspect: Suspect,
}

#[component]
pub fn Portrait(PortraitProps { suspect }: &PortraitProps) -> Html {
    let id = format!("suspect-{}", suspect.letter());
    html! { <><Sprite class="portrait" {id} /><span>{ suspect.name() }</span></> }
}

#[derive(PartialEq, Properties)]
pub struct CardsProps {
    pub trio: Trio,
}

#[component]
pub fn Cards(CardsProps { trio }: &CardsProps) -> Html {
    html! { <div class="cards">for suspect in trio.suspects() { <div><Portrait {suspect} /></div> }</div> }
}
