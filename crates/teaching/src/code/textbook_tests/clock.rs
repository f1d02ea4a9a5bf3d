//! The clock's lines and values.

use super::lines::{departures, lit, number};
use crate::code::clock::{after_minutes, after_operations, racing};
use crate::code::{Mark, Notation};
use base::names::NamedVariant;
use exercises::clock::{Cascade, Mechanism, Operation, Setup, Timeline, Trip};
use testing::textbook::clock::{Queue, Stack, cycles_until_in_order, run_minute};

fn timeline(marbles: u32, trip: Trip, cascade: Cascade) -> Timeline {
    Timeline::new(Setup::new(marbles, Mechanism { trip, cascade, ..Mechanism::default() }).unwrap())
}

fn waiting(reservoir: &Queue) -> Vec<u32> {
    let mut copy = reservoir.clone();
    std::iter::from_fn(|| copy.dequeue()).collect()
}

#[test]
fn each_minute_has_the_textbooks_marble_and_ends_with_its_reservoir() {
    let timeline = timeline(27, Trip::Last, Cascade::Down);
    let mut reservoir = Queue::default();
    (1..=27).for_each(|marble| reservoir.enqueue(marble));
    let mut trays = [4, 2, 3, 11].map(Stack::with_capacity);
    for minute in 1..=800 {
        let marble = waiting(&reservoir)[0];
        run_minute(&mut reservoir, &mut trays);
        let trace = after_operations(&timeline, timeline.step_at(minute));
        let left = waiting(&reservoir);
        let [first, second, .., second_last, last] = left[..] else { panic!("{left:?}") };
        assert_eq!(trace.value("reservoir").unwrap(), format!("[{first} {second} … {second_last} {last}]"));
        assert_eq!(number(&trace, "marble"), i64::from(marble));
    }
}

#[test]
fn the_lit_line_does_the_operation_in_every_variant() {
    for (trip, cascade) in Trip::all().flat_map(|trip| Cascade::all().map(move |cascade| (trip, cascade))) {
        let timeline = timeline(23, trip, cascade);
        for step in (0..timeline.step_at(16)).chain(timeline.step_at(719)..timeline.step_at(721)) {
            let (trace, operation) = (after_operations(&timeline, step + 1), timeline.operation(step));
            let rust = lit(&trace, Notation::Rust);
            let (call, variable) = match operation {
                Operation::Dequeue(_) => ("reservoir.dequeue()", "marble"),
                Operation::Push(..) => ("tray.push(marble)", "marble"),
                Operation::Pop(..) => ("tray.pop()", "spilled"),
                Operation::Enqueue(_) if rust.contains("spilled") => ("reservoir.enqueue(spilled)", "spilled"),
                Operation::Enqueue(_) => ("reservoir.enqueue(marble)", "marble"),
            };
            assert!(rust.contains(call), "{rust} at {step}");
            assert_eq!(number(&trace, variable), i64::from(operation.marble()));
            assert_eq!(departures(&trace) == 0, (trip, cascade) == (Trip::Last, Cascade::Down));
        }
    }
}

#[test]
fn the_pseudocode_stands_in_the_order_in_which_each_variant_runs() {
    let rows_lit = |trip, cascade, minute| {
        let timeline = timeline(23, trip, cascade);
        let row = |step| {
            let rows = after_operations(&timeline, step + 1).listing.rows(Notation::Pseudo);
            rows.iter().position(|row| row.mark == Mark::Lit).unwrap()
        };
        (timeline.step_at(minute)..timeline.step_at(minute + 1)).map(row).collect::<Vec<_>>()
    };
    assert!(rows_lit(Trip::Last, Cascade::Up, 4)[..4].is_sorted());
    assert!(rows_lit(Trip::First, Cascade::Up, 719)[..4].is_sorted());
    assert!(rows_lit(Trip::Last, Cascade::Down, 719).iter().rev().take(3).rev().is_sorted());
}

#[test]
fn a_tipping_tray_empties_from_its_top() {
    let timeline = timeline(27, Trip::Last, Cascade::Down);
    let trays = [2, 3, 4, 10].map(|done| after_operations(&timeline, timeline.step_at(4) + done));
    assert_eq!(trays.each_ref().map(|trace| trace.value("tray").unwrap()), ["[1 2 3]", "[1 2 3]", "[1 2]", "[5]"]);
}

#[test]
fn it_returns_at_the_textbooks_cycle_and_at_no_other() {
    let timeline = timeline(21, Trip::Last, Cascade::Down);
    let returns = |&cycle: &u64| lit(&after_minutes(&timeline, 720 * cycle), Notation::Rust) == "return cycles;";
    assert_eq!((0..70).filter(returns).collect::<Vec<_>>(), [cycles_until_in_order(21, &[4, 2, 3, 11])]);
    assert_eq!(number(&after_minutes(&timeline, 720 * 3 + 5), "cycles"), 3);
    assert_eq!(lit(&racing(&timeline, 5), Notation::Pseudo), "720 times: run a minute");
}
