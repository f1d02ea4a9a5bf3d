//! The editor, from `assets/python/editor.js`. Until that has come, or where it cannot, a plain box stands in.

use crate::browser::on_need::run_script;
use crate::hooks::latest::use_latest;
use crate::hooks::task::use_task;
use crate::widgets::Note;
use base::shared::Shared;
use futures::stream;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

const SCRIPTS: [(&str, &str); 4] = [
    ("ace-builds", "ace.js"),
    ("ace-builds", "mode-python.js"),
    ("ace-builds", "ext-searchbox.js"),
    ("python", "editor.js"),
];

#[wasm_bindgen]
extern "C" {
    type Ace;
    #[wasm_bindgen(catch, js_namespace = commonEditor)]
    fn open(element: &Element, text: &str, on_edit: &JsValue, on_run: &JsValue) -> Result<Ace, JsValue>;
    #[wasm_bindgen(method)]
    fn show(this: &Ace, text: &str);
    #[wasm_bindgen(method)]
    fn mark(this: &Ace, kind: &str, line: u32);
    #[wasm_bindgen(method)]
    fn close(this: &Ace);
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub source: Shared<str>,
    /// 0 is no line.
    pub lit_line: u32,
    pub faulty_line: u32,
    /// The source as it is at the time of the call. On a busy page the student may have typed on since the render.
    pub latest_source: Callback<(), Shared<str>>,
    pub on_edit: Callback<String>,
    pub on_run: Callback<()>,
}

async fn fetch() -> Result<(), String> {
    for (package, name) in SCRIPTS {
        run_script(package, name, "The editor").await?;
    }
    Ok(())
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let fetching = use_task((), |()| stream::once(fetch()));
    let fetched = fetching.answers().first().cloned();
    let oninput =
        props.on_edit.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <div class="editor" data-testid="editor" aria-busy={fetched.is_none().to_string()}>
            if fetched == Some(Ok(())) {
                <AceEditor ..props.clone() />
            } else {
                <textarea aria-label="Your program" value={props.source.to_string()} spellcheck="false" {oninput} />
            }
            if let Some(Err(problem)) = fetched {
                <Note text={problem} />
            }
        </div>
    }
}

#[component]
fn AceEditor(props: &Props) -> Html {
    let (node, ace) = (use_node_ref(), use_mut_ref(|| None::<Ace>));
    let (on_edit, on_run) = (use_latest(props.on_edit.clone()), use_latest(props.on_run.clone()));
    use_effect_with((), {
        let (node, ace, source) = (node.clone(), ace.clone(), props.latest_source.clone());
        move |()| {
            let on_edit = Closure::<dyn Fn(String)>::new(move |text| on_edit.emit(text));
            let on_run = Closure::<dyn Fn()>::new(move || on_run.emit(()));
            let element = node.cast::<Element>();
            ace.replace(
                element.and_then(|element| open(&element, &source.emit(()), on_edit.as_ref(), on_run.as_ref()).ok()),
            );
            move || {
                ace.take().inspect(Ace::close);
                drop((on_edit, on_run));
            }
        }
    });
    let latest_source = props.latest_source.clone();
    use_effect_with((props.source.clone(), props.lit_line, props.faulty_line), move |&(_, lit_line, faulty_line)| {
        if let Some(ace) = &*ace.borrow() {
            ace.show(&latest_source.emit(()));
            ace.mark("lit", lit_line);
            ace.mark("faulty", faulty_line);
        }
    });
    html! { <div ref={node} /> }
}
