//! The picture, scaled to fit with its cells' true proportions.

use super::silhouette::Silhouette;
use crate::hooks::layout::use_resize;
use exercises::art::{COLUMNS, ROWS};
use web_sys::HtmlElement;
use yew::prelude::*;

const FILLED_SHARE: f64 = 0.94;
/// Beyond this a small triforce no longer looks like text.
const LARGEST_SCALE: f64 = 4.0;
/// Characters that are smaller than this have too little ink to be seen, and at last are not drawn at all.
const SMALLEST_LEGIBLE_SCALE: f64 = 0.2;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// Every frame of an animation has the same size, so the browser need not lay out what is around it again.
    #[prop_or_default]
    pub is_frame: bool,
    /// Laid over the text, which is then dimmed.
    #[prop_or_default]
    pub overlay: Option<Html>,
    /// How many rows the overlay has.
    #[prop_or_default]
    pub overlaid_rows: usize,
}

#[component]
pub fn Screen(props: &Props) -> Html {
    let (frame, picture) = (use_node_ref(), use_node_ref());
    let is_tiny = use_state_eq(|| false);
    // A font size cannot shrink below the browser's minimum, but a transform can.
    let fit = Callback::from({
        let (frame, picture, is_tiny) = (frame.clone(), picture.clone(), is_tiny.setter());
        move |()| {
            if let (Some(frame), Some(picture)) = (frame.cast::<HtmlElement>(), picture.cast::<HtmlElement>()) {
                let ratio = |outer: i32, inner: i32| FILLED_SHARE * f64::from(outer) / f64::from(inner.max(1));
                let scale = ratio(frame.client_width(), picture.offset_width())
                    .min(ratio(frame.client_height(), picture.offset_height()));
                let _ = picture.style().set_property("--scale", &format!("{:.4}", scale.min(LARGEST_SCALE)));
                is_tiny.set(scale < SMALLEST_LEGIBLE_SCALE);
            }
        }
    });
    use_resize(frame.clone(), fit.clone());
    use_resize(picture.clone(), fit);
    let class = classes!(props.overlay.is_some().then_some("ghost"), props.is_frame.then_some("frame"));
    let style = props.is_frame.then(|| format!("--columns:{COLUMNS};--rows:{ROWS}"));
    html! {
        <div class="terminal" ref={frame} role="img" aria-label="The picture, made of characters">
            if *is_tiny && !props.is_frame {
                <Silhouette text={&props.text} lit_rows={props.overlay.as_ref().map(|_| props.overlaid_rows)} />
            }
            <div
                class="picture"
                ref={picture}
            >
                <pre data-testid="art" {class} {style}>{ &props.text }</pre>
                { props.overlay.clone().unwrap_or_default() }
            </div>
        </div>
    }
}
