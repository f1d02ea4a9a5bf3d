//! Holds the textbook's clock equal to the reporting clock, the tuned one and the permutation.

use super::experiment::Experiment;
use super::machine::Clock;
use super::setup::{Cascade, Mechanism, Setup, Trays, Trip};
use super::timeline::Timeline;
use super::tuned::TunedClock;
use base::Resumable;
use proptest::prelude::*;
use strum::VariantArray;
use testing::seeded;
use testing::textbook::clock::{Queue, Stack, cycles_until_in_order, run_minute};

fn any_setup() -> impl Strategy<Value = Setup> {
    let trays = prop::sample::select(vec!["4,2,3,11", "4,11,11", "1,1,1,1,4,8", "59,11", "719", "11,3,2,4"]);
    (trays, 0..30u32).prop_map(|(trays, spare_marbles)| {
        let trays: Trays = trays.parse().unwrap();
        Setup::new(trays.fewest_marbles() + spare_marbles, Mechanism { trays, ..Mechanism::default() }).unwrap()
    })
}

#[test]
fn the_course_figures() {
    let found = [21, 23, 27, 30].map(|marbles| cycles_until_in_order(marbles, &[4, 2, 3, 11]));
    assert_eq!(found, [20, 130, 340, 210]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn all_ways_count_the_same_cycles(setup in any_setup()) {
        let timeline = Timeline::new(setup.clone());
        prop_assume!(timeline.orbits().cycles().bits() < 12);
        let cycles = cycles_until_in_order(setup.marbles(), setup.mechanism().trays.capacities());
        prop_assert_eq!(timeline.orbits().cycles(), &cycles.into());
        prop_assert_eq!(Experiment::new(&timeline).finish().cycles(), cycles);
    }

    #[test]
    fn the_tuned_clock_moves_like_the_reporting_one_in_every_variant(
        setup in any_setup(),
        more_marbles in prop_oneof![Just(0), 0..1500u32],
        trip in prop::sample::select(Trip::VARIANTS),
        cascade in prop::sample::select(Cascade::VARIANTS),
    ) {
        let mechanism = Mechanism { trip, cascade, ..setup.mechanism().clone() };
        let setup = Setup::new(setup.marbles() + more_marbles, mechanism).unwrap();
        let mut clock = Clock::new(&setup);
        let mut tuned = TunedClock::new(&setup);
        for _ in 0..25 {
            clock.run_cycle(&mut |_| {});
            prop_assert_eq!(tuned.run_round(), clock.is_in_order(&mut |_| {}));
        }
        prop_assert_eq!(tuned.into_reservoir(), clock.into_reservoir());
    }

    #[test]
    fn any_minute_leaves_the_same_reservoir(setup in any_setup(), minutes in 0..3000) {
        let mut clock = Clock::new(&setup);
        let mut reservoir = Queue::default();
        for marble in 1..=setup.marbles() {
            reservoir.enqueue(marble);
        }
        let capacities = setup.mechanism().trays.capacities();
        let mut trays: Vec<_> = capacities.iter().copied().map(Stack::with_capacity).collect();
        for _ in 0..minutes {
            clock.run_minute(&mut |_| {});
            run_minute(&mut reservoir, &mut trays);
        }
        let waiting: Vec<_> = std::iter::from_fn(|| reservoir.dequeue()).collect();
        prop_assert_eq!(waiting, clock.into_reservoir());
    }
}
