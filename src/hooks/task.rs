//! Long work that the page only waits for, such as the worker's.

use super::progress::{Progress, REDRAW_EVERY_MS, Status};
use crate::browser::tasks::{Spawned, now_ms, spawn};
use futures::{Stream, StreamExt};
use std::cell::{Cell, Ref, RefCell};
use std::pin::pin;
use std::rc::Rc;
use yew::prelude::*;

struct Outcome<Answer> {
    answers: RefCell<Vec<Answer>>,
    status: Cell<Status>,
}

struct Run<Answer> {
    outcome: Rc<Outcome<Answer>>,
    expected_answers: usize,
    started_ms: f64,
    /// Dropping it drops the work, which ends the worker.
    work: Cell<Option<Spawned>>,
}

/// Work that gives one answer, or one after another.
pub struct Task<Answer> {
    run: Rc<Run<Answer>>,
    on_switch: Callback<()>,
}

/// Collects the answers of the stream that `make` gives, afresh whenever `inputs` change.
#[hook]
pub fn use_task<Inputs, Answers, Make>(inputs: Inputs, make: Make) -> Task<Answers::Item>
where
    Inputs: PartialEq + 'static,
    Answers: Stream + 'static,
    Make: FnOnce(&Inputs) -> Answers,
{
    let redraw = use_force_update();
    let attempt = use_state(|| 0);
    let run = use_memo((inputs, *attempt), |(inputs, _)| Run::start(make(inputs), redraw.clone()));
    let switched = run.clone();
    let on_switch = Callback::from(move |()| match switched.outcome.status.get() {
        Status::Running => {
            switched.work.set(None);
            switched.outcome.status.set(Status::Cancelled);
            redraw.force_update();
        }
        Status::Cancelled => attempt.set(*attempt + 1),
        Status::Done => {}
    });
    Task { run, on_switch }
}

impl<Answer: 'static> Run<Answer> {
    fn start(answers: impl Stream<Item = Answer> + 'static, redraw: UseForceUpdateHandle) -> Self {
        let outcome = Rc::new(Outcome { answers: RefCell::default(), status: Cell::new(Status::Running) });
        let (expected_answers, _) = answers.size_hint();
        let work = spawn(collect(answers, outcome.clone(), redraw));
        Self { outcome, expected_answers, started_ms: now_ms(), work: Cell::new(Some(work)) }
    }
}

async fn collect<Answer>(
    answers: impl Stream<Item = Answer>,
    outcome: Rc<Outcome<Answer>>,
    redraw: UseForceUpdateHandle,
) {
    let mut answers = pin!(answers);
    let mut redrawn_ms = now_ms();
    while let Some(answer) = answers.next().await {
        outcome.answers.borrow_mut().push(answer);
        if now_ms() > redrawn_ms + REDRAW_EVERY_MS {
            redrawn_ms = now_ms();
            redraw.force_update();
        }
    }
    outcome.status.set(Status::Done);
    redraw.force_update();
}

impl<Answer> Clone for Task<Answer> {
    fn clone(&self) -> Self {
        Self { run: self.run.clone(), on_switch: self.on_switch.clone() }
    }
}

impl<Answer> Task<Answer> {
    /// The answers so far.
    pub fn answers(&self) -> Ref<'_, Vec<Answer>> {
        self.run.outcome.answers.borrow()
    }

    pub fn is_done(&self) -> bool {
        self.run.outcome.status.get() == Status::Done
    }

    pub fn is_running(&self) -> bool {
        self.run.outcome.status.get() == Status::Running
    }

    /// `None` once the work is done.
    pub fn progress(&self) -> Option<Progress> {
        let expected = self.run.expected_answers;
        (!self.is_done()).then(|| Progress {
            share: (expected > 1).then(|| self.answers().len() as f64 / expected as f64),
            seconds: (now_ms() - self.run.started_ms) / 1000.0,
            is_running: self.is_running(),
            on_switch: self.on_switch.clone(),
        })
    }
}
