//! A button that saves a file which the worker makes, such as a zip.

use crate::browser::{output, worker};
use crate::hooks::refusals::use_refused_field;
use crate::widgets::input::button::Button;
use crate::widgets::message::Alert;
use calls::MakeFile;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub test_id: &'static str,
    pub file_name: &'static str,
    pub file: Callback<(), MakeFile>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn WorkerDownloadButton(props: &Props) -> Html {
    let Props { label, test_id, file_name, .. } = *props;
    let problem = use_state(|| None);
    let (file, set_problem) = (props.file.clone(), problem.setter());
    let save = Callback::from(move |()| {
        let (file, set_problem) = (file.emit(()), set_problem.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let made = worker::ask(file, None).await;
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
