//! Long work that runs in the page, a few milliseconds at a time, so that its results show as they come.

use super::progress::{Progress, REDRAW_EVERY_MS, Status};
use crate::browser::tasks::{SLICE_MS, now_ms, soon};
use base::Resumable;
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use yew::prelude::*;

struct Runner<Work> {
    work: RefCell<Work>,
    status: Cell<Status>,
    /// The time that it has run, without pauses.
    spent_ms: Cell<f64>,
    last_slice_ms: Cell<f64>,
    redrawn_ms: Cell<f64>,
    redraw: UseForceUpdateHandle,
}

/// Work that runs for as long as something holds it.
pub struct Job<Work>(Rc<Runner<Work>>);

/// Runs the work that `make` gives, afresh whenever `inputs` change. Short work is done before the first paint.
#[hook]
pub fn use_job<Inputs, Work, Make>(inputs: Inputs, make: Make) -> Job<Work>
where
    Inputs: PartialEq + 'static,
    Work: Resumable + 'static,
    Make: FnOnce(&Inputs) -> Work,
{
    let redraw = use_force_update();
    Job::clone(&use_memo(inputs, |inputs| Job::start(make(inputs), redraw)))
}

/// The same, where there is not always work to do.
#[hook]
pub fn use_optional_job<Inputs, Work, Make>(inputs: Inputs, make: Make) -> Option<Job<Work>>
where
    Inputs: PartialEq + 'static,
    Work: Resumable + 'static,
    Make: FnOnce(&Inputs) -> Option<Work>,
{
    let redraw = use_force_update();
    Option::clone(&use_memo(inputs, |inputs| make(inputs).map(|work| Job::start(work, redraw))))
}

impl<Work: Resumable + 'static> Job<Work> {
    fn start(work: Work, redraw: UseForceUpdateHandle) -> Self {
        let job = Self(Rc::new(Runner {
            work: RefCell::new(work),
            status: Cell::new(Status::Running),
            spent_ms: Cell::new(0.0),
            last_slice_ms: Cell::new(now_ms()),
            redrawn_ms: Cell::new(now_ms()),
            redraw,
        }));
        job.run_slice();
        job
    }

    fn run_slice(&self) {
        let runner = &self.0;
        let deadline = now_ms() + SLICE_MS;
        while self.is_running() && now_ms() < deadline {
            if runner.work.borrow_mut().advance() {
                runner.status.set(Status::Done);
            }
        }
        if self.is_running() {
            let since_last_slice = now_ms() - runner.last_slice_ms.replace(now_ms());
            runner.spent_ms.update(|spent| spent + since_last_slice);
            let held = Rc::downgrade(runner);
            soon(move || {
                if let Some(runner) = held.upgrade() {
                    Self(runner).run_slice_and_redraw();
                }
            });
        }
    }

    fn run_slice_and_redraw(&self) {
        self.run_slice();
        if !self.is_running() || now_ms() > self.0.redrawn_ms.get() + REDRAW_EVERY_MS {
            self.0.redrawn_ms.set(now_ms());
            self.0.redraw.force_update();
        }
    }

    fn cancel_or_continue(&self) {
        match self.0.status.get() {
            Status::Running => self.0.status.set(Status::Cancelled),
            Status::Cancelled => self.0.status.set(Status::Running),
            Status::Done => return,
        }
        self.0.last_slice_ms.set(now_ms());
        self.run_slice();
        self.0.redraw.force_update();
    }

    /// Stops the work as Cancel does, but with no redraw.
    pub fn cancel(&self) {
        if self.is_running() {
            self.0.status.set(Status::Cancelled);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.status.get() == Status::Cancelled
    }

    /// The work as far as it has got.
    pub fn work(&self) -> Ref<'_, Work> {
        self.0.work.borrow()
    }

    /// Hands the work something that was done elsewhere. Its next slice shows it.
    pub fn change(&self, change: impl FnOnce(&mut Work)) {
        change(&mut self.0.work.borrow_mut());
    }

    /// Does one step out of turn, even after Cancel, and says whether the work is finished.
    pub fn advance(&self) -> bool {
        let is_done = self.0.work.borrow_mut().advance();
        if is_done {
            self.0.status.set(Status::Done);
            self.0.redraw.force_update();
        }
        is_done
    }

    pub fn is_done(&self) -> bool {
        self.0.status.get() == Status::Done
    }

    pub fn is_running(&self) -> bool {
        self.0.status.get() == Status::Running
    }

    /// `None` once the work is done.
    pub fn progress(&self) -> Option<Progress> {
        let job = self.clone();
        (!self.is_done()).then(|| Progress {
            share: Some(self.work().progress()),
            seconds: self.0.spent_ms.get() / 1000.0,
            is_running: self.is_running(),
            on_switch: Callback::from(move |()| job.cancel_or_continue()),
        })
    }
}

impl<Work> Clone for Job<Work> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<Work> PartialEq for Job<Work> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
