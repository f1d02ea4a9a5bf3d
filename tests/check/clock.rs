use super::*;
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
fn with_no_cause_a_trace_is_offered() {
    let report = checked(Program::Clock, "", "30 marbles: 7777 cycles");
    assert!(report.causes.is_empty() && report.trace.unwrap().contains("After minute 60\ntime: 1:00"));
    assert_eq!(report.difference.unwrap().expected, "210·cycles");
    assert_eq!([verdict("", "210 cycles"), verdict("", "5 marbles: 3 cycles")], ["unreadable"; 2]);
}
