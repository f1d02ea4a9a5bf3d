//! The page that prints, in a frame of the paper's size that is scaled to fit.

use super::patching::patch;
use crate::hooks::keys::use_keys;
use crate::hooks::latest::use_latest;
use crate::hooks::layout::use_resize;
use crate::hooks::playback::Command;
use crate::widgets::Pager;
use base::shared::Shared;
use gloo::events::{EventListener, EventListenerOptions};
use translator::handout::Paper;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlIFrameElement};
use yew::prelude::*;

const PX_PER_MM: f64 = 96.0 / 25.4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub html: Shared<str>,
    pub paper: Paper,
    pub is_busy: bool,
    pub on_word: Callback<String>,
}

fn root_of(frame: &NodeRef) -> Option<Element> {
    frame.cast::<HtmlIFrameElement>()?.content_document()?.document_element()
}

/// Puts the page into the frame without loading that again, which would flicker. Gives the number of pages.
fn fill(frame: &NodeRef, html: &str, paper: Paper) -> Option<usize> {
    let root = root_of(frame)?;
    root.set_class_name("preview");
    let wanted = root.owner_document()?.create_element("html").ok()?;
    wanted.set_inner_html(html);
    patch(&root, &wanted)?;
    let width_px = f64::from(root.query_selector("main").ok()??.scroll_width());
    Some((width_px / (paper.width() * PX_PER_MM)).ceil() as usize)
}

fn listen(frame: &NodeRef, on_word: Callback<String>) -> Option<[EventListener; 2]> {
    let root = root_of(frame)?;
    // The frame has classes of its own, so a checked cast would fail.
    let word_at = |event: &Event| {
        event.target()?.unchecked_into::<Element>().closest("[data-word]").ok()??.get_attribute("data-word")
    };
    let click = on_word.filter_reform(move |event: Event| word_at(&event));
    let may_cancel = EventListenerOptions::enable_prevent_default();
    Some([
        EventListener::new(&root, "click", move |event| _ = click.emit(event.clone())),
        // With the focus in the frame, the keys would no longer reach the page.
        EventListener::new_with_options(&root, "mousedown", may_cancel, Event::prevent_default),
    ])
}

#[component]
pub fn Preview(Props { html, paper, is_busy, on_word }: &Props) -> Html {
    let (desk, frame, on_word) = (use_node_ref(), use_node_ref(), use_latest(on_word.clone()));
    let (loads, count, asked_for, room_px) = (use_state(|| 0), use_state_eq(|| 1), use_state(|| 0), use_state_eq(|| 0));
    let index = (*asked_for).min(*count - 1);

    let (measured, set_room) = (desk.clone(), room_px.setter());
    use_resize(
        desk.clone(),
        Callback::from(move |()| set_room.set(measured.cast::<Element>().map_or(0, |desk| desk.client_width()))),
    );
    let heard = frame.clone();
    use_effect_with(*loads, move |_| {
        let listeners = listen(&heard, on_word);
        move || drop(listeners)
    });
    let (filled, set_count) = (frame.clone(), count.setter());
    use_effect_with((html.clone(), *paper, *loads), move |(html, paper, loads)| {
        if *loads > 0 {
            set_count.set(fill(&filled, html, *paper).unwrap_or(1).max(1));
        }
    });
    let (turned, scrolled) = (frame.clone(), desk.clone());
    use_effect_with((index, *loads), move |(index, _)| {
        root_of(&turned).map(|root| root.set_attribute("style", &format!("--page:{index}")));
        scrolled.cast::<Element>().inspect(|desk| desk.set_scroll_top(0));
    });

    let (count, on_turn) = (*count, Callback::from(move |index| asked_for.set(index)));
    let turn = on_turn.clone();
    use_keys(Callback::from(move |key: String| {
        match Command::of_key(&key) {
            Some(Command::Forward) => turn.emit((index + 1).min(count - 1)),
            Some(Command::Back) => turn.emit(index.saturating_sub(1)),
            _ => return false,
        }
        true
    }));
    let scale = f64::from(*room_px) / (paper.width() * PX_PER_MM);
    let sizes = format!("--width:{}mm;--height:{}mm;--scale:{}", paper.width(), paper.height(), scale.min(1.5));
    let onload = move |_| loads.set(*loads + 1);
    html! {
        <div class="card column handout-preview" data-testid="handout-preview" aria-busy={is_busy.to_string()}>
            <div class="sheets" ref={desk} tabindex="0" role="group" aria-label="Preview">
                <div style={sizes}>
                    <iframe ref={frame} title="The page as it prints" srcdoc="<!doctype html>" {onload} />
                </div>
            </div>
            <div class="desk"><Pager noun="Page" {index} {count} {on_turn} /></div>
        </div>
    }
}
