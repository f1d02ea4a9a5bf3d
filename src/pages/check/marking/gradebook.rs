//! The platform's own sheet, with the marks filled in, and all that the teacher should check before the upload.

use crate::browser::{output, worker};
use crate::hooks::latest::use_last_some;
use crate::hooks::store::use_store;
use crate::hooks::task::use_task;
use crate::widgets::{Alert, Button, Choice, Field, Select};
use base::shared::Shared;
use base::text::{counted, quoted};
use calls::FillGradebook;
use futures::stream;
use homework::marking::Marking;
use homework::marking::gradebook::{Chosen, Filled, Grades, MAX_SHEET_BYTES};
use web_sys::{Blob, File};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub marking: Shared<Marking>,
    pub file: File,
    pub on_close: Callback<()>,
}

async fn filled_sheet(file: File, grades: Grades, chosen: Chosen) -> Result<(Filled, Blob), String> {
    if file.size() > MAX_SHEET_BYTES as f64 {
        return Err("It is larger than the limit of 10 MB for a sheet.".into());
    }
    let reply = worker::ask(FillGradebook(grades, chosen), Some(&file)).await?;
    Ok((reply.answer?, reply.attachment))
}

#[component]
pub fn Gradebook(Props { marking, file, on_close }: &Props) -> Html {
    let chosen = use_store(Chosen::default);
    let task = use_task((file.clone(), Grades::of(marking), *chosen.get()), |(file, grades, chosen)| {
        stream::once(filled_sheet(file.clone(), grades.clone(), *chosen))
    });
    let answer = use_last_some(task.answers().first().cloned());
    let name = file.name();
    let body = match answer {
        None => Html::default(),
        Some(Err(problem)) => html! { <Alert text={format!("{}: {problem}", quoted(&name))} /> },
        Some(Ok((filled, sheet))) => {
            let titled = |(index, title): (usize, &String)| Choice::titled(Some(index), title.clone());
            let unchosen = filled.column.is_none().then(|| Choice::titled(None, "Choose one"));
            let columns: Vec<_> = unchosen.into_iter().chain(filled.titles.iter().enumerate().map(titled)).collect();
            html! {
                <>
                    <div class="row">
                        <Select<Option<usize>>
                            label="Column"
                            choices={columns}
                            chosen={filled.column}
                            on_choose={chosen.on(|chosen, column| *chosen = Chosen { column, maximum: None })}
                        />
                        <Field
                            label="Out of"
                            value={filled.maximum.to_string()}
                            characters=4
                            on_edit={chosen.on(|chosen, typed: String| typed.parse().map(|maximum| chosen.maximum = Some(maximum)))}
                        />
                        <Button
                            label="Filled sheet"
                            icon="download"
                            class="primary"
                            test_id="download-gradebook"
                            disabled={filled.column.is_none() || !task.is_done()}
                            on_press={move |()| output::download_blob(&name, &sheet)}
                        />
                    </div>
                    for line in summary(&filled) { <p>{ line }</p> }
                </>
            }
        }
    };
    html! {
        <section class="callout flow gradebook" data-testid="gradebook" aria-label="Gradebook">
            <div class="row">
                <b class="grow">{ file.name() }</b>
                <Button label="Close the gradebook" icon="close" icon_only=true class="quiet" on_press={on_close} />
            </div>
            { body }
        </section>
    }
}

fn summary(filled: &Filled) -> Vec<String> {
    let mut lines = vec![match filled.column {
        None => "The sheet does not say which column is this homework’s.".into(),
        Some(_) if filled.overwritten == 0 => format!("{} filled in.", counted(filled.count as u64, "grade")),
        Some(_) => {
            format!("{} filled in, {} in place of another.", counted(filled.count as u64, "grade"), filled.overwritten)
        }
    }];
    let lists = [
        ("Still open, and left as they were", &filled.open),
        ("Above the maximum", &filled.above),
        ("Only in the marking", &filled.not_in_sheet),
        ("Only in the sheet, and left as they were", &filled.not_in_marking),
        ("Found by name, for want of an id", &filled.by_name),
    ];
    let named = lists.into_iter().filter(|(_, names)| !names.is_empty());
    lines.extend(named.map(|(title, names)| format!("{title} ({}): {}.", names.len(), names.join("; "))));
    lines
}
