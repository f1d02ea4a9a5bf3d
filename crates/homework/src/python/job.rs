//! Work that stops whenever it needs a program run, and goes on once the page has had that done.

use super::interpreter::Interpreter;
use super::{hand_in, watching};
use crate::assignment::Assignment;
use crate::class::Student;
use serde::{Deserialize, Serialize};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// What a page wants done. A `seed` is that of the hidden tests, or of the program's `random`.
#[derive(Clone, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are named after what they hold")]
pub enum Job {
    /// All that `common-check class` does for one student. It gives a `Vec<Output>`.
    HandIn { assignment: Assignment, student: Student, seed: u64 },
    /// Every test. It gives a `Result<Vec<Watched>, String>`, as the next two do.
    Tests { assignment: Assignment, source: String, seed: u32 },
    /// One run with what the student has typed so far, and the files of the test with this index.
    ByHand { assignment: Assignment, test: usize, source: String, typed: Vec<Option<String>>, seed: u32 },
    /// One run of a program that prints pictures.
    Art { source: String, typed: Vec<Option<String>>, seed: u32 },
}

/// How far a job has got. Both are JSON.
#[derive(Serialize, Deserialize)]
pub enum Step {
    /// It needs this request executed.
    Execute(String),
    /// This is what it gives.
    Done(String),
}

/// A job that has begun.
pub struct Underway {
    interpreter: Rc<Interpreter>,
    work: Pin<Box<dyn Future<Output = serde_json::Result<String>>>>,
}

impl Underway {
    /// Nothing is done before the first step.
    pub fn new(job: Job) -> Self {
        let interpreter = Rc::new(Interpreter::default());
        let python = interpreter.clone();
        let work = async move {
            let watched = match job {
                Job::HandIn { assignment, student, seed } => {
                    return serde_json::to_string(&hand_in::outputs(&python, &assignment, &student, seed).await);
                }
                Job::Tests { assignment, source, seed } => watching::tests(&python, &assignment, &source, seed).await,
                Job::ByHand { assignment, test, source, typed, seed } => {
                    watching::by_hand(&python, &assignment, test, &source, typed, seed).await.map(|one| vec![one])
                }
                Job::Art { source, typed, seed } => {
                    watching::art(&python, &source, typed, seed).await.map(|one| vec![one])
                }
            };
            serde_json::to_string(&watched.map_err(|failure| failure.to_string()))
        };
        Self { interpreter, work: Box::pin(work) }
    }

    /// Goes on, with the execution that the last step asked for.
    pub fn step(&mut self, execution: Option<String>) -> Step {
        self.interpreter.reply.set(execution);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => Step::Execute(self.interpreter.request.take()),
            Poll::Ready(answer) => Step::Done(answer.expect("every key is a string")),
        }
    }
}
