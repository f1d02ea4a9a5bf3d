use super::Button;
use crate::browser::tasks::{SLICE_MS, now_ms, soon};
use common_programs::model::Resumable;
use common_programs::model::text::counted;
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use yew::prelude::*;

const REDRAW_EVERY_MS: f64 = 100.0;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Running,
    Cancelled,
    Done,
}

struct Runner<Work: ?Sized> {
    status: Cell<Status>,
    /// The time that it has run, without pauses.
    spent_ms: Cell<f64>,
    last_slice_ms: Cell<f64>,
    redrawn_ms: Cell<f64>,
    redraw: UseForceUpdateHandle,
    work: RefCell<Work>,
}

/// Long work that runs a few milliseconds at a time, for as long as something holds it.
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

fn run_slice(runner: Rc<Runner<dyn Resumable>>) {
    let deadline = now_ms() + SLICE_MS;
    while runner.status.get() == Status::Running && now_ms() < deadline {
        if runner.work.borrow_mut().advance() {
            runner.status.set(Status::Done);
        }
    }
    if runner.status.get() == Status::Running {
        runner.spent_ms.update(|spent| spent + now_ms() - runner.last_slice_ms.replace(now_ms()));
        let held = Rc::downgrade(&runner);
        soon(move || {
            let Some(runner) = held.upgrade() else { return };
            run_slice(runner.clone());
            if runner.status.get() != Status::Running || now_ms() > runner.redrawn_ms.get() + REDRAW_EVERY_MS {
                runner.redrawn_ms.set(now_ms());
                runner.redraw.force_update();
            }
        });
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

impl<Work: Resumable + 'static> Job<Work> {
    fn start(work: Work, redraw: UseForceUpdateHandle) -> Self {
        let now = now_ms();
        let (status, work) = (Cell::new(Status::Running), RefCell::new(work));
        let [spent_ms, last_slice_ms, redrawn_ms] = [0.0, now, now].map(Cell::new);
        let runner = Rc::new(Runner { status, spent_ms, last_slice_ms, redrawn_ms, redraw, work });
        run_slice(runner.clone());
        Self(runner)
    }

    /// The work as far as it has got.
    pub fn work(&self) -> Ref<'_, Work> {
        self.0.work.borrow()
    }

    /// Does one piece out of turn, even after Cancel, and says whether the work is finished.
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

    /// The value for `aria-busy`.
    pub fn busy(&self) -> &'static str {
        if self.is_running() { "true" } else { "false" }
    }

    /// A bar with the time left and Cancel, or nothing once the work is done.
    pub fn progress(&self, label: &'static str) -> Html {
        progress(self.0.clone(), label)
    }
}

fn progress(runner: Rc<Runner<dyn Resumable>>, label: &'static str) -> Html {
    let is_running = match runner.status.get() {
        Status::Done => return Html::default(),
        status => status == Status::Running,
    };
    let share = runner.work.borrow().progress();
    let seconds = runner.spent_ms.get() / 1000.0;
    let text = match is_running {
        true if share > 0.0 && seconds > 0.3 => format!("{label}: {} left", duration(seconds * (1.0 - share) / share)),
        true => format!("{label}…"),
        false => format!("{label}: cancelled"),
    };
    let switch = Callback::from(move |()| {
        if runner.status.get() != Status::Done {
            runner.status.set(if is_running { Status::Cancelled } else { Status::Running });
            runner.last_slice_ms.set(now_ms());
            run_slice(runner.clone());
            runner.redraw.force_update();
        }
    });
    html! {
        <div class="progress">
            <progress max="1" value={format!("{share:.3}")} aria-label={label} />
            <span>{ text }</span>
            { Button::new(if is_running { "Cancel" } else { "Continue" }).on(switch) }
        </div>
    }
}

fn duration(seconds: f64) -> String {
    const UNITS: [(f64, &str); 4] = [(31_557_600.0, "year"), (86_400.0, "day"), (3600.0, "hour"), (60.0, "minute")];
    match UNITS.into_iter().find(|(length, _)| seconds >= 2.0 * length).unwrap_or((1.0, "second")) {
        (length, _) if seconds / length > 1e12 => "more than a trillion years".into(),
        (length, unit) => format!("about {}", counted((seconds / length).round().max(1.0) as u64, unit)),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn durations_take_a_fitting_unit() {
        let expected = ["about 1 second", "about 90 seconds", "about 3 days", "more than a trillion years"];
        assert_eq!([0.2, 90.0, 259_200.0, f64::INFINITY].map(super::duration), expected);
    }
}
