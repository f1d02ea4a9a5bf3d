//! Letting the machine's other cores run some of the experiments.

use crate::browser::tasks::{in_lanes, spawn};
use crate::browser::worker;
use crate::hooks::job::Job;
use calls::RunExperiments;
use exercises::guessing::{Batch, Lab};
use futures::StreamExt;
use yew::prelude::*;

/// The workers end with the job, and on Cancel.
#[hook]
pub fn use_other_cores(job: &Job<Lab>) {
    use_memo((job.clone(), job.is_running()), |(job, is_running)| {
        let (job, batches) = (job.clone(), if *is_running { job.work().batches() } else { Vec::new() });
        let lanes = in_lanes(worker::cores() - 1, batches, move |batch| run_elsewhere(job.clone(), batch));
        spawn(lanes.collect())
    });
}

/// Where no worker starts, the page comes to the batch by itself.
async fn run_elsewhere(job: Job<Lab>, batch: Batch) {
    if let Ok(reply) = worker::ask(RunExperiments(batch), None).await {
        job.change(|lab| lab.take(reply.answer));
    }
}
