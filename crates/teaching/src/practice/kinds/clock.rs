//! Questions on the clock's trays and queue.

use crate::practice::dice::Dice;
use crate::practice::figure::{Figure, Rail};
use crate::practice::form::Form;
use crate::practice::puzzle::{Kind, Mistake, Puzzle};
use crate::practice::topic::Level;
use base::text::joined;
use exercises::clock::{Marble, Mechanism, Setup, Snapshot, Timeline};
use homework::catalogue::Machine;
use homework::links::Link;

pub(super) const TRAY: Kind = Kind { title: "The tray, minutes later", level: Level::Easy, make: tray };
pub(super) const QUEUE: Kind = Kind { title: "Back into the queue", level: Level::Medium, make: queue };

const RULE: &str = "Each minute, the queue’s front marble drops onto tray 1. A full tray empties into the queue, last \
                    in, first out, and the marble drops on. Rows start on the left.";
/// Enough of the queue for every question.
const SHOWN_OF_QUEUE: usize = 7;

const TOP_FIRST: Mistake = Mistake {
    title: "The order is reversed",
    explanation: "That is the order in which they will leave the tray. The first marble in lies at the bottom.",
};
const TIPPER_STAYS: Mistake = Mistake {
    title: "The tipping marble stays",
    explanation: "The marble that finds a tray full does not stay on it. It drops on to the next tray.",
};
const LOWER_FIRST: Mistake = Mistake {
    title: "Lower trays empty first",
    explanation: "In this clock a tray empties before the marble drops on, so tray 1 comes first.",
};
const TIPPER_RETURNS: Mistake = Mistake {
    title: "The tipping marble returns",
    explanation: "It stays on the first tray that has room. It returns only when every tray is full.",
};

/// The course's clock, at some minute.
struct Scene {
    timeline: Timeline,
    minute: u64,
}

impl Scene {
    fn new(dice: &mut Dice, minute: u32) -> Self {
        let setup = Setup::nearest(dice.roll(27..=40), Mechanism::default());
        Self { timeline: Timeline::new(setup), minute: minute.into() }
    }

    fn after(&self, minutes: u32) -> Snapshot {
        self.timeline.snapshot(self.timeline.step_at(self.minute + u64::from(minutes)))
    }

    /// The upper trays, and the front of the queue.
    fn figure(&self, minutes: u32, trays: usize) -> Figure {
        let state = self.after(minutes);
        let front = state.reservoir.iter().copied().take(SHOWN_OF_QUEUE).collect();
        let mut rails = vec![Rail { label: "Queue".into(), marbles: front, room: 0 }];
        let capacities = self.timeline.setup().mechanism().trays.capacities();
        for (index, marbles) in state.trays.into_iter().take(trays).enumerate() {
            let room = capacities[index] - marbles.len();
            rails.push(Rail { label: format!("Tray {}", index + 1), marbles, room });
        }
        Figure::Rails(rails)
    }

    fn link(&self) -> Link {
        Link::new("clock", "Step through it on the clock")
            .with("marbles", self.timeline.setup().marbles())
            .with("minute", self.minute)
            .with("unit", "operation")
    }
}

fn reversed(marbles: &[Marble]) -> Vec<Marble> {
    marbles.iter().rev().copied().collect()
}

fn tray(dice: &mut Dice) -> Option<Puzzle> {
    let (held, kept) = (dice.roll(2..=4), dice.roll(2..=3));
    let quarters = dice.roll(4..=46);
    let scene = Scene::new(dice, 15 * quarters + held);
    let until_full = 4 - held;
    let minutes = until_full + 1 + kept;
    let (full, end) = (scene.after(until_full), scene.after(minutes));
    let (tipper, answer) = (*full.reservoir.front()?, &end.trays[0]);
    Some(Puzzle {
        given: RULE.into(),
        figures: vec![scene.figure(0, 2)],
        asked: format!("Which marbles are on tray 1 after {minutes} more minutes, from the first in?"),
        form: Form::Marbles,
        right: vec![joined(answer, " ")],
        traps: vec![
            TOP_FIRST.gives(joined(reversed(answer), " ")),
            TIPPER_STAYS.gives(format!("{tipper} {}", joined(answer, " "))),
        ],
        working: vec![
            format!("Tray 1 is full with {}.", joined(&full.trays[0], " ")),
            format!("In minute {}, marble {tipper} tips it and drops on to tray 2.", until_full + 1),
            format!("The last {kept} minutes push {} onto the empty tray.", joined(answer, " ")),
        ],
        working_figure: Some(scene.figure(minutes, 2)),
        link: scene.link(),
    })
}

fn queue(dice: &mut Dice) -> Option<Puzzle> {
    let quarters = dice.roll(4..=46);
    let scene = Scene::new(dice, 15 * quarters + 14);
    let (before, after) = (scene.after(0), scene.after(1));
    let tipper = *before.reservoir.front()?;
    let returned: Vec<Marble> = after.reservoir.iter().copied().skip(before.reservoir.len() - 1).collect();
    let tipped: Vec<&[Marble]> =
        before.trays.iter().map(Vec::as_slice).take(2 + usize::from(quarters % 4 == 3)).collect();
    let first_in_first = tipped.concat();

    let mut working = vec![format!("Marble {tipper} leaves the queue.")];
    for (index, marbles) in tipped.iter().enumerate() {
        working.push(format!(
            "Tray {} is full, and empties last in, first out: {}.",
            index + 1,
            joined(reversed(marbles), " ")
        ));
    }
    working.push(format!("Tray {} has room, so marble {tipper} stays there.", tipped.len() + 1));
    Some(Puzzle {
        given: RULE.into(),
        figures: vec![scene.figure(0, tipped.len() + 1)],
        asked: "Which marbles join the queue in the next minute, in order?".into(),
        form: Form::Marbles,
        right: vec![joined(&returned, " ")],
        traps: vec![
            Mistake::from(Machine::FifoTrays.cause()?).gives(joined(&first_in_first, " ")),
            LOWER_FIRST.gives(joined(reversed(&first_in_first), " ")),
            TIPPER_RETURNS.gives(format!("{} {tipper}", joined(&returned, " "))),
        ],
        working,
        working_figure: None,
        link: scene.link(),
    })
}
