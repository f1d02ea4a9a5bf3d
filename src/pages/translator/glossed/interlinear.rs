//! The view. Of a large text, only the blocks at the scroll position are in the page.
//!
//! Every block gets an equal share of the scroll bar, whatever its height. The blocks in view are pinned to the top,
//! and shifted up by the part of the first one that has been scrolled past.

use super::line::lines;
use super::pane::Pane;
use crate::browser::dom;
use crate::pages::translator::shown::Shown;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

const BLOCKS_IN_VIEW: usize = 3;
const STRETCH_PX: f64 = 1800.0;
const END_MARGIN_PX: i32 = 8;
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

/// The scrolling of a large text. A *stretch* of the scroll bar takes one block past the top, and the last takes
/// the rest.
#[derive(Clone)]
struct Scroller {
    view: NodeRef,
    stretches: usize,
    first_block: usize,
}

impl Scroller {
    fn stretch_px(&self) -> f64 {
        STRETCH_PX.min(MOST_SCROLL_PX / self.stretches as f64).floor()
    }

    fn part(&self, selector: &str) -> Option<HtmlElement> {
        self.view.cast::<HtmlElement>()?.query_selector(selector).ok()?.map(JsCast::unchecked_into)
    }

    /// In stretches.
    fn position(&self) -> f64 {
        self.view.cast::<HtmlElement>().map_or(0.0, |view| f64::from(view.scroll_top()) / self.stretch_px())
    }

    fn scroll_to(&self, position: f64) {
        if let Some(view) = self.view.cast::<HtmlElement>() {
            view.set_scroll_top((position * self.stretch_px()).ceil() as i32);
        }
    }

    /// How far the blocks move during the current stretch.
    fn travel_px(&self) -> Option<f64> {
        let rest = self.part(".pinned > div")?.offset_height() - self.part(".pinned")?.offset_height() + END_MARGIN_PX;
        Some(
            if self.first_block + 1 == self.stretches { rest } else { self.part(".block")?.offset_height() }
                .max(1)
                .into(),
        )
    }

    fn shift(&self) -> Option<()> {
        let passed = (self.position() - self.first_block as f64).clamp(0.0, 1.0) * self.travel_px()?;
        self.part(".pinned > div")?.style().set_property("margin-top", &format!("-{}px", passed as i32)).ok()
    }

    fn shows_selected(&self) -> Option<bool> {
        let (word, view) =
            (self.part("[aria-current]")?.get_bounding_client_rect(), self.part(".pinned")?.get_bounding_client_rect());
        Some(word.top() >= view.top() && word.bottom() <= view.bottom())
    }

    /// Brings the selected word, which is in the first block or the last stretch, to the top.
    fn raise_selected(&self) -> Option<()> {
        let top = |selector: &str| Some(self.part(selector)?.get_bounding_client_rect().top());
        let share = (top("[aria-current]")? - top(".pinned > div")? - f64::from(END_MARGIN_PX)) / self.travel_px()?;
        self.scroll_to(self.first_block as f64 + share.clamp(0.0, 0.998));
        self.shift()
    }
}

#[component]
pub fn Interlinear(props: &Props) -> Html {
    let Shown(translation) = &props.shown;
    let count = translation.block_count();
    let last_stretch = count.saturating_sub(BLOCKS_IN_VIEW);
    let (view, top_block, revealed) = (use_node_ref(), use_state_eq(|| 0), use_mut_ref(|| None));
    let scroller =
        Scroller { view: view.clone(), stretches: last_stretch + 1, first_block: last_stretch.min(*top_block) };
    let stretch_of = |place: usize| translation.block_of(place).min(last_stretch);

    let (turning, turned_stretch) = (scroller.clone(), props.turned_to.map(stretch_of));
    use_effect_with(props.turned_to, move |_| {
        if let Some(stretch) = turned_stretch {
            turning.scroll_to(stretch as f64);
        }
    });
    let has_scrolled = use_mut_ref(|| false);
    let may_be_shifted = has_scrolled.clone();
    let (revealing, set_top, selected) =
        (scroller.clone(), top_block.setter(), props.selected.map(|place| (place, stretch_of(place))));
    use_effect(move || {
        // Measuring makes the browser lay the text out at once, in the task that has just drawn it.
        if count > 1 && *may_be_shifted.borrow() {
            revealing.shift();
        }
        match selected.filter(|_| *revealed.borrow() != selected) {
            Some(_) if count == 1 => {
                if let Some(view) = revealing.view.cast::<HtmlElement>() {
                    dom::reveal(&view, "[aria-current]");
                }
            }
            Some(_) if revealing.shows_selected() == Some(true) => {}
            Some((_, stretch)) if stretch != revealing.first_block => {
                // The word is raised after the next render, when its block is the first.
                revealing.scroll_to(stretch as f64);
                return set_top.set(stretch);
            }
            Some(_) => _ = revealing.raise_selected(),
            None => {}
        }
        revealed.replace(selected);
    });

    let scrolling = scroller.clone();
    let onscroll = (count > 1).then_some(move |_| {
        has_scrolled.replace(true);
        top_block.set(last_stretch.min(scrolling.position() as usize));
        scrolling.shift();
    });
    let select = props.on_select.filter_reform(|event: MouseEvent| {
        Some(dom::number_at(&event, "data-start")? + dom::number_at(&event, "data-offset")?)
    });
    let in_view = scroller.first_block..count.min(scroller.first_block + BLOCKS_IN_VIEW);
    let blocks = html! {
        <div>
            for block in in_view {
                <div key={block} class="block">{ for lines(translation, block, props.selected) }</div>
            }
        </div>
    };
    html! {
        <Pane
            node={view}
            name="The text with its glosses"
            is_busy={props.is_busy}
            {onscroll}
            onclick={move |event| _ = select.emit(event)}
        >
            if count == 1 {
                { blocks }
            } else {
                <div class={classes!("pinned", (scroller.first_block < last_stretch).then_some("before-end"))}>
                    { blocks }
                </div>
                <div style={format!("height:{}px", scroller.stretches * scroller.stretch_px() as usize)} />
            }
        </Pane>
    }
}
