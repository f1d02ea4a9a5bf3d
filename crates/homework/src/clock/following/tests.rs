//! Students' clocks, acted out: right ones in many manners, and the usual mistakes.

use super::follow;
use crate::python::{Deed, Figure, MOST_OPERATIONS, Operation, Scene};
use std::collections::{HashMap, VecDeque};

const RESERVOIR: u32 = 0;
const HELPER: u32 = 9;
const CAPACITIES: [usize; 4] = [4, 2, 3, 11];
/// The lines of the program.
const FILL: u32 = 1;
const LIFT: u32 = 2;
const PUSH: u32 = 3;
const POP: u32 = 4;
const RETURN: u32 = 5;
const CHECK: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    ShowsEachMinute,
    PushesBeforeTipping,
    TipsThroughHelper,
    TipsBeforeLifting,
    ListTrays,
    DropsFirst,
    QueueTrays,
    RoomyTray,
    TripsFirst,
    OneShort,
    OneOver,
    CheckStopsEarly,
    OneCycle,
}
use Manner::*;

struct Actor<'a> {
    manners: &'a [Manner],
    containers: HashMap<u32, VecDeque<u32>>,
    operations: Vec<Operation>,
}

impl Actor<'_> {
    fn has(&self, manner: Manner) -> bool {
        self.manners.contains(&manner)
    }

    fn size(&self, container: u32) -> usize {
        self.containers.get(&container).map_or(0, VecDeque::len)
    }

    fn is_queue(&self, container: u32) -> bool {
        container == RESERVOIR || container == HELPER || self.has(QueueTrays)
    }

    fn record(&mut self, deed: Deed, container: u32, item: u32, line: u32) {
        if self.operations.len() < MOST_OPERATIONS && (container == RESERVOIR || !self.has(ListTrays)) {
            self.operations.push(Operation { deed, container, item, line });
        }
    }

    fn put(&mut self, container: u32, item: u32, line: u32) {
        self.containers.entry(container).or_default().push_back(item);
        self.record(if self.is_queue(container) { Deed::Enqueue } else { Deed::Push }, container, item, line);
    }

    fn take(&mut self, container: u32, line: u32) -> u32 {
        let is_queue = self.is_queue(container);
        let items = self.containers.get_mut(&container).unwrap();
        let item = if is_queue { items.pop_front() } else { items.pop_back() }.unwrap();
        self.record(if is_queue { Deed::Dequeue } else { Deed::Pop }, container, item, line);
        item
    }

    fn shift(&mut self, count: usize, from: u32, to: u32, lines: [u32; 2]) {
        for _ in 0..count {
            let item = self.take(from, lines[0]);
            self.put(to, item, lines[1]);
        }
    }

    fn tip(&mut self, tray: u32) {
        let count = self.size(tray);
        if self.has(TipsThroughHelper) {
            self.shift(count, tray, HELPER, [POP, POP]);
            self.shift(count, HELPER, RESERVOIR, [RETURN, RETURN]);
        } else {
            self.shift(count, tray, RESERVOIR, [POP, RETURN]);
        }
    }

    fn offer(&mut self, marble: u32, tray: u32) {
        let Some(capacity) = CAPACITIES.get(tray as usize - 1) else { return self.put(RESERVOIR, marble, RETURN) };
        if self.size(tray) < capacity + usize::from(self.has(RoomyTray)) {
            return self.put(tray, marble, PUSH);
        } else if self.has(PushesBeforeTipping) {
            self.put(tray, marble, PUSH);
            self.take(tray, POP);
        }
        if self.has(if tray == 4 { TripsFirst } else { DropsFirst }) {
            self.offer(marble, tray + 1);
            self.tip(tray);
        } else {
            self.tip(tray);
            self.offer(marble, tray + 1);
        }
    }
}

fn acted(marbles: u32, manners: &[Manner]) -> Vec<Operation> {
    let mut actor = Actor { manners, containers: HashMap::new(), operations: Vec::new() };
    let count = marbles + u32::from(actor.has(OneOver)) - u32::from(actor.has(OneShort));
    (0..count).for_each(|marble| actor.put(RESERVOIR, 100 + marble, FILL));
    for minute in 1..=if actor.has(OneCycle) { 720 } else { 2200 } {
        let tips_first = actor.has(TipsBeforeLifting) && actor.size(1) == CAPACITIES[0];
        if tips_first {
            actor.tip(1);
        }
        let marble = actor.take(RESERVOIR, LIFT);
        actor.offer(marble, 1 + u32::from(tips_first));
        if minute % 720 == 0 || actor.has(ShowsEachMinute) {
            let count = if actor.has(CheckStopsEarly) { 1 } else { actor.size(RESERVOIR) };
            actor.shift(count, RESERVOIR, if actor.has(OneCycle) { 8 } else { RESERVOIR }, [CHECK, CHECK]);
        }
    }
    actor.operations
}

fn followed(marbles: u32, manners: &[Manner]) -> Scene {
    follow(marbles, true, &acted(marbles, manners))
}

#[test]
fn right_clocks_never_depart() {
    let manners =
        [ShowsEachMinute, PushesBeforeTipping, TipsThroughHelper, TipsBeforeLifting, ListTrays, DropsFirst, OneCycle];
    for marbles in [21, 22, 27, 60] {
        for (index, manner) in manners.into_iter().enumerate() {
            let scene = followed(marbles, &[manner]);
            assert_eq!(scene.departure, None, "{marbles} marbles, manner {index}");
            assert!(scene.lines.len() > 500, "{marbles} marbles, manner {index}");
            assert_eq!(scene.figure, Figure::Clock { marbles, lower_trays_first: manner == DropsFirst });
        }
    }
}

#[test]
fn each_operation_has_its_own_line_and_a_detour_has_none() {
    let fifth_minute = [LIFT, POP, RETURN, POP, RETURN, POP, RETURN, POP, RETURN, PUSH];
    for manners in [&[][..], &[ShowsEachMinute]] {
        let lines = followed(27, manners).lines;
        assert_eq!((&lines[..4], &lines[8..18]), (&[LIFT, PUSH, LIFT, PUSH][..], &fifth_minute[..]));
    }
    assert!(!followed(27, &[]).lines.contains(&CHECK));
}

#[test]
fn a_reservoir_that_runs_low_does_not_agree_again_by_chance() {
    for marbles in 21..30 {
        let departure = followed(marbles, &[TripsFirst]).departure.unwrap();
        assert_eq!((departure.minute, departure.line), (Some(720), RETURN), "{marbles}: {}", departure.words);
    }
}

#[test]
fn each_mistake_departs_at_its_minute_and_its_line() {
    for (manners, minute, line, words) in [
        (&[QueueTrays][..], 5, POP, "would pop 4. Your program dequeues 1, but a tray is a stack"),
        (&[QueueTrays, ShowsEachMinute], 5, POP, "would pop 4"),
        (&[QueueTrays, ListTrays], 5, RETURN, "would pop 4. Your program enqueues 1"),
        (&[RoomyTray], 5, PUSH, "is full, and the clock would pop 4. Your program pushes 5, and tips nothing"),
        (&[RoomyTray, ListTrays], 5, LIFT, "would pop 4. Your program goes on to dequeue 6"),
        (&[TripsFirst], 720, RETURN, "the hour tray is full"),
        (&[OneShort], 0, FILL, "Yours starts with 29"),
        (&[OneOver], 0, FILL, "Yours starts with 31"),
        (&[CheckStopsEarly], 721, CHECK, "The first cycle is right"),
    ] {
        let departure = followed(30, manners).departure.expect(words);
        assert_eq!((departure.minute, departure.line), (Some(minute), line), "{}", departure.words);
        assert!(departure.words.contains(words), "{}", departure.words);
    }
}

#[test]
fn a_variant_that_is_ruled_out_departs_where_two_trays_first_tip() {
    assert_eq!(follow(27, false, &acted(27, &[DropsFirst])).departure.unwrap().minute, Some(15));
}

#[test]
fn a_program_without_our_queue_is_not_followed() {
    let scene = follow(27, true, &[]);
    assert_eq!((scene.lines.len(), scene.departure), (0, None));
}

proptest::proptest! {
    #![proptest_config(testing::seeded(64))]

    /// A program can forge its record.
    #[test]
    fn no_record_panics(kept in 0..400usize, forged in proptest::collection::vec((0..4usize, 0..3u32, 99..125u32), 0..60)) {
        let mut operations = acted(21, &[OneCycle]);
        operations.truncate(kept);
        let deeds = [Deed::Push, Deed::Pop, Deed::Enqueue, Deed::Dequeue];
        operations.extend(forged.iter().map(|&(deed, container, item)| Operation { deed: deeds[deed], container, item, line: 1 }));
        let scene = follow(21, true, &operations);
        assert!(scene.departure.is_none_or(|departure| departure.step <= scene.lines.len()));
    }
}
