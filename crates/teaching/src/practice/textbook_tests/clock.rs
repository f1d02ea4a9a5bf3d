//! The clock's questions.

use super::helpers::{assert_one_answer, linked, numbers};
use crate::practice::{Figure, Question, Topic};
use base::text::joined;
use testing::textbook::clock::{Queue, Stack, cycles_until_in_order, run_minute};

pub(super) const COURSE_TRAYS: [usize; 4] = [4, 2, 3, 11];

pub(super) struct Clock {
    reservoir: Queue,
    trays: Vec<Stack>,
}

impl Clock {
    pub(super) fn new(marbles: u32, capacities: &[usize]) -> Self {
        let mut reservoir = Queue::default();
        (1..=marbles).for_each(|marble| reservoir.enqueue(marble));
        Self { reservoir, trays: capacities.iter().copied().map(Stack::with_capacity).collect() }
    }

    pub(super) fn run(&mut self, minutes: i64) -> &mut Self {
        (0..minutes).for_each(|_| run_minute(&mut self.reservoir, &mut self.trays));
        self
    }

    pub(super) fn queue(&self) -> Vec<u32> {
        let mut copy = self.reservoir.clone();
        std::iter::from_fn(|| copy.dequeue()).collect()
    }

    fn tray(&self, index: usize) -> Vec<u32> {
        let mut copy = self.trays[index].clone();
        let from_top: Vec<u32> = std::iter::from_fn(|| copy.pop()).collect();
        from_top.into_iter().rev().collect()
    }
}

/// The clock that the link opens, which must be the one that is drawn.
fn drawn_clock(question: &Question) -> Clock {
    let mut clock = Clock::new(linked(question, "marbles").parse().unwrap(), &COURSE_TRAYS);
    clock.run(linked(question, "minute").parse().unwrap());
    let [Figure::Rails(rails)] = question.figures() else { panic!("no rails") };
    assert!(clock.queue().starts_with(&rails[0].marbles));
    for (index, rail) in rails[1..].iter().enumerate() {
        assert_eq!((&rail.marbles, rail.marbles.len() + rail.room), (&clock.tray(index), COURSE_TRAYS[index]));
    }
    clock
}

fn linked_trays(question: &Question) -> Vec<usize> {
    numbers(&linked(question, "trays")).into_iter().map(|capacity| capacity as usize).collect()
}

#[test]
fn the_tray_some_minutes_later() {
    assert_one_answer(Topic::Clock, "The tray, minutes later", |question| {
        let minutes = numbers(question.asked())[1];
        let Figure::Rails(rails) = &question.figures()[0] else { panic!("no rails") };
        assert!(minutes as usize <= rails[0].marbles.len(), "every marble that drops is drawn");
        vec![joined(drawn_clock(question).run(minutes).tray(0), " ")]
    });
}

#[test]
fn the_marbles_that_join_the_queue() {
    assert_one_answer(Topic::Clock, "Back into the queue", |question| {
        let mut clock = drawn_clock(question);
        let staying = clock.queue().len() - 1;
        vec![joined(&clock.run(1).queue()[staying..], " ")]
    });
}

#[test]
fn the_cycles_from_the_orbits() {
    assert_one_answer(Topic::Clock, "The cycles from the orbits", |question| {
        let [Figure::Rails(orbits)] = question.figures() else { panic!("no orbits") };
        let marbles = orbits.iter().map(|orbit| orbit.marbles.len() as u32).sum();
        let queue = Clock::new(marbles, &linked_trays(question)).run(720).queue();
        for orbit in orbits {
            let next = orbit.marbles.iter().cycle().skip(1);
            assert!(orbit.marbles.iter().zip(next).all(|(&place, &next)| queue[place as usize - 1] == next));
        }
        vec![cycles_until_in_order(marbles, &linked_trays(question)).to_string()]
    });
}

#[test]
fn the_way_home_of_two_marbles() {
    assert_one_answer(Topic::Clock, "Two marbles’ way home", |question| {
        let [Figure::Places(places)] = question.figures() else { panic!("no places") };
        let mut clock = Clock::new(places.len() as u32, &linked_trays(question));
        assert_eq!(&clock.run(720).queue(), places);
        let are_home = |queue: Vec<u32>| {
            numbers(question.asked()).iter().all(|&marble| queue[marble as usize - 1] == marble as u32)
        };
        vec![(2..).find(|_| are_home(clock.run(720).queue())).unwrap().to_string()]
    });
}
