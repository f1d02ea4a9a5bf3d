//! The checker on clocks that are written here, with and without a mistake.

use crate::checking::{brief, checked};
use homework::check::{Moment, Program, Verdict};
use std::collections::VecDeque;

fn student(marbles: usize, quirk: &str) -> u64 {
    let capacities = if quirk == "classic-trays" { vec![4, 11, 11] } else { vec![4, 2, 3, 11] };
    let (mut queue, mut trays) = ((0..marbles).collect::<VecDeque<_>>(), vec![vec![]; capacities.len()]);
    for _ in 0..720 {
        let marble = queue.pop_front().unwrap();
        let full = (0..trays.len()).take_while(|&tray| trays[tray].len() == capacities[tray]).count();
        let mut spills: Vec<Vec<usize>> = trays[..full].iter_mut().map(std::mem::take).collect();
        spills.iter_mut().filter(|_| quirk != "fifo-trays").for_each(|spill| spill.reverse());
        match (trays.get_mut(full), quirk) {
            (Some(tray), _) => tray.push(marble),
            (None, "trip-first") => spills[full - 1].insert(0, marble),
            (None, "up-last") => spills[0].push(marble),
            (None, _) => spills[full - 1].push(marble),
        }
        if quirk.starts_with("up") {
            spills.reverse();
        }
        queue.extend(spills.concat());
    }
    let period =
        |start| std::iter::successors(Some(queue[start]), |&at| (at != start).then(|| queue[at])).count() as u64;
    (0..marbles)
        .map(period)
        .fold(1, |all, length| (1..).map(|times| all * times).find(|multiple| multiple % length == 0).unwrap())
}

fn verdict(input: &str, output: &str) -> String {
    brief(checked(Program::Clock, input, output))
}

#[test]
fn right_in_any_wording() {
    for (input, output) in [
        ("", "30 marbles: 210 12-hour cycles"),
        ("", "Enter the number of marbles (21-1000): 30\r\nIt takes 210 cycles. \r\n\r\n"),
        ("", "How many marbles? (at least 21)\n30\n210"),
        ("", "30 210"),
        ("", "30\n210"),
        ("", "marbles=30, cycles=210"),
        ("", "Marbles 30 Cycles 210"),
        ("", "Number of 12 hour cycles for 30 marbles: 210"),
        ("", "After 210 half-days, all 30 balls are back in order"),
        ("", "It took 210 cycles\nfor 30 marbles"),
        ("", "With 30 marbles it takes 210 cycles (105 days, 2520 hours)"),
        ("", "30 marbles: 210 cycles of 12 hours"),
        ("", "The 30-marble clock repeats after 210 twelve-hour periods."),
        ("", "402 marbles: 5,145,418,320 cycles\n23 marbles: 130 cycles"),
        ("", "Lab 4: marble clock\nEnter marbles: 30\nCycles: 210"),
        ("", "30 marbles are back in order at 12:00 after 210 cycles"),
        ("30", "210"),
        ("30", "Enter number of marbles: 210 cycles"),
        ("30", "Number of marbles: 210"),
        ("30", "Number of marbles: Cycles: 210"),
        ("30", "cycle 1\ncycle 2\ncycle 210"),
        ("30\n45", "210\n1302"),
        ("22", "22"),
        ("22", "22 cycles"),
    ] {
        assert_eq!(verdict(input, output), "right", "{output}");
    }
    assert_eq!(verdict("", "30 balls cycle after 105 days."), "right in-days");
    assert_eq!(verdict("", "23 marbles: 112 cycles"), "right drop-first");
    assert_eq!(verdict("", "23 marbles: 30 cycles"), "right drop-first");
}

#[test]
fn right_programs_are_right_for_every_count() {
    for marbles in 21..130 {
        for quirk in ["", "up", "up-last"] {
            let cycles = student(marbles, quirk);
            for output in [
                format!("{marbles} marbles: {cycles} cycles"),
                format!("{marbles} marbles: {} days", cycles as f64 / 2.0),
            ] {
                assert!(verdict("", &output).starts_with("right"), "{output}");
            }
        }
    }
}

#[test]
fn mistakes_are_named() {
    let output = |count: &dyn Fn(usize) -> i64| {
        [30, 45, 402].map(|marbles| format!("{marbles} marbles: {} cycles\n", count(marbles))).concat()
    };
    for quirk in ["fifo-trays", "trip-first", "classic-trays"] {
        assert_eq!(verdict("", &output(&|marbles| student(marbles, quirk) as i64)), format!("wrong {quirk}"));
    }
    assert_eq!(verdict("", &output(&|marbles| student(marbles, "") as i64 / 2)), "wrong days");
    assert_eq!(verdict("", &output(&|marbles| student(marbles, "") as i64 + 1)), "wrong off-by-one");
    assert_eq!(verdict("", &output(&|marbles| (student(marbles, "") as u32).into())), "wrong overflow");
    let wraps = (402..).find(|&marbles| (student(marbles, "") as i32) < 0).unwrap();
    assert_eq!(verdict("", &format!("{wraps} marbles: {} cycles", student(wraps, "") as i32)), "wrong overflow");
    assert_eq!(verdict("", "30 balls cycle after 15 days."), "wrong classic-trays");
}

#[test]
fn coinciding_causes_are_all_listed_with_a_way_to_tell_them_apart() {
    let coincide = |&marbles: &usize| student(marbles, "trip-first") * 2 == student(marbles, "");
    let marbles = (21..400).find(coincide).unwrap();
    let report = checked(Program::Clock, "", &format!("{marbles} marbles: {} cycles", student(marbles, "trip-first")));
    assert!(
        report.cause_names().contains("trip-first days") && report.notes[0].contains("tell them apart"),
        "{report}"
    );
}

#[test]
fn the_right_line_has_every_figure_put_right() {
    let report = checked(Program::Clock, "", "30 marbles: 819 cycles, 409.5 days");
    assert_eq!(report.difference.unwrap().expected, "210·cycles,·105·days");
}

#[test]
fn with_no_cause_a_trace_is_offered() {
    let report = checked(Program::Clock, "", "30 marbles: 7777 cycles");
    assert!(report.causes.is_empty() && report.trace.unwrap().contains("After minute 60\ntime: 1:00"));
    assert_eq!(report.difference.unwrap().expected, "210·cycles");
    assert_eq!([verdict("", "210 cycles"), verdict("", "5 marbles: 3 cycles")], ["unreadable"; 2]);
}

/// The trays in order of entry, and the reservoir.
type State = (Vec<Vec<usize>>, Vec<usize>);

/// The state after each minute. From the minute `slip` on, two marbles have changed places.
fn states(marbles: usize, minutes: usize, is_fifo: bool, slip: usize) -> Vec<State> {
    let (mut queue, mut trays): (VecDeque<usize>, _) = ((1..=marbles).collect(), vec![vec![]; 4]);
    let run_minute = |minute: usize| {
        let mut carried = queue.pop_front();
        for (tray, capacity) in trays.iter_mut().zip([4, 2, 3, 11]) {
            if tray.len() < capacity {
                tray.extend(carried.take());
                break;
            } else if is_fifo {
                queue.extend(tray.drain(..));
            } else {
                queue.extend(tray.drain(..).rev());
            }
        }
        queue.extend(carried);
        if minute == slip {
            queue.swap(3, 4);
        }
        (trays.clone(), queue.iter().copied().collect())
    };
    (1..=minutes).map(run_minute).collect()
}

fn spaced(marbles: &[usize], separator: &str) -> String {
    marbles.iter().map(usize::to_string).collect::<Vec<_>>().join(separator)
}

const NOTATIONS: [fn(usize, &State) -> String; 7] = [
    |minute, (trays, queue)| format!("{}:{:02} {trays:?} {queue:?}", minute / 60 % 12, minute % 60),
    |minute, (_, queue)| format!("minute {minute}: {}", spaced(queue, " ")),
    |_, (trays, queue)| format!("{{\"trays\":{trays:?},\"main\":{queue:?}}}").replace(' ', ""),
    |minute, (trays, queue)| {
        let tray = |(tray, number): (&Vec<usize>, u8)| format!("Tray {number}: {}\n", spaced(tray, " "));
        format!(
            "Minute: {minute}\n{}Queue: {}",
            trays.iter().zip(1..).map(tray).collect::<String>(),
            spaced(queue, " -> ")
        )
    },
    |minute, (trays, queue)| {
        let [ones, fives, quarters, hours] = [0, 1, 2, 3].map(|tray| spaced(&trays[tray], ","));
        format!(
            "t={minute} | ones: {ones} | fives: {fives} | quarters: {quarters} | hours: {hours} | rest: {}",
            spaced(queue, ",")
        )
    },
    |minute, (_, queue)| format!("[{minute}] {:?}", queue.iter().rev().map(|marble| marble - 1).collect::<Vec<_>>()),
    |minute, (trays, queue)| {
        format!(
            "{minute} minutes have passed\nones: {}, hours: {}\n{}",
            trays[0].len(),
            trays[3].len(),
            spaced(queue, ", ")
        )
    },
];

fn trace(states: &[State], every: usize, notation: fn(usize, &State) -> String) -> String {
    let shown = states.iter().zip(1..).filter(|(_, minute)| minute % every == 0);
    shown.map(|(state, minute)| notation(minute, state) + "\n").collect()
}

#[test]
fn right_states_are_plausible_in_any_notation_and_right_with_the_count() {
    for (notation, every) in NOTATIONS.into_iter().flat_map(|notation| [1, 60, 720].map(|every| (notation, every))) {
        let trace = trace(&states(30, 40 * every, false, 0), every, notation);
        assert_eq!(verdict("", &format!("Marbles? 30\n{trace}")), "plausible", "{trace}");
        assert_eq!(verdict("30", &format!("{trace}It takes 210 cycles")), "right", "{trace}");
    }
}

#[test]
fn a_wrong_state_is_linked_by_its_minute_even_where_the_count_is_right() {
    for notation in NOTATIONS {
        for (is_fifo, slip, expected, minute) in [(true, 0, "wrong fifo-trays", 5), (false, 37, "wrong", 37)] {
            let trace = trace(&states(30, 50, is_fifo, slip), 1, notation);
            let report = checked(Program::Clock, "30", &trace);
            assert_eq!(report.moment, Some(Moment::Minute { marbles: 30, minute }), "{trace}{report}");
            assert_eq!(brief(report), expected);
            assert_eq!(checked(Program::Clock, "30", &format!("{trace}210 cycles")).verdict, Verdict::Wrong);
        }
    }
}

#[test]
fn a_trace_of_100_000_lines_is_read_to_its_end() {
    for (slip, expected) in [(0, None), (99_999, Some(Moment::Minute { marbles: 30, minute: 99_999 }))] {
        let report = checked(Program::Clock, "", &trace(&states(30, 100_000, false, slip), 1, NOTATIONS[0]));
        assert_eq!((report.moment, report.reading.kinds.len()), (expected, 100_000), "{}", report.summary);
    }
}
