//! Follows the states that a clock printed on a machine, to see whether and where they part from it.
//!
//! Nothing is assumed of how often states are printed, or of what the lists are called. Each line must show lists that
//! the machine has at one minute, either way round, and no line may go back in time.

use super::lists::State;
use super::machines::{Machine, Places};
use exercises::clock::{MINUTES_PER_CYCLE, Marble};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

const CYCLE: u64 = MINUTES_PER_CYCLE as u64;
/// Every minute of a cycle is kept, so the memory grows with the marbles.
pub(super) const MOST_TRACED_MARBLES: u32 = 5000;
/// A state is looked for so far ahead, and where a number near it points.
const MINUTES_AHEAD: u64 = 2 * CYCLE;
/// After so many lists that fit nowhere, lists with those words are no longer looked for.
const MOST_STRANGERS: usize = 20;
/// A list of fewer marbles could be a tray.
const LONG: usize = 5;
/// Fewer short lists than this may fit by luck.
const CONVINCING: usize = 3;

/// How far a machine goes along with the states.
#[derive(Default)]
pub(super) struct Following {
    /// How many lines it has. A reservoir counts as much as [`CONVINCING`] trays, and midnight not at all.
    pub(super) matched: usize,
    /// How many lists it passed over, because no line with such words had fitted before.
    pub(super) passed_over: usize,
    pub(super) parting: Option<Parting>,
}

/// The first state that the machine does not have.
pub(super) struct Parting {
    pub(super) line: usize,
    /// The minute that was due there, going by the pace so far.
    pub(super) minute: u64,
    pub(super) found: Vec<Marble>,
    pub(super) expected: Vec<Marble>,
}

impl Following {
    pub(super) fn has_all(&self) -> bool {
        self.parting.is_none() && self.is_convincing()
    }

    /// Whether so much fits that the lists must have been read as they were meant.
    pub(super) fn is_convincing(&self) -> bool {
        self.matched >= CONVINCING
    }
}

struct Film {
    /// The first cycle, minute by minute.
    minutes: Vec<Places>,
    /// For each marble, its orbit and its place in that.
    orbit_of: Vec<(usize, usize)>,
    orbits: Vec<Vec<Marble>>,
    /// The number of the first marble: 1, or 0.
    first: Marble,
}

impl Film {
    fn of(machine: Machine, marbles: u32, first: Marble) -> Option<Self> {
        let mut minutes = Vec::new();
        machine.run_cycle(marbles, |places| minutes.push(places.clone()))?;
        let orbits: Vec<Vec<Marble>> = machine.orbits(marbles)?.iter().map(<[Marble]>::to_vec).collect();
        let mut orbit_of = vec![(0, 0); marbles as usize];
        for (index, orbit) in orbits.iter().enumerate() {
            for (place, &marble) in orbit.iter().enumerate() {
                orbit_of[marble as usize - 1] = (index, place);
            }
        }
        Some(Self { minutes, orbit_of, orbits, first })
    }

    fn places(&self, minute: u64) -> &Places {
        &self.minutes[(minute % CYCLE) as usize]
    }

    /// Every cycle makes the same moves, each with other marbles.
    fn marbles(&self, list: &VecDeque<Marble>, minute: u64) -> impl DoubleEndedIterator<Item = Marble> + Clone {
        list.iter().map(move |&marble| {
            let (orbit, place) = self.orbit_of[marble as usize - 1];
            let orbit = &self.orbits[orbit];
            orbit[((place as u64 + minute / CYCLE) % orbit.len() as u64) as usize] + self.first - 1
        })
    }

    fn is_list(&self, group: &[Marble], list: &VecDeque<Marble>, minute: u64) -> bool {
        let (printed, marbles) = (group.iter().copied(), self.marbles(list, minute));
        group.len() == list.len() && (marbles.clone().eq(printed.clone()) || marbles.rev().eq(printed))
    }

    fn has(&self, group: &[Marble], minute: u64) -> bool {
        let Places { reservoir, trays } = self.places(minute);
        // Where marbles count from 1, a lone 0 stands for an empty tray.
        (group == [0] && self.first == 1)
            || trays.iter().chain([reservoir]).any(|list| self.is_list(group, list, minute))
    }

    /// Whether the list could be printed in the middle of the minute after this one, or be cut short.
    fn is_midway(&self, group: &[Marble], minute: u64) -> bool {
        let Places { reservoir, trays } = self.places(minute);
        let lifted = self.marbles(reservoir, minute).next();
        let is_overfull = |tray: &VecDeque<Marble>| {
            (group.last().copied() == lifted && self.is_list(&group[..group.len() - 1], tray, minute))
                || (group.first().copied() == lifted && self.is_list(&group[1..], tray, minute))
        };
        let start = &group[..group.len() - 1];
        let begins_reservoir =
            self.marbles(&self.places(minute + 1).reservoir, minute + 1).take(start.len()).eq(start.iter().copied());
        self.has(group, minute)
            || self.has(group, minute + 1)
            || trays.iter().any(is_overfull)
            || (begins_reservoir && !start.is_empty())
    }

    fn find(&self, state: &State, now: u64) -> Option<u64> {
        let stamped = state.stamps.iter().flat_map(|&stamp| {
            let stamp = u64::from(stamp);
            [stamp, stamp * 60, stamp * CYCLE, (stamp + 1) * CYCLE, stamp.saturating_sub(1) * CYCLE, stamp * 2 * CYCLE]
        });
        let mut minutes = (now..=now + MINUTES_AHEAD).chain(stamped.filter(|&minute| minute > now));
        minutes.find(|&minute| state.groups.iter().all(|group| self.has(group, minute)))
    }

    fn parting(&self, state: &State, minute: u64) -> Parting {
        let found = state.groups.iter().rfind(|group| !self.has(group, minute)).unwrap_or(&state.groups[0]);
        let Places { reservoir, trays } = self.places(minute);
        let shared =
            |list: &&VecDeque<Marble>| self.marbles(list, minute).filter(|marble| found.contains(marble)).count();
        let nearest = trays.iter().chain([reservoir]).max_by_key(shared).unwrap_or(reservoir);
        Parting { line: state.line, minute, found: found.clone(), expected: self.marbles(nearest, minute).collect() }
    }
}

/// How many marbles the first states show, where nothing else says.
pub(super) fn marbles_in(states: &[State]) -> Option<u32> {
    let highest = states.iter().take(100).flat_map(|state| &state.groups).flatten().max()?;
    highest.checked_add(1 - first_marble(states))
}

fn first_marble(states: &[State]) -> Marble {
    let mut groups = states.iter().take(100).flat_map(|state| &state.groups);
    if groups.any(|group| group.len() > 1 && group.contains(&0)) { 0 } else { 1 }
}

pub(super) fn follow(machine: Machine, marbles: u32, states: &[State]) -> Following {
    let mut following = Following::default();
    let Some(film) = Film::of(machine, marbles, first_marble(states)) else {
        return Following { passed_over: states.len(), ..following };
    };
    let (mut now, mut pace) = (0, None);
    let mut known_words = FxHashSet::default();
    // A state that is printed in the middle of a minute counts against the machine only if no whole one follows.
    let (mut midway, mut has_recovered) = (None, false);
    for state in states {
        let is_known = known_words.contains(&state.first_word);
        let is_long = state.groups.iter().any(|group| group.len() >= LONG);
        let is_worth_looking = is_known || following.passed_over < MOST_STRANGERS || is_long && following.matched > 0;
        if let Some(minute) = is_worth_looking.then(|| film.find(state, now)).flatten() {
            pace = if minute > now { Some(minute - now) } else { pace };
            now = minute;
            known_words.insert(&state.first_word);
            if minute > 0 {
                following.matched += if is_long { CONVINCING } else { 1 };
            }
            has_recovered |= is_long && midway.take().is_some();
        } else if is_in_order(state, marbles) {
            known_words.insert(&state.first_word);
        } else if !is_known {
            following.passed_over += 1;
        } else if let Some(minute) = (now.saturating_sub(1)..=now + 1)
            .find(|&minute| state.groups.iter().all(|group| film.is_midway(group, minute)))
        {
            let is_last = states.last().is_some_and(|last| last.line == state.line);
            midway = midway.or((!is_last).then(|| film.parting(state, minute + 1)));
        } else {
            following.parting = midway.or_else(|| Some(film.parting(state, due_minute(&film, state, now, pace))));
            return following;
        }
    }
    following.parting = midway.filter(|_| !has_recovered);
    following
}

/// A reservoir in order may be printed at the start and at the end, however long the run.
fn is_in_order(state: &State, marbles: u32) -> bool {
    matches!(&state.groups[..], [all] if all.len() == marbles as usize && all.windows(2).all(|pair| pair[0] + 1 == pair[1]))
}

/// The trays of a minute may have matched already, on lines of their own. If so, its reservoir is as long as this one.
fn due_minute(film: &Film, state: &State, now: u64, pace: Option<u64>) -> u64 {
    let next = now + pace.unwrap_or(CYCLE);
    let fits = |minute: u64| state.groups.iter().any(|group| group.len() == film.places(minute).reservoir.len());
    if fits(now) && !fits(next) && now > 0 { now } else { next }
}
