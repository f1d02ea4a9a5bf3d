//! The marble clock's program, operation by operation or cycle by cycle.

use super::line::Line;
use super::listing::{Listing, Notation, Row, Textbook};
use super::trace::Trace;
use base::text::{counted, grouped, joined};
use exercises::clock::{
    Cascade, MINUTES_PER_CYCLE, Marble, Mechanism, Operation, Snapshot, TEXTBOOK_SOURCE, Timeline, Trip,
};

/// A longer tray or queue is shown by this many marbles at each end.
const MARBLES_AT_EACH_END: usize = 2;

const FILL: Line = Line::new(0, "enqueue 1, 2, 3, …", "1..=marbles {\nreservoir.enqueue(marble);");
const START: Line = Line::new(0, "cycles ← 0", "let mut cycles = 0;");
const REPEAT: Line = Line::new(0, "repeat:", "loop {");
const MINUTES: Line = Line::new(1, "720 times: run a minute", "run_minute(&mut reservoir, &mut trays);");
const COUNT: Line = Line::new(1, "cycles ← cycles + 1", "cycles += 1;");
const CHECK: Line = Line::new(1, "if reservoir is in order:", "if is_in_order(&mut reservoir) {");
const RETURN: Line = Line::new(2, "return cycles", "return cycles;");
const MINUTE: Line = Line::new(0, "to run a minute:", "pub fn run_minute(");
const DEQUEUE: Line = Line::new(1, "marble ← dequeue", "pub fn run_minute(\nlet marble = reservoir.dequeue()");
const TRAYS: Line = Line::new(1, "for each tray, top down:", "for tray in trays {");
const ROOM: Line = Line::new(2, "if tray has room:", "if !tray.is_full() {");
const PUSH: Line = Line::new(3, "push marble, stop", "tray.push(marble);");
const UNTIL_EMPTY: Line = Line::only_pseudo(2, "until tray is empty:");
const POP: Line = Line::new(3, "spilled ← pop", "while let Some(spilled) = tray.pop() {");
const ENQUEUE: Line = Line::new(3, "enqueue spilled", "reservoir.enqueue(spilled);");
const TRIP: Line = Line::new(1, "enqueue marble", "so it is twelve o'clock.\nreservoir.enqueue(marble);");

/// The lines that depend on how the clock is built.
struct Variant {
    trays: Line,
    room: Line,
    push: Line,
    trip: Line,
}

impl Variant {
    fn of(mechanism: &Mechanism) -> Self {
        let on_last_tray =
            |departure| Line { indent: 2, ..TRIP.departing("if it is the last tray: enqueue marble", departure) };
        let trip = match (mechanism.trip, mechanism.cascade) {
            (Trip::Last, Cascade::Down) => TRIP,
            (Trip::Last, Cascade::Up) => on_last_tray("This clock does that before the upper trays tip."),
            (Trip::First, _) => on_last_tray("This clock does that before the last tray tips."),
        };
        match mechanism.cascade {
            Cascade::Down => Self { trays: TRAYS, room: ROOM, push: PUSH, trip },
            Cascade::Up => Self {
                trays: TRAYS.departing(
                    "for each tray that it passed, bottom up:",
                    "This clock lets the marble land first, and then tips the full trays from the bottom up.",
                ),
                room: Line { indent: 1, pseudo: "if some tray has room:", ..ROOM },
                push: Line { indent: 2, pseudo: "push marble on the highest such", ..PUSH },
                trip,
            },
        }
    }
}

/// The lines of one minute, in the order in which this clock runs them.
fn minute_lines(mechanism: &Mechanism) -> Vec<Line> {
    let Variant { trays, room, push, trip } = Variant::of(mechanism);
    let landing = match mechanism.cascade {
        Cascade::Down => [trays, room, push],
        Cascade::Up => [room, push, trays],
    };
    let tipping = match mechanism.trip {
        Trip::Last => [UNTIL_EMPTY, POP, ENQUEUE, trip],
        Trip::First => [trip, UNTIL_EMPTY, POP, ENQUEUE],
    };
    [&[DEQUEUE][..], &landing, &tipping].concat()
}

fn trace(mechanism: &Mechanism, run: &[Line], note: String) -> Trace {
    let lines = [vec![FILL, START, REPEAT, MINUTES, COUNT, CHECK, RETURN, MINUTE], minute_lines(mechanism)].concat();
    Trace::new(Textbook::Source(TEXTBOOK_SOURCE), &lines, run, note)
}

/// One minute's pseudocode alone. The line is lit that does the operation which follows the snapshot, if one is given.
pub fn minute(mechanism: &Mechanism, doing: Option<(Operation, &Snapshot)>) -> Vec<Row> {
    let Variant { push, trip, .. } = Variant::of(mechanism);
    let lit = doing.map_or(MINUTE, |(operation, before)| match operation {
        Operation::Dequeue(_) => DEQUEUE,
        Operation::Push(..) => push,
        Operation::Pop(..) => POP,
        Operation::Enqueue(_) if before.spilled.is_some() => ENQUEUE,
        Operation::Enqueue(_) => trip,
    });
    let textbook = Textbook::Source(TEXTBOOK_SOURCE);
    let rows = Listing { textbook, lines: minute_lines(mechanism), passed: Vec::new(), lit }.rows(Notation::Pseudo);
    rows.into_iter().map(|row| Row { indent: row.indent - DEQUEUE.indent, ..row }).collect()
}

fn listed(marbles: &[Marble]) -> String {
    if marbles.len() <= 2 * MARBLES_AT_EACH_END {
        return format!("[{}]", joined(marbles, " "));
    }
    let (front, back) = (&marbles[..MARBLES_AT_EACH_END], &marbles[marbles.len() - MARBLES_AT_EACH_END..]);
    format!("[{} … {}]", joined(front, " "), joined(back, " "))
}

fn reservoir(snapshot: &Snapshot) -> String {
    listed(&Vec::from_iter(snapshot.reservoir.iter().copied()))
}

/// The moment after so many operations.
pub fn after_operations(timeline: &Timeline, done: u64) -> Trace {
    let Some(step) = done.checked_sub(1) else { return after_minutes(timeline, 0) };
    let mechanism = timeline.setup().mechanism();
    let (before, after, operation) = (timeline.snapshot(step), timeline.snapshot(done), timeline.operation(step));
    let Variant { trays, room, push, trip } = Variant::of(mechanism);
    let tray = match operation {
        Operation::Dequeue(_) => None,
        Operation::Push(tray, _) | Operation::Pop(tray, _) => Some(tray),
        Operation::Enqueue(_) if before.spilled.is_some() => before.tipped,
        Operation::Enqueue(_) => Some(before.trays.len() - 1),
    };
    let name = mechanism.trays.name(tray.unwrap_or(0));
    let is_spilling = matches!(operation, Operation::Pop(..)) || before.spilled.is_some();
    let (run, note) = match operation {
        Operation::Dequeue(marble) => (vec![DEQUEUE], format!("{marble} has waited longest, so it leaves the queue.")),
        Operation::Push(_, marble) => (vec![room, push], format!("The {name} tray has room, and keeps {marble}.")),
        Operation::Pop(_, marble) if before.tipped == tray => {
            (vec![UNTIL_EMPTY, POP], format!("{marble} was next on the {name} tray, so it leaves."))
        }
        Operation::Pop(_, marble) => (
            vec![trays, room, UNTIL_EMPTY, POP],
            format!("The {name} tray is full. {marble} was on top, and goes first."),
        ),
        Operation::Enqueue(marble) if is_spilling => (vec![ENQUEUE], format!("{marble} joins the back of the queue.")),
        Operation::Enqueue(marble) => (vec![trip], format!("No tray had room for {marble}: it is twelve o’clock.")),
    };
    // The marble keeps its name until the minute ends, also once it has been put down.
    let marble = timeline.operation(timeline.step_at(timeline.minute_at(step))).marble();
    trace(mechanism, &run, note)
        .with("marble", &marble)
        .set_by(&[DEQUEUE])
        .with_optional("spilled", is_spilling.then(|| operation.marble()))
        .set_by(&[POP])
        .with_optional("tray", tray.map(|tray| listed(&after.trays[tray])))
        .set_by(&[push, POP])
        .with("reservoir", &reservoir(&after))
        .set_by(&[DEQUEUE, ENQUEUE, trip])
}

/// The loop over cycles after so many whole minutes. It tells nothing of a cycle that is still to come.
pub fn after_minutes(timeline: &Timeline, minutes: u64) -> Trace {
    let (cycles, minutes_over) = (minutes / u64::from(MINUTES_PER_CYCLE), minutes % u64::from(MINUTES_PER_CYCLE));
    let answer = u64::try_from(timeline.orbits().cycles()).unwrap_or(u64::MAX);
    let passed = counted(cycles, "cycle");
    let (run, note) = match (cycles, minutes_over) {
        (0, 0) => (vec![FILL, START], "The marbles are in order, and the trays are empty.".into()),
        (_, 1..) => (vec![MINUTES], format!("Cycle {} has run {minutes_over} of its minutes.", grouped(cycles + 1))),
        _ if cycles == answer => (vec![COUNT, CHECK, RETURN], format!("In order after {passed}: that is the answer.")),
        _ if cycles.is_multiple_of(answer) => {
            (vec![COUNT, CHECK], "In order once more. The program stopped the first time.".into())
        }
        _ => (vec![COUNT, CHECK], format!("After {passed}, the marbles are not in order.")),
    };
    trace(timeline.setup().mechanism(), &run, note)
        .with("cycles", &grouped(cycles))
        .set_by(&[START, COUNT])
        .with("reservoir", &reservoir(&timeline.snapshot(timeline.step_at(minutes))))
}

/// The loop over cycles, for a clock that runs too fast for its lines to be followed.
pub fn racing(timeline: &Timeline, minutes: u64) -> Trace {
    let note = "At this speed, only the outer loop can be followed.";
    trace(timeline.setup().mechanism(), &[MINUTES], note.into())
        .with("cycles", &grouped(minutes / u64::from(MINUTES_PER_CYCLE)))
}
