//! The view. Of a large text, only the blocks at the scroll position are in the page.
//!
//! Every block gets an equal share of the scroll bar, whatever its height. The blocks in view are pinned to the top, and
//! shifted up by the part of the first one that has been scrolled past.

use super::line::lines;
use super::state::Shown;
use crate::browser::dom;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

const BLOCKS_IN_VIEW: usize = 3;
const BLOCK_SCROLL_PX: f64 = 900.0;
/// Browsers do not scroll much further.
const MOST_SCROLL_PX: f64 = 8e6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Shown,
    pub selected: Option<usize>,
    pub turned_to: Option<usize>,
    pub is_busy: bool,
    pub on_select: Callback<usize>,
}

fn child(view: &HtmlElement, selector: &str) -> Option<HtmlElement> {
    view.query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

fn shift(view: &HtmlElement, share_px: f64) -> Option<()> {
    let passed = (f64::from(view.scroll_top()) / share_px).fract() * f64::from(child(view, ".block")?.offset_height());
    child(view, ".pinned > div")?.style().set_property("margin-top", &format!("-{passed:.0}px")).ok()
}

/// Scrolls a large text so that the selected word is at the top, unless it can be seen already.
fn reveal_pinned(view: &HtmlElement, block: usize, share_px: f64) -> Option<()> {
    let word = child(view, "[aria-current]")?;
    let (inner, outer) = (word.get_bounding_client_rect(), view.get_bounding_client_rect());
    let around = word.closest(".block").ok()??.get_bounding_client_rect();
    if inner.top() < outer.top() || inner.bottom() > outer.bottom() {
        view.set_scroll_top(((block as f64 + (inner.top() - around.top()) / around.height()) * share_px).ceil() as i32);
    }
    Some(())
}

#[component]
pub fn Interlinear(props: &Props) -> Html {
    let Shown(translation) = &props.shown;
    let count = translation.block_count();
    let share_px = BLOCK_SCROLL_PX.min(MOST_SCROLL_PX / count as f64).floor();
    let (node, top_block, redraw) = (use_node_ref(), use_mut_ref(|| 0), use_force_update());
    let selected_block = props.selected.map(|place| translation.block_of(place));
    use_memo(props.selected, |_| {
        let top = *top_block.borrow();
        selected_block
            .into_iter()
            .filter(|block| !(top..top + BLOCKS_IN_VIEW).contains(block))
            .for_each(|block| _ = top_block.replace(block));
    });
    let first = usize::min(*top_block.borrow(), count - 1);

    let view = node.clone();
    use_effect_with(props.selected, move |_| match (view.cast::<HtmlElement>(), selected_block) {
        (Some(view), Some(_)) if count == 1 => dom::reveal(&view, "[aria-current]"),
        (Some(view), Some(block)) => {
            if (f64::from(view.scroll_top()) / share_px) as usize != first {
                view.set_scroll_top((first as f64 * share_px) as i32);
                shift(&view, share_px);
            }
            reveal_pinned(&view, block, share_px);
        }
        _ => {}
    });
    let (view, turned_block) = (node.clone(), props.turned_to.map(|place| translation.block_of(place)));
    use_effect_with(props.turned_to, move |_| {
        view.cast::<HtmlElement>()
            .into_iter()
            .zip(turned_block)
            .for_each(|(view, block)| view.set_scroll_top((block as f64 * share_px) as i32));
    });
    let view = node.clone();
    use_effect(move || _ = view.cast::<HtmlElement>().filter(|_| count > 1).and_then(|view| shift(&view, share_px)));

    let onscroll = (count > 1).then_some(move |event: Event| {
        let view: HtmlElement = event.target_unchecked_into();
        let block = (f64::from(view.scroll_top()) / share_px) as usize;
        if top_block.replace(block) == block { _ = shift(&view, share_px) } else { redraw.force_update() }
    });
    let select = props.on_select.filter_reform(|event: MouseEvent| {
        Some(dom::number_at(&event, "data-start")? + dom::number_at(&event, "data-offset")?)
    });
    let blocks = html! {
        <div>for block in first..count.min(first + BLOCKS_IN_VIEW) { <div key={block} class="block">{ for lines(translation, block, props.selected) }</div> }</div>
    };
    html! {
        <div class="interlinear" ref={node} tabindex="0" role="group" aria-label="The text with its glosses. The arrow keys go from word to word." data-testid="interlinear"
            aria-busy={props.is_busy.to_string()} {onscroll} onclick={move |event| _ = select.emit(event)}>
            if count == 1 {
                { blocks }
            } else {
                <div class="pinned">{ blocks }</div>
                <div style={format!("height:{}px", (count as f64 - 0.1) * share_px)} />
            }
        </div>
    }
}
