//! Having the worker mark the rows that have no mark.

use super::keeper;
use crate::browser::worker;
use crate::hooks::progress::Progress;
use crate::hooks::task::use_task;
use base::shared::Shared;
use calls::MarkStudents;
use futures::stream;
use homework::class::Mark;
use homework::marking::{Change, MarkedRow, Marking, Row};
use yew::prelude::*;

const FIRST_BATCH: usize = 40;
/// Drawing more rows at once would hold the page.
const LARGEST_BATCH: usize = 80;

#[hook]
pub fn use_marker(marking: &Shared<Marking>) -> Option<Progress> {
    let (marked, mut batch): (Vec<_>, Vec<_>) = marking.rows().cloned().partition(|row| row.mark.is_some());
    let share = marked.len() as f64 / (marked.len() + batch.len()) as f64;
    batch.truncate(marked.len().clamp(FIRST_BATCH, LARGEST_BATCH));
    let keys: Vec<_> = batch.iter().map(|row| (row.key, row.revision)).collect();
    let has_work = !batch.is_empty();
    let task = use_task((marking.head.id.clone(), keys), |_| stream::once(mark_rows(marking.clone(), batch)));
    task.progress().filter(|_| has_work).map(|progress| Progress { share: Some(share), seconds: 0.0, ..progress })
}

async fn mark_rows(marking: Shared<Marking>, rows: Vec<Shared<Row>>) {
    if rows.is_empty() {
        return;
    }
    let terms = &marking.head.terms;
    let ask = async |rows: &[Shared<Row>]| {
        let students = rows.iter().map(|row| marking.work_of(row)).collect();
        worker::ask(MarkStudents(terms.clone(), students), None).await.map(|reply| reply.answer)
    };
    let mut marks = ask(&rows).await.unwrap_or_default();
    // One student's output that stops the worker must not cost the others their marks.
    for alone in rows[marks.len()..].chunks(1) {
        marks.extend(ask(alone).await.unwrap_or_else(|problem| vec![Mark::unjudged(&alone[0].student.name, &problem)]));
    }
    let marked = rows.iter().zip(marks).map(|(row, mark)| MarkedRow { key: row.key, revision: row.revision, mark });
    keeper::change(&marking.head.id, Change::Marked(marked.collect()));
}
