//! A button that saves a file which the worker makes, such as a zip.

use super::button::Button;
use super::message::Alert;
use crate::browser::{output, worker};
use crate::hooks::refusals::use_refused_field;
use serde::Serialize;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props<Question: PartialEq> {
    pub label: &'static str,
    pub test_id: &'static str,
    pub file_name: &'static str,
    /// The worker's function, whose attachment is the file.
    pub function: &'static str,
    pub question: Callback<(), Question>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn WorkerDownloadButton<Question: PartialEq + Serialize + 'static>(props: &Props<Question>) -> Html {
    let Props { label, test_id, file_name, function, .. } = *props;
    let problem = use_state(|| None);
    let (question, set_problem) = (props.question.clone(), problem.setter());
    let save = Callback::from(move |()| {
        let (question, set_problem) = (question.emit(()), set_problem.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let made = worker::ask::<()>(function, &question, None).await;
            set_problem.set(made.map(|reply| output::download_blob(file_name, &reply.attachment)).err());
        });
    });
    let disabled = use_refused_field().is_some() || props.disabled;
    html! {
        <>
            <Button {label} icon="download" {test_id} {disabled} on_press={save} />
            if let Some(problem) = &*problem { <Alert text={problem.clone()} /> }
        </>
    }
}
