//! A text area for a text of any size.

use super::pager::Pager;
use crate::browser::dom;
use base::edit::Edit;
use base::shared::Shared;
use base::text::{floor_boundary, unify_line_ends};
use js_sys::JsString;
use std::ops::Range;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

/// A text area is slow beyond this, so a larger text is edited a section at a time.
pub const MAX_WHOLE_BYTES: usize = 100 * 1024;
/// It is as slow with this many lines, however short they are.
const MAX_WHOLE_LINES: usize = 10_000;
const SECTION_BYTES: usize = 8 * 1024;

fn fits_whole(text: &str) -> bool {
    text.len() <= MAX_WHOLE_BYTES && text.lines().nth(MAX_WHOLE_LINES).is_none()
}

fn section_count(text: &str) -> usize {
    if fits_whole(text) { 1 } else { text.len().div_ceil(SECTION_BYTES) }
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
    /// What is being pasted in place of the whole text.
    pasted_over: Option<String>,
}

impl Held {
    fn of(text: Shared<str>, index: usize) -> Self {
        let index = index.min(section_count(&text) - 1);
        Self { range: section(&text, index), text, index, is_shown: false, pasted_over: None }
    }

    /// Follows a text that was changed from outside, and gives what the area has to hold.
    fn follow(&mut self, text: &Shared<str>, area: Option<HtmlTextAreaElement>) -> String {
        if self.text != *text {
            // A small change, by Undo or in another tab, leaves the user in their section.
            let is_small_change = text.len().abs_diff(self.text.len()) < SECTION_BYTES;
            *self = Self::of(text.clone(), if is_small_change { self.index } else { 0 });
        }
        let section = &self.text[self.range.clone()];
        let was_shown = std::mem::replace(&mut self.is_shown, true);
        let Some(area) = area else { return section.into() };
        if !was_shown {
            show(&area, section);
        }
        area.value()
    }

    /// Replaces the held range by what is before and after the caret.
    fn replace(&mut self, before: &str, after: &str, is_shown: bool) -> Edit {
        let old = self.text.clone();
        let (start, end) = (self.range.start, self.range.end);
        let text = Shared::from(&*[&self.text[..start], before, after, &self.text[end..]].concat());
        let is_pasted_over = self.pasted_over.as_deref() == Some(&*text);
        let range = start..start + before.len() + after.len();
        let is_split = range.len() < text.len();
        if !fits_whole(&text[range.clone()]) || is_split != (section_count(&text) > 1) {
            *self = Self::of(text.clone(), start / SECTION_BYTES);
        } else {
            *self = Self { text: text.clone(), range, index: self.index, is_shown, pasted_over: None };
        }
        Edit { old, new: text, caret: Some(start + before.len()), is_pasted_over }
    }
}

/// Someone who is typing keeps their place: the caret stays with the text before it, or else with the text after it.
fn show(area: &HtmlTextAreaElement, text: &str) {
    let around_caret = dom::has_focus(area).then(|| around_selection(area, true));
    area.set_value(text);
    if let Some((before, after)) = around_caret {
        let kept = if text.starts_with(&before) { &before } else { text.strip_suffix(&after).unwrap_or(text) };
        let caret = kept.encode_utf16().count() as u32;
        let _ = area.set_selection_range(caret, caret);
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
    // Yew may let a key press in between a render and its effects. An area that were filled by an effect would be
    // empty then, and the key would replace the text.
    let value = held.borrow_mut().follow(&props.text, node.cast());
    let input = props.on_edit.filter_reform({
        let held = held.clone();
        move |event: InputEvent| {
            let (before, after) = around_selection(&event.target_unchecked_into(), true);
            let mut held = held.borrow_mut();
            held.is_shown.then(|| held.replace(&before, &after, true))
        }
    });
    // The browser would take seconds to lay out a huge paste, so that goes past the text area.
    let paste = props.on_edit.filter_reform({
        let held = held.clone();
        move |event: Event| {
            let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
            let pasted = unify_line_ends(clipboard.get_data("text/plain").ok()?);
            let (before, after) = around_selection(&event.target_unchecked_into(), false);
            let mut held = held.borrow_mut();
            held.pasted_over = (before.is_empty() && after.is_empty()).then(|| pasted.clone());
            (!fits_whole(&pasted)).then(|| {
                event.prevent_default();
                held.replace(&(before + &pasted), &after, false)
            })
        }
    });
    let (count, text) = (section_count(&props.text), props.text.clone());
    let index = held.borrow().index.min(count - 1);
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
                {value}
                oninput={move |event| _ = input.emit(event)}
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
        for text in ["a line\n".repeat(30_000), "中".repeat(60_000), "1\n".repeat(45_000)] {
            assert_eq!((0..section_count(&text)).map(|index| &text[section(&text, index)]).collect::<String>(), text);
            let range = section(&text, 3);
            let edit = Held::of(text.as_str().into(), 3).replace("new", "er", true);
            assert_eq!(
                (&*edit.new, edit.caret),
                (&*[&text[..range.start], "newer", &text[range.end..]].concat(), Some(range.start + 3))
            );
        }
    }
}
