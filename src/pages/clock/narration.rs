//! The operation in words, beside its line of pseudocode.

use super::moment::Moment;
use crate::hooks::shared::Shared;
use common_programs::model::clock::{Cascade, Marble, Mechanism, Operation, Snapshot, Timeline, Trays, Trip};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
    pub moment: Moment,
    pub followed: Option<Marble>,
    pub is_moving: bool,
}

#[component]
pub fn Narration(Props { timeline, moment, followed, is_moving }: &Props) -> Html {
    let mechanism = timeline.setup().mechanism();
    let (words, doing) = (describe(&mechanism.trays, moment), Action::of(moment));
    // A screen reader hears where the clock comes to rest, and not every operation on the way.
    let spoken = (!is_moving).then(|| format!("{}. {words}", moment.reached().time()));
    html! {
        <div class="card narration operations" tabindex="0" role="group" aria-label="Operations">
            <p class="words" data-testid="narration">{ words }</p>
            <span class="visually-hidden" role="status">{ spoken }</span>
            if let Some(marble) = *followed {
                <p class="following">{ whereabouts(marble, &mechanism.trays, moment.reached()) }</p>
            }
            <ol
                class="pseudocode"
                aria-label="One minute, as pseudocode"
            >
                for Line { indent, text, action } in pseudocode(mechanism) {
                    <li
                        style={format!("--indent:{indent}")}
                        aria-current={(action.is_some() && action == doing).then_some("step")}
                    >
                        { text }
                    </li>
                }
            </ol>
        </div>
    }
}

/// What a line of the pseudocode does.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    Dequeue,
    Push,
    Pop,
    EnqueueSpilled,
    EnqueueCarried,
}

impl Action {
    fn of(moment: &Moment) -> Option<Self> {
        let action = match moment.operation {
            Operation::Dequeue(_) => Self::Dequeue,
            Operation::Push(..) => Self::Push,
            Operation::Pop(..) => Self::Pop,
            Operation::Enqueue(_) if moment.before.spilled.is_some() => Self::EnqueueSpilled,
            Operation::Enqueue(_) => Self::EnqueueCarried,
        };
        (moment.progress > 0.0).then_some(action)
    }
}

struct Line {
    indent: usize,
    text: &'static str,
    action: Option<Action>,
}

fn pseudocode(mechanism: &Mechanism) -> Vec<Line> {
    let heading = |indent, text| Line { indent, text, action: None };
    let line = |indent, text, action| Line { indent, text, action: Some(action) };
    let mut lines = vec![line(0, "m ← dequeue", Action::Dequeue)];
    lines.extend(match mechanism.cascade {
        Cascade::Down => [heading(0, "for each tray, top down:"), line(1, "if room: push m, stop", Action::Push)],
        Cascade::Up => [line(0, "push m on first with room", Action::Push), heading(0, "each passed, bottom up:")],
    });
    let until = heading(1, "until it is empty:");
    let (pop, enqueue) = (line(2, "x ← pop", Action::Pop), line(2, "enqueue x", Action::EnqueueSpilled));
    let trip = line(1, "if last tray: enqueue m", Action::EnqueueCarried);
    lines.extend(match mechanism.trip {
        Trip::Last => [until, pop, enqueue, trip],
        Trip::First => [trip, until, pop, enqueue],
    });
    lines
}

fn describe(trays: &Trays, moment: &Moment) -> String {
    match moment.operation {
        _ if moment.progress == 0.0 => "Press Play, or step.".into(),
        Operation::Dequeue(marble) => format!("dequeue {marble} from the reservoir"),
        Operation::Push(tray, marble) => format!("push {marble} onto the {} tray", trays.name(tray)),
        Operation::Pop(tray, marble) => format!("pop {marble} from the {} tray", trays.name(tray)),
        Operation::Enqueue(marble) => format!("enqueue {marble} in the reservoir"),
    }
}

fn whereabouts(marble: Marble, trays: &Trays, snapshot: &Snapshot) -> String {
    // The snapshot of a large clock leaves out the middle of its queue, so only these places can be counted.
    const NEAR_THE_FRONT: usize = 100;
    let waiting = snapshot.reservoir.iter().position(|&known| known == marble);
    let place = match (snapshot.trays.iter().position(|tray| tray.contains(&marble)), waiting) {
        (Some(tray), _) => format!("on the {} tray", trays.name(tray)),
        (_, Some(index)) if snapshot.omitted == 0 || index < NEAR_THE_FRONT => {
            format!("number {} in the queue", index + 1)
        }
        _ if [snapshot.carried, snapshot.spilled].contains(&Some(marble)) => "on its way".into(),
        _ => "far back in the queue".into(),
    };
    format!("{marble} is {place}")
}
