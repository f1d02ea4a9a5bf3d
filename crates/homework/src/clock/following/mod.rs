//! Following a program's own stacks and queues through the clock's operations, as far as they agree.
//!
//! Programs differ in much that does not matter: they print a tray by way of another stack, or push a marble only to
//! pop it again. So only the reservoir is compared. A program has departed where no queue of its own ever again holds
//! what the clock's reservoir holds.

mod course;
#[cfg(test)]
mod tests;
mod words;

use crate::check::Variant;
use crate::python::{Deed, Departure, Figure, MOST_OPERATIONS, Operation, Scene, Trial};
use course::{Course, Progress, Start};
use exercises::clock::{self, Cascade, MINUTES_PER_CYCLE, Mechanism, Setup};

/// Shown until a number has been typed.
const USUAL_MARBLES: u32 = 27;
/// The operations that are recorded would not take a larger clock far.
const MOST_MARBLES: u32 = 1000;
const CYCLE: u64 = MINUTES_PER_CYCLE as u64;
/// A marble that is lost or moved between two cycles shows by the first tip of the next.
const FIRST_TIP_MINUTE: u64 = 5;

pub(super) fn scene(trial: &Trial) -> Scene {
    let marbles = Setup::parse(&trial.test.input, Mechanism::default()).map(|setup| setup.marbles());
    let operations =
        if marbles.as_ref().is_ok_and(|&marbles| marbles <= MOST_MARBLES) { trial.operations() } else { &[] };
    follow(marbles.unwrap_or(USUAL_MARBLES), trial.assignment.allows(Variant::DropFirst), operations)
}

/// By the variant that the program keeps to for longest.
fn follow(marbles: u32, may_drop_first: bool, operations: &[Operation]) -> Scene {
    let by = |cascade: Cascade| {
        let course = Course::new(Setup::nearest(marbles, Mechanism { cascade, ..Mechanism::default() }));
        let (lines, departure) = compare(&course, operations).unwrap_or_default();
        Scene { figure: Figure::Clock { marbles, lower_trays_first: cascade == Cascade::Up }, lines, departure }
    };
    let usual = by(Cascade::Down);
    may_drop_first.then(|| by(Cascade::Up)).filter(|other| other.lines.len() > usual.lines.len()).unwrap_or(usual)
}

/// The line for each of the clock's operations that the program has made. `None` if it has no reservoir to follow.
fn compare(course: &Course, operations: &[Operation]) -> Option<(Vec<u32>, Option<Departure>)> {
    let start = Start::find(operations, course.marbles())?;
    if start.marbles.len() != course.marbles() {
        let words = words::wrong_start(start.marbles.len(), course.marbles());
        return Some((Vec::new(), Some(Departure { step: 0, line: start.filling_line, minute: Some(0), words })));
    }
    let is_cut_off = operations.len() >= MOST_OPERATIONS;
    // Emptying the reservoir at the end is a way to print it.
    let last_work = operations.iter().rposition(|operation| operation.deed != Deed::Dequeue);
    let operations =
        &operations[..last_work.filter(|&last| last > start.index).map_or(operations.len(), |last| last + 1)];
    let Progress { reached, last_agreeing } = course.progress(operations, &start);
    let reservoir = operations[last_agreeing].container;
    let stray = (last_agreeing + 1..operations.len()).find(|&index| operations[index].container == reservoir);
    let mut lines = lines_of(course, &start, &operations[..stray.unwrap_or(operations.len())], &reached);

    // The record may end half-way through a detour.
    let has_had_time = |&stray: &usize| !is_cut_off || operations.len() - stray > 8 * course.marbles();
    let Some(stray) = stray.filter(has_had_time).filter(|_| reached.len() < course.changes.len()) else {
        return Some((lines, None));
    };
    let minute = course.timeline.minute_at(lines.len() as u64);
    // A program that works the answer out from one cycle may do as it likes after that.
    let dequeues = operations[stray..].iter().filter(|operation| operation.deed == Deed::Dequeue);
    if minute >= CYCLE && dequeues.count() < CYCLE as usize {
        lines.truncate(course.timeline.step_at(CYCLE) as usize);
        return Some((lines, None));
    } else if (CYCLE..=CYCLE + FIRST_TIP_MINUTE).contains(&minute) {
        let step = course.timeline.step_at(CYCLE) as usize;
        let line = lines.get(step).copied().unwrap_or(operations[stray].line);
        lines.truncate(step);
        return Some((
            lines,
            Some(Departure { step, line, minute: Some(CYCLE + 1), words: words::BETWEEN_CYCLES.into() }),
        ));
    }
    let expected = course.timeline.operation(lines.len() as u64);
    // A wrong marble comes back because the wrong one was taken, a moment before.
    let (before, own) = (operations[stray - 1], operations[stray]);
    let was_taken = stray - 1 > last_agreeing && own.deed == Deed::Enqueue && before.item == own.item && !puts(before);
    // A tray that has not tipped shows only as the next minute begins.
    let was_kept = matches!((expected, before.deed, own.deed), (clock::Operation::Pop(..), Deed::Push, Deed::Dequeue));
    let culprit = if was_taken || was_kept { before } else { own };
    let minute = minute + u64::from(!matches!(expected, clock::Operation::Dequeue(_)) || own.deed == Deed::Dequeue);
    let words = words::parting(minute, expected, culprit.deed, was_taken, start.marbles.get(&culprit.item).copied());
    let departure = Departure { step: lines.len(), line: culprit.line, minute: Some(minute), words };
    Some((lines, Some(departure)))
}

fn puts(operation: Operation) -> bool {
    matches!(operation.deed, Deed::Push | Deed::Enqueue)
}

/// Where the trays are lists, their operations get the line of the reservoir's next.
fn lines_of(course: &Course, start: &Start, operations: &[Operation], reached: &[usize]) -> Vec<u32> {
    let (mut lines, mut from) = (Vec::new(), start.index);
    let line_among = |own: &[Operation], step: usize| {
        let wanted = course.timeline.operation(step as u64);
        let is_put = matches!(wanted, clock::Operation::Push(..));
        let is_it = |own: &&Operation| puts(**own) == is_put && start.marbles.get(&own.item) == Some(&wanted.marble());
        own.iter().find(is_it).map(|own| own.line)
    };
    for (change, &index) in course.changes.iter().zip(reached) {
        let (between, line) = (&operations[from.min(index)..index], operations[index].line);
        lines.extend((lines.len()..change.step).map(|step| line_among(between, step).unwrap_or(line)));
        lines.push(line);
        from = index + 1;
    }
    if let Some(next) = course.changes.get(reached.len()) {
        lines.extend((lines.len()..next.step).map_while(|step| line_among(&operations[from..], step)));
    }
    lines
}
