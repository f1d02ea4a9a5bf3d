//! The few things that a declarative view cannot say: focus, scrolling and size.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, MediaQueryList};

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) {
    let _ = find(selector).map(|element| element.focus());
}

pub fn has_focus(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

pub fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

pub fn has_open_dialog() -> bool {
    find("dialog[open]").is_some()
}

/// The element at which an event was aimed, or the nearest one around it, that matches the selector.
pub fn around_target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

pub fn prefers_reduced_motion() -> bool {
    thread_local! {
        static QUERY: Option<MediaQueryList> = media("(prefers-reduced-motion: reduce)");
    }
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

pub fn toggle_full_screen() {
    #[wasm_bindgen]
    extern "C" {
        type Screen;
        #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
        fn request_fullscreen(this: &Screen) -> Result<js_sys::Promise, JsValue>;
    }
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else if let Ok(request) = document_element().unchecked_into::<Screen>().request_fullscreen() {
        // A refusal needs no answer, but must not go unhandled.
        wasm_bindgen_futures::spawn_local(async { drop(wasm_bindgen_futures::JsFuture::from(request).await) });
    }
}

/// The number in an attribute of the element at which an event was aimed, or of the nearest one around it.
pub fn number_at(event: &Event, attribute: &str) -> Option<usize> {
    around_target(event, &format!("[{attribute}]"))?.get_attribute(attribute)?.parse().ok()
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls all that is around the element, the page too, just far enough to show it.
pub fn bring_into_view(selector: &'static str) {
    #[wasm_bindgen]
    extern "C" {
        type Scrollable;
        #[wasm_bindgen(method, js_name = scrollIntoView)]
        fn scroll_into_view(this: &Scrollable, options: &js_sys::Object);
    }
    // A page that has just opened gets its layout, and is scrolled to its top, only after its own effects.
    super::tasks::soon(move || {
        let options = js_sys::Object::new();
        let _ = js_sys::Reflect::set(&options, &"block".into(), &"nearest".into());
        if let Some(element) = find(selector) {
            element.unchecked_into::<Scrollable>().scroll_into_view(&options);
        }
    });
}

/// Scrolls `container`, and nothing around it, just far enough to show the element.
pub fn reveal(container: &Element, selector: &str) {
    if let Ok(Some(element)) = container.query_selector(selector) {
        let (inner, outer) = (element.get_bounding_client_rect(), container.get_bounding_client_rect());
        let distance = (inner.bottom() - outer.bottom() + 4.0).max(0.0).min(inner.top() - outer.top() - 4.0);
        container.scroll_by_with_x_and_y(0.0, distance);
    }
}

/// Has the browser ask before the tab is closed or reloaded, whenever that would lose work.
pub fn ask_before_leaving(would_lose_work: impl Fn() -> bool + 'static) -> EventListener {
    let may_cancel = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", may_cancel, move |event| {
        if would_lose_work() {
            event.prevent_default();
            event.unchecked_ref::<web_sys::BeforeUnloadEvent>().set_return_value("Your work is not saved.");
        }
    })
}
