//! Drawings from the sprites in `assets/`. They are hidden from screen readers.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SpriteProps {
    pub class: &'static str,
    pub id: AttrValue,
}

#[component]
pub fn Sprite(SpriteProps { class, id }: &SpriteProps) -> Html {
    html! { <svg class={*class} aria-hidden="true"><@{"use"} href={format!("#{id}")} /></svg> }
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub name: &'static str,
}

#[component]
pub fn Icon(IconProps { name }: &IconProps) -> Html {
    html! { <Sprite class="icon" id={format!("icon-{name}")} /> }
}
