//! The steps that can be undone and redone. Each belongs to the document that was open after it.

use super::change::Change;
use super::document::Id;
use super::whole::Part;

const MOST_STEPS: usize = 500;
const MOST_BYTES: usize = 150 * 1024 * 1024;
/// Key presses that follow each other within this time are one step, up to so many changes.
const RUN_PAUSE_MS: u64 = 1000;
const MOST_CHANGES_IN_RUN: usize = 40;

/// Which way a step goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    /// Back.
    Undo,
    /// Forward again.
    Redo,
}

/// Where the user types or presses.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "each is named as on the page")]
pub enum Field {
    Part(Part),
    Title,
    Order,
    Width,
    Reading,
    Examples,
    Dictionary,
    KnownWords,
}

/// Whether an edit is a step of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Joining {
    /// It is.
    Alone,
    /// It joins the key presses just before it in this field.
    Typing(Field),
    /// It mends or completes the last step, as another encoding does.
    Mending,
}

pub(super) struct Step {
    /// The step can be taken while this document is open.
    pub from: Id,
    pub(super) changes: Vec<Change>,
    /// It then opens this one.
    pub to: Id,
}

#[derive(Default)]
pub(super) struct History {
    back: Vec<Step>,
    forward: Vec<Step>,
    /// How and when the last step back was noted.
    last: Option<(Joining, u64)>,
}

impl History {
    /// Notes the way back from an edit that was just made.
    pub fn note(&mut self, mut step: Step, joining: Joining, time: u64) {
        self.forward.retain(|undone| undone.from != step.to);
        let last = self.last.replace((joining, time));
        let joins = |earlier: &mut Step| {
            let goes_on = last.is_some_and(|(last, then)| last == joining && time < then + RUN_PAUSE_MS);
            earlier.from == step.to
                && match joining {
                    Joining::Alone => false,
                    Joining::Typing(_) => goes_on && earlier.changes.len() < MOST_CHANGES_IN_RUN,
                    Joining::Mending => true,
                }
        };
        if let Some(earlier) = self.back.pop_if(joins) {
            step.changes.extend(earlier.changes);
            step.to = earlier.to;
        }
        self.back.push(step);
        let bytes = |steps: &[Step]| steps.iter().flat_map(|step| &step.changes).map(Change::bytes).sum::<usize>();
        while self.back.len() > MOST_STEPS || (self.back.len() > 1 && bytes(&self.back) > MOST_BYTES) {
            self.back.remove(0);
        }
    }

    pub(super) fn has(&self, direction: Direction, open: &str) -> bool {
        let steps = if direction == Direction::Undo { &self.back } else { &self.forward };
        steps.iter().any(|step| step.from == open)
    }

    pub(super) fn take(&mut self, direction: Direction, open: &str) -> Option<Step> {
        self.last = None;
        let steps = if direction == Direction::Undo { &mut self.back } else { &mut self.forward };
        Some(steps.remove(steps.iter().rposition(|step| step.from == open)?))
    }

    /// Notes the way back from a step that was just taken in this direction.
    pub fn note_taken(&mut self, direction: Direction, way_back: Step) {
        if direction == Direction::Undo { self.forward.push(way_back) } else { self.back.push(way_back) }
    }

    pub(super) fn forget(&mut self, id: &str) {
        for steps in [&mut self.back, &mut self.forward] {
            steps.retain(|step| step.from != id && step.to != id);
        }
    }
}
