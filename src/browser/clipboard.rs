//! Copying. A school's plain-HTTP server has no `navigator.clipboard`, and Safari before 18.4 refuses the copy command.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, HtmlDocument};

#[wasm_bindgen]
extern "C" {
    type ClipboardItem;
    #[wasm_bindgen(constructor, catch)]
    fn new(forms: &Object) -> Result<ClipboardItem, JsValue>;
    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], catch)]
    fn write(items: &Array) -> Result<Promise, JsValue>;
    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// One form of what is copied.
#[derive(Clone)]
pub struct Form {
    pub media_type: &'static str,
    pub text: String,
}

/// Puts one content on the clipboard in several forms, and says whether the browser allowed it. It must be called
/// straight from the user's press, so the copying begins before the result is awaited.
pub fn copy(forms: Vec<Form>) -> impl Future<Output = bool> {
    // The command comes first, since `navigator.clipboard` strips the styles that keep a spreadsheet's cells text.
    let writing = (!copy_by_command(forms.clone())).then(|| begin_writing(&forms));
    async {
        match writing {
            None => true,
            Some(Ok(promise)) => JsFuture::from(promise).await.is_ok(),
            Some(Err(_)) => false,
        }
    }
}

fn copy_by_command(forms: Vec<Form>) -> bool {
    let fill = move |event: &web_sys::Event| {
        if let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() {
            for form in &forms {
                let _ = data.set_data(form.media_type, &form.text);
            }
            event.prevent_default();
        }
    };
    let options = EventListenerOptions::enable_prevent_default();
    let _filler = EventListener::new_with_options(&document(), "copy", options, fill);
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

fn begin_writing(forms: &[Form]) -> Result<Promise, JsValue> {
    if let [only] = forms {
        return write_text(&only.text);
    }
    let by_media_type = Object::new();
    for form in forms {
        Reflect::set(&by_media_type, &form.media_type.into(), &form.text.as_str().into())?;
    }
    write(&Array::of1(&ClipboardItem::new(&by_media_type)?.into()))
}
