//! Questions on the permutation that one cycle of the clock makes.

use crate::practice::dice::Dice;
use crate::practice::figure::{Figure, Rail};
use crate::practice::form::Form;
use crate::practice::puzzle::{Kind, Mistake, Puzzle};
use crate::practice::topic::Level;
use base::text::{grouped, joined, listed};
use exercises::clock::{Marble, Mechanism, Orbits, Setup, Trays, days};
use homework::catalogue::Slip;
use homework::links::Link;

pub(super) const CYCLES: Kind = Kind { title: "The cycles from the orbits", level: Level::Medium, make: cycles };
pub(super) const WAY_HOME: Kind = Kind { title: "Two marbles’ way home", level: Level::Hard, make: way_home };

/// Other trays give other orbits, and so more questions. Seeds depend on this list.
const TRAYS: [&str; 12] = [
    "4,2,3,11", "4,11,11", "5,9,11", "9,5,11", "2,4,3,11", "3,2,4,11", "3,4,2,11", "4,3,2,11", "2,3,4,11", "4,5,1,11",
    "1,4,5,11", "4,1,5,11",
];

const PRODUCT: Mistake = Mistake {
    title: "The lengths are multiplied",
    explanation: "All are home then, but not for the first time: lengths that share a factor meet sooner.",
};
const SUM: Mistake = Mistake {
    title: "The lengths are added",
    explanation: "The orbits turn at the same time, not one after another. Look for a common multiple.",
};
const LONGEST: Mistake = Mistake {
    title: "Only the longest orbit is counted",
    explanation: "When it is home, a shorter one has set off again. Look for a common multiple.",
};

fn some_clock(dice: &mut Dice, most_marbles: u32) -> Option<Setup> {
    let trays: Trays = TRAYS[dice.index(TRAYS.len())].parse().ok()?;
    let marbles = dice.roll(trays.fewest_marbles()..=most_marbles);
    Some(Setup::nearest(marbles, Mechanism { trays, ..Mechanism::default() }))
}

fn link(setup: &Setup) -> Link {
    Link::new("clock", "Watch these orbits turn")
        .with("marbles", setup.marbles())
        .with("trays", &setup.mechanism().trays)
        .with("view", "orbits")
}

fn rails(orbits: &[&[Marble]]) -> Figure {
    let rail = |orbit: &&[Marble]| Rail { label: format!("{} long", orbit.len()), marbles: orbit.to_vec(), room: 0 };
    Figure::Rails(orbits.iter().map(rail).collect())
}

fn cycles(dice: &mut Dice) -> Option<Puzzle> {
    let setup = some_clock(dice, 45)?;
    let orbits = Orbits::of(&setup);
    let all: Vec<&[Marble]> = orbits.iter().collect();
    let lengths: Vec<u64> = all.iter().map(|orbit| orbit.len() as u64).collect();
    let longest = *lengths.iter().max()?;
    if !(3..=5).contains(&all.len()) || longest > 24 || *orbits.cycles() == longest.into() {
        return None;
    }
    let named: Vec<String> = lengths.iter().map(grouped).collect();
    Some(Puzzle {
        given: "Each cycle moves every marble of a clock one place around its orbit. These are the orbits.".into(),
        figures: vec![rails(&all)],
        asked: "After how many cycles are all the marbles first back in order?".into(),
        form: Form::Number,
        right: vec![orbits.cycles().to_string()],
        traps: vec![
            PRODUCT.gives(lengths.iter().product::<u64>()),
            LONGEST.gives(longest),
            SUM.gives(u64::from(setup.marbles())),
            Mistake::from(Slip::Days.cause()?).gives(days(orbits.cycles())),
        ],
        working: vec![
            "An orbit is back in order at every multiple of its length.".into(),
            format!("The lengths are {}.", listed(&named, "and")),
            format!("Their least common multiple is {}.", grouped(orbits.cycles())),
        ],
        working_figure: None,
        link: link(&setup),
    })
}

fn way_home(dice: &mut Dice) -> Option<Puzzle> {
    let setup = some_clock(dice, 30)?;
    let orbits = Orbits::of(&setup);
    let short: Vec<&[Marble]> = orbits.iter().filter(|orbit| (2..=10).contains(&orbit.len())).collect();
    if short.len() < 2 {
        return None;
    }
    let (one, other) = (short[dice.index(short.len())], short[dice.index(short.len())]);
    let (first, second) = (one[dice.index(one.len())], other[dice.index(other.len())]);
    let (fewer, more) = (one.len().min(other.len()) as u64, one.len().max(other.len()) as u64);
    let answer = (1..=fewer).map(|laps| laps * more).find(|cycles| cycles % fewer == 0)?;
    if fewer == more || first > second {
        return None;
    }

    // After a cycle, each marble of an orbit stands where the one before it stood.
    let mut places = vec![0; setup.marbles() as usize];
    for orbit in orbits.iter() {
        for (index, &marble) in orbit.iter().enumerate() {
            places[marble as usize - 1] = orbit[(index + 1) % orbit.len()];
        }
    }
    let way = |marble: Marble| {
        let mut visited = Vec::new();
        while visited.last() != Some(&marble) {
            let from = visited.last().copied().unwrap_or(marble);
            visited.extend((1..).zip(&places).find(|(_, there)| **there == from).map(|(place, _)| place as Marble));
        }
        format!("Marble {marble} goes to the places {}: home every {} cycles.", joined(&visited, " "), visited.len())
    };
    Some(Puzzle {
        given: "A clock’s queue began in order, with marble 1 in place 1. This is the queue after one cycle. Every \
                cycle moves the marbles between places in the same way."
            .into(),
        asked: format!("After how many cycles are marbles {first} and {second} first both back in their places?"),
        form: Form::Number,
        right: vec![answer.to_string()],
        traps: vec![PRODUCT.gives(fewer * more), LONGEST.gives(more), SUM.gives(fewer + more)],
        working: vec![way(first), way(second), format!("The least common multiple of {fewer} and {more} is {answer}.")],
        working_figure: None,
        link: link(&setup).with("follow", first),
        figures: vec![Figure::Places(places)],
    })
}
