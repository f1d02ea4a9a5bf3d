//! What is asked of the interpreter, and what it says back. The program can forge all of that, so it is only ever text.

use crate::assignment::TextFile;
use crate::play::{Ending, MAX_PRINTED_BYTES};
use crate::running::Outcome;
use base::text::floor_boundary;
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::task::Poll;

/// The interpreter records so many operations, and no more.
pub(crate) const MOST_OPERATIONS: usize = 20_000;
const MOST_FILES_READ: usize = 8;
/// Python takes about twice as long in a browser, and its time is the wall clock's. A program that is in time on the
/// command line must be in time here.
const PATIENCE_MS_PER_SECOND: u32 = 3000;
const GAVE_UP: &str = "The Python in the page broke down on this program, as it can where calls nest very deeply. \
                       Run it with common-check.";

/// One run from the program's start.
#[derive(Clone, Default, Serialize)]
pub(super) struct Request {
    pub(super) main: String,
    pub(super) files: Vec<TextFile>,
    pub(super) arguments: Vec<String>,
    /// `None` is Ctrl-D. A program that reads more ends as [`Ending::Waited`].
    pub(super) typed: Vec<Option<String>>,
    pub(super) seconds: u32,
    pub(super) patience_ms: u32,
    /// For `random`.
    pub(super) seed: u32,
    /// Whether operations and printing lines are recorded.
    pub(super) is_watched: bool,
    /// Whether a sleep prints a form feed.
    pub(super) marks_frames: bool,
}

impl Request {
    /// With these files too, each in the place of the program's own of that name.
    pub(super) fn with_files(mut self, files: Vec<TextFile>) -> Self {
        self.files.retain(|own| files.iter().all(|file| own.name.split('/').next() != Some(&file.name)));
        self.files.extend(files);
        self
    }

    pub(super) fn within(self, seconds: u32) -> Self {
        Self { seconds, patience_ms: seconds * PATIENCE_MS_PER_SECOND, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Deed {
    Push,
    Pop,
    Enqueue,
    Dequeue,
}

/// What a line of the program did to one of `common`'s stacks and queues. Those and their items go by numbers.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Operation {
    pub(crate) deed: Deed,
    pub(crate) container: u32,
    pub(crate) item: u32,
    pub(crate) line: u32,
}

/// The exception that ended a run.
#[derive(Deserialize)]
pub(super) struct Raised {
    pub(super) line: u32,
    pub(super) name: String,
    pub(super) message: String,
}

#[derive(Deserialize)]
pub(super) struct Execution {
    pub(super) ending: Ending,
    /// What the terminal showed up to the last line that was typed.
    #[serde(default)]
    pub(super) earlier: String,
    /// What was printed after that.
    #[serde(default)]
    pub(super) latest: String,
    /// For each row of both, the line that printed it.
    #[serde(default)]
    pub(super) row_lines: Vec<u32>,
    /// The text of each file that it wrote.
    #[serde(default)]
    pub(super) written: Vec<String>,
    #[serde(default)]
    pub(super) operations: Vec<Operation>,
    pub(super) error: Option<Raised>,
}

impl Execution {
    pub(super) fn transcript(&self) -> String {
        self.earlier.clone() + &self.latest
    }

    fn bounded(mut self) -> Self {
        if let Ending::Crashed(words) = &mut self.ending {
            words.clear();
        }
        self.written.truncate(MOST_FILES_READ);
        self.operations.truncate(MOST_OPERATIONS);
        for text in [&mut self.earlier, &mut self.latest].into_iter().chain(&mut self.written) {
            text.truncate(floor_boundary(text, 2 * MAX_PRINTED_BYTES));
        }
        self
    }
}

/// The interpreter is in another worker. A job leaves its request here, and waits until the page has brought the reply.
#[derive(Default)]
pub(super) struct Interpreter {
    pub(super) request: Cell<String>,
    pub(super) reply: Cell<Option<String>>,
}

impl Interpreter {
    pub(super) async fn execute(&self, request: &Request) -> Outcome<Execution> {
        self.request.set(serde_json::to_string(request)?);
        let reply = std::future::poll_fn(|_| self.reply.take().map_or(Poll::Pending, Poll::Ready)).await;
        Ok(base::json::read::<Execution>(&reply).map_err(|_| GAVE_UP)?.bounded())
    }
}
