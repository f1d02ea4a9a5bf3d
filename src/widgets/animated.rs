//! The part of a page that is drawn again with every frame.

use super::anchor::anchor;
use crate::hooks::frames::use_frames;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_moving: bool,
    /// Gets the seconds since the last frame.
    pub on_frame: Callback<f64>,
    /// Draws the picture as it is now. Without it, time passes and nothing is shown.
    #[prop_or_default]
    pub draw: Option<Callback<(), Html>>,
}

#[component]
pub fn Animated(Props { is_moving, on_frame, draw }: &Props) -> Html {
    let redraw = use_force_update();
    let on_frame = on_frame.clone();
    let advance = Callback::from(move |seconds| {
        on_frame.emit(seconds);
        redraw.force_update();
    });
    use_frames(*is_moving, advance);
    draw.as_ref().map_or_else(anchor, |draw| draw.emit(()))
}
