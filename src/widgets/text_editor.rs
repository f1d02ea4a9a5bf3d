//! A text area for a text of any size.

use super::pager::Pager;
use crate::hooks::shared::Shared;
use common_programs::model::text::{floor_boundary, unify_line_ends};
use js_sys::JsString;
use std::ops::Range;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

/// A text area is slow beyond this, so a larger text is edited a section at a time.
pub const MAX_WHOLE_BYTES: usize = 100 * 1024;
const SECTION_BYTES: usize = 8 * 1024;

/// A text's new content.
pub struct Edit {
    pub text: Shared<str>,
    /// Where the caret is, in bytes; `None` if a new file has replaced the text.
    pub caret: Option<usize>,
}

fn section_count(text: &str) -> usize {
    if text.len() <= MAX_WHOLE_BYTES { 1 } else { text.len().div_ceil(SECTION_BYTES) }
}

/// Sections start after a line end where one is near, and else after a space.
fn section(text: &str, index: usize) -> Range<usize> {
    let start_of = |index: usize| {
        if index == 0 || index >= section_count(text) {
            return if index == 0 { 0 } else { text.len() };
        }
        let (earliest, latest) = (
            floor_boundary(text, index * SECTION_BYTES - SECTION_BYTES / 2),
            floor_boundary(text, index * SECTION_BYTES),
        );
        let near = &text[earliest..latest];
        near.rfind('\n').or_else(|| near.rfind(' ')).map_or(latest, |at| earliest + at + 1)
    };
    start_of(index)..start_of(index + 1)
}

/// What the text area holds: this range of this text.
struct Held {
    text: Shared<str>,
    range: Range<usize>,
    index: usize,
    is_shown: bool,
}

impl Held {
    fn of(text: Shared<str>, index: usize) -> Self {
        let index = index.min(section_count(&text) - 1);
        Self { range: section(&text, index), text, index, is_shown: false }
    }

    /// Replaces the held range by what is before and after the caret.
    fn replace(&mut self, before: &str, after: &str, is_shown: bool) -> Edit {
        let (start, end) = (self.range.start, self.range.end);
        let text = Shared::from(&*[&self.text[..start], before, after, &self.text[end..]].concat());
        let range = start..start + before.len() + after.len();
        let is_split = range.len() < text.len();
        if range.len() > MAX_WHOLE_BYTES || is_split != (section_count(&text) > 1) {
            *self = Self::of(text.clone(), start / SECTION_BYTES);
        } else {
            *self = Self { text: text.clone(), range, index: self.index, is_shown };
        }
        Edit { text, caret: Some(start + before.len()) }
    }
}

/// The text before and after the selection, whose ends the browser counts in UTF-16.
fn around_selection(area: &HtmlTextAreaElement, keeps_selection: bool) -> (String, String) {
    let value = JsString::from(area.value());
    let end = area.selection_end().ok().flatten().unwrap_or(0);
    let start = if keeps_selection { end } else { area.selection_start().ok().flatten().unwrap_or(0) };
    (value.slice(0, start).into(), value.slice(end, value.length()).into())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub test_id: &'static str,
    pub placeholder: &'static str,
    pub text: Shared<str>,
    pub on_edit: Callback<Edit>,
    /// Gets the first byte of the section that the user turns to.
    pub on_turn: Callback<usize>,
}

#[component]
pub fn TextEditor(props: &Props) -> Html {
    let (node, redraw) = (use_node_ref(), use_force_update());
    let held = use_mut_ref(|| Held::of(props.text.clone(), 0));
    {
        let (node, held, text) = (node.clone(), held.clone(), props.text.clone());
        use_effect(move || {
            let mut held = held.borrow_mut();
            if held.text != text {
                *held = Held::of(text, 0);
            }
            if let Some(area) = node.cast::<HtmlTextAreaElement>().filter(|_| !held.is_shown) {
                area.set_value(&held.text[held.range.clone()]);
                held.is_shown = true;
            }
        });
    }
    let oninput = props.on_edit.reform({
        let held = held.clone();
        move |event: InputEvent| {
            let (before, after) = around_selection(&event.target_unchecked_into(), true);
            held.borrow_mut().replace(&before, &after, true)
        }
    });
    // The browser would take seconds to lay out a huge paste, so that goes past the text area.
    let paste = props.on_edit.filter_reform({
        let held = held.clone();
        move |event: Event| {
            let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok();
            let pasted = unify_line_ends(pasted.filter(|pasted| pasted.len() > MAX_WHOLE_BYTES)?);
            event.prevent_default();
            let (before, after) = around_selection(&event.target_unchecked_into(), false);
            Some(held.borrow_mut().replace(&(before + &pasted), &after, false))
        }
    });
    let (count, text) = (section_count(&props.text), props.text.clone());
    let index = if held.borrow().text == text { held.borrow().index.min(count - 1) } else { 0 };
    let turn = props.on_turn.reform(move |index: usize| {
        held.replace(Held::of(text.clone(), index));
        redraw.force_update();
        held.borrow().range.start
    });
    html! {
        <>
            <textarea
                ref={node}
                aria-label={props.label}
                data-testid={props.test_id}
                placeholder={props.placeholder}
                dir="auto"
                spellcheck="false"
                autocapitalize="off"
                {oninput}
                onpaste={move |event| _ = paste.emit(event)}
            />
            <Pager noun="Section" {index} {count} on_turn={turn} />
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::{Held, section, section_count};

    #[test]
    fn sections_cover_the_text_and_an_edit_touches_only_its_own() {
        for text in ["a line\n".repeat(30_000), "中".repeat(60_000)] {
            assert_eq!((0..section_count(&text)).map(|index| &text[section(&text, index)]).collect::<String>(), text);
            let range = section(&text, 3);
            let edit = Held::of(text.as_str().into(), 3).replace("new", "er", true);
            assert_eq!(
                (&*edit.text, edit.caret),
                (&*[&text[..range.start], "newer", &text[range.end..]].concat(), Some(range.start + 3))
            );
        }
    }
}
