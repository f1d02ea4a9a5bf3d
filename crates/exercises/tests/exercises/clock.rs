//! The marble clock.

use base::Resumable;
use base::names::NamedVariant;
use exercises::clock::{
    Cascade, Clock, Experiment, MAX_MARBLES, MAX_MINUTE, Mechanism, Orbits, Queue, Setup, Snapshot, Stack, Sweep,
    Timeline, Trays, Trip, Unit, days, prime_powers,
};
use proptest::prelude::*;
use testing::{seeded, table};

fn setup(marbles: u32, trays: &str, trip: Trip, cascade: Cascade) -> Setup {
    Setup::new(marbles, Mechanism { trays: trays.parse().unwrap(), trip, cascade }).unwrap()
}

fn course(marbles: u32) -> Setup {
    Setup::new(marbles, Mechanism::default()).unwrap()
}

#[test]
fn published_figures() {
    let rows = table("clock-published.tsv");
    assert_eq!(rows.len(), 26);
    for row in rows {
        let timeline =
            Timeline::new(setup(row[2].parse().unwrap(), &row[0], Trip::from_name(&row[1]).unwrap(), Cascade::Down));
        let found = match &*row[3] {
            "days" => days(timeline.orbits().cycles()).to_string(),
            "cycles" => timeline.orbits().cycles().to_string(),
            _ => {
                let snapshot = timeline.snapshot(timeline.step_at(row[4].parse().unwrap()));
                format!("{:?}", [snapshot.trays, vec![snapshot.reservoir.into()]].concat()).replace(' ', "")
            }
        };
        assert_eq!(found, row[5], "{row:?}");
    }
}

#[test]
fn course_figures() {
    let rows = table("clock-course.tsv");
    assert_eq!(rows.len(), 31);
    for row in rows {
        assert_eq!(Orbits::of(&course(row[0].parse().unwrap())).cycles().to_string(), row[1]);
    }
}

#[test]
fn variants() {
    for (trip, cascade, expected) in [
        (Trip::Last, Cascade::Down, [20u32, 130, 340, 210]),
        (Trip::First, Cascade::Down, [36, 91, 12, 29]),
        (Trip::Last, Cascade::Up, [20, 112, 42, 180]),
        (Trip::First, Cascade::Up, [78, 84, 95, 36]),
    ] {
        let found =
            [21, 23, 27, 30].map(|marbles| Orbits::of(&setup(marbles, "4,2,3,11", trip, cascade)).cycles().clone());
        assert_eq!(found, expected.map(Into::into));
    }
}

#[test]
fn a_finished_experiment_stays_finished() {
    let mut experiment = Experiment::new(&Timeline::new(course(23))).finish();
    assert!(experiment.advance());
    assert_eq!((experiment.cycles(), experiment.progress()), (130, 1.0));
}

#[test]
fn the_sweep_finds_where_32_and_64_bits_end() {
    let sweep = Sweep::new(&Mechanism::default(), 21, 4000).unwrap().finish();
    let first_above = |bits| sweep.points().iter().find(|point| point.cycles.bits() > bits).unwrap().marbles;
    assert_eq!((first_above(32), first_above(64)), (402, 3796));
    assert!(sweep.to_csv().starts_with("marbles,cycles,record\n21,20,1\n22,22,1\n23,130,1\n24,48,0\n"));
}

#[test]
fn a_sweep_that_reuses_the_orbits_of_smaller_clocks_agrees_with_each_clock() {
    let sweep = Sweep::new(&Mechanism::default(), 700, 3000).unwrap().finish();
    for point in sweep.points() {
        assert_eq!(&point.cycles, Orbits::of(&Setup::nearest(point.marbles, Mechanism::default())).cycles());
    }
}

#[test]
fn bad_setups_say_why() {
    let message = |marbles| Setup::parse(marbles, Mechanism::default()).unwrap_err().to_string();
    assert!(message("20").contains("the trays hold 20") && message("20").contains("21"));
    assert!(message("1000001").contains("1,000,000"));
    assert!(message("2x").contains("“2x”"));
    assert!("4,2,3".parse::<Trays>().unwrap_err().to_string().contains("60 minutes"));
    assert!("1,1,1,1,2,2,4".parse::<Trays>().unwrap_err().to_string().contains("1 to 6 trays"));
    assert!(Sweep::new(&Mechanism::default(), 30, 20_001).is_err());
}

#[test]
fn the_state_as_text() {
    let timeline = Timeline::new(course(21));
    let text = |step| timeline.snapshot(step).to_string();
    let waiting = "8 9 10 11 12 13 14 15 16 17 18 19 20 21 4 3 2 1";
    assert_eq!(
        text(timeline.step_at(7)),
        format!("time: 0:07\ntray 1: 6 7\ntray 2: 5\ntray 3:\ntray 4:\nreservoir: {waiting}")
    );
    assert!(text(timeline.step_at(4) + 2).ends_with("\nmoving: 5 4"));
}

#[test]
fn the_last_minute_of_the_largest_clock_is_reached() {
    let timeline = Timeline::new(course(MAX_MARBLES));
    let last = timeline.step_at(MAX_MINUTE);
    assert_eq!((timeline.snapshot(last).time(), timeline.forward(last, Unit::Operation)), ("10:40".into(), last));
}

#[test]
fn tips_are_foreseen_once_each() {
    let timeline = Timeline::new(course(27));
    let tips: Vec<_> = (0..timeline.step_at(15)).filter_map(|step| timeline.tray_about_to_tip(step)).collect();
    assert_eq!(tips, [0, 0, 0, 1]);
}

fn any_setup(extra: std::ops::Range<u32>) -> impl Strategy<Value = Setup> {
    let trays = prop::sample::select(vec!["4,2,3,11", "4,11,11", "1,1,1,1,4,8", "59,11", "719", "11,3,2,4"]);
    let trip = prop::sample::select(Trip::all().collect::<Vec<_>>());
    let cascade = prop::sample::select(Cascade::all().collect::<Vec<_>>());
    (trays, extra, trip, cascade).prop_map(|(trays, extra, trip, cascade)| {
        let fewest = trays.parse::<Trays>().unwrap().fewest_marbles();
        setup(fewest + extra, trays, trip, cascade)
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn experiment_and_permutation_agree(setup in any_setup(0..25)) {
        let timeline = Timeline::new(setup);
        prop_assume!(timeline.orbits().cycles().bits() < 15);
        let experiment = Experiment::new(&timeline).finish();
        prop_assert_eq!(&experiment.cycles().to_string(), &timeline.orbits().cycles().to_string());
        let (mut clock, mut counted) = (Clock::new(timeline.setup()), 0);
        clock.run_cycle(&mut |_| counted += 1);
        clock.is_in_order(&mut |_| counted += 1);
        prop_assert_eq!(experiment.operations(), counted * experiment.cycles());
    }

    #[test]
    fn the_stack_and_queue_behave_like_the_standard_ones(
        actions in prop::collection::vec(prop::option::weighted(0.6, any::<u8>()), 0..200),
    ) {
        let (mut stack, mut queue, mut vector, mut deque) =
            (Stack::with_capacity(16), Queue::with_capacity(16), Vec::new(), std::collections::VecDeque::new());
        for action in actions {
            if let Some(item) = action.filter(|_| vector.len() < 16) {
                stack.push(item);
                queue.enqueue(item);
                vector.push(item);
                deque.push_back(item);
            } else {
                prop_assert_eq!((stack.pop(), queue.dequeue()), (vector.pop(), deque.pop_front()));
            }
            prop_assert_eq!(
                (stack.peek(), queue.peek(), stack.size(), queue.size()),
                (vector.last(), deque.front(), vector.len(), deque.len())
            );
        }
    }

    #[test]
    fn a_jump_equals_stepping(setup in any_setup(0..2500), minutes in 0..6000u64) {
        let (timeline, mut clock, mut step) = (Timeline::new(setup.clone()), Clock::new(&setup), 0);
        for _ in 0..minutes {
            clock.run_minute(&mut |operation| {
                assert_eq!(operation, timeline.operation(step));
                step += 1;
            });
        }
        prop_assert_eq!(step, timeline.step_at(minutes));
        let (snapshot, literal) = (timeline.snapshot(step), clock.into_reservoir());
        let shown = if snapshot.omitted == 0 { literal.len() } else { 100 };
        prop_assert_eq!(snapshot.reservoir.len() + snapshot.omitted as usize, literal.len());
        prop_assert!(snapshot.reservoir.iter().take(shown).eq(literal.iter().take(shown)));
        prop_assert!(snapshot.reservoir.iter().rev().take(shown).eq(literal.iter().rev().take(shown)));
    }

    #[test]
    fn back_undoes_forward(setup in any_setup(0..40), minute in 0..MAX_MINUTE - 720, offset in 0..50u64) {
        let timeline = Timeline::new(setup);
        for unit in Unit::all() {
            let step = timeline.step_at(minute) + if unit == Unit::Operation { offset } else { 0 };
            prop_assert!(timeline.forward(step, unit) > step);
            prop_assert_eq!(timeline.back(timeline.forward(step, unit), unit), step);
        }
    }

    #[test]
    fn no_marble_is_lost(setup in any_setup(0..200), step in 0..MAX_MINUTE) {
        let Snapshot { trays, reservoir, carried, spilled, .. } = Timeline::new(setup.clone()).snapshot(step);
        let mut marbles: Vec<_> = trays.concat().into_iter().chain(reservoir).chain(carried).chain(spilled).collect();
        marbles.sort_unstable();
        prop_assert!(marbles.into_iter().eq(1..=setup.marbles()));
    }

    #[test]
    fn the_short_cut_for_large_clocks_equals_the_literal_permutation(
        setup in prop_oneof![any_setup(700..740), any_setup(740..19_000)],
    ) {
        let sweep = Sweep::new(setup.mechanism(), setup.marbles(), setup.marbles()).unwrap().finish();
        let orbits = Orbits::of(&setup);
        let mut clock = Clock::new(&setup);
        clock.run_cycle(&mut |_| {});
        let mut from_orbits = vec![0; setup.marbles() as usize];
        for orbit in orbits.iter() {
            prop_assert_eq!(orbit.iter().min(), orbit.first());
            for (marble, next) in orbit.iter().zip(orbit.iter().cycle().skip(1)) {
                from_orbits[*marble as usize - 1] = *next;
            }
        }
        prop_assert_eq!(from_orbits, clock.into_reservoir());
        prop_assert_eq!(&sweep.points()[0].cycles, orbits.cycles());
        let lengths: Vec<u32> = orbits.iter().map(|orbit| orbit.len() as u32).collect();
        let product = prime_powers(&lengths)
            .iter()
            .map(|(prime, exponent)| prime.pow(*exponent))
            .product::<num_bigint::BigUint>();
        prop_assert_eq!(&product, orbits.cycles());
    }
}
