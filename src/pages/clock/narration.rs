//! The operation in words, beside its line of pseudocode.

use super::playhead::Moment;
use super::state::State;
use common_programs::model::clock::{Cascade, Marble, Mechanism, Operation, Snapshot, Trays, Trip};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Does {
    Nothing,
    Dequeue,
    Push,
    Pop,
    EnqueueSpilled,
    EnqueueCarried,
}

pub fn tray_name(trays: &Trays, tray: usize) -> String {
    match trays.worth_minutes(tray) {
        1 => "minute".into(),
        60 => "hour".into(),
        minutes if minutes.is_multiple_of(60) => format!("{}-hour", minutes / 60),
        minutes => format!("{minutes}-minute"),
    }
}

/// Each line with its indent.
fn pseudocode(mechanism: &Mechanism) -> Vec<(usize, &'static str, Does)> {
    let mut lines = vec![(0, "m ← dequeue", Does::Dequeue)];
    lines.extend(match mechanism.cascade {
        Cascade::Down => [(0, "for each tray, top down:", Does::Nothing), (1, "if room: push m, stop", Does::Push)],
        Cascade::Up => [(0, "push m on first with room", Does::Push), (0, "each passed, bottom up:", Does::Nothing)],
    });
    let spill =
        [(1, "until it is empty:", Does::Nothing), (2, "x ← pop", Does::Pop), (2, "enqueue x", Does::EnqueueSpilled)];
    let trip = [(1, "if last tray: enqueue m", Does::EnqueueCarried)];
    lines.extend(if mechanism.trip == Trip::Last { [&spill[..], &trip] } else { [&trip[..], &spill] }.concat());
    lines
}

fn describe(trays: &Trays, moment: &Moment) -> (String, Does) {
    match moment.operation {
        _ if moment.progress == 0.0 => ("Press Play, or step.".into(), Does::Nothing),
        Operation::Dequeue(marble) => (format!("dequeue {marble} from the reservoir"), Does::Dequeue),
        Operation::Push(tray, marble) => {
            (format!("push {marble} onto the {} tray", tray_name(trays, tray)), Does::Push)
        }
        Operation::Pop(tray, marble) => (format!("pop {marble} from the {} tray", tray_name(trays, tray)), Does::Pop),
        Operation::Enqueue(marble) => (
            format!("enqueue {marble} in the reservoir"),
            if moment.before.spilled.is_some() { Does::EnqueueSpilled } else { Does::EnqueueCarried },
        ),
    }
}

fn whereabouts(marble: Marble, trays: &Trays, snapshot: &Snapshot) -> String {
    const NEAR_AN_END: usize = 100;
    let waiting = snapshot.reservoir.iter().position(|&known| known == marble);
    let place = match (snapshot.trays.iter().position(|tray| tray.contains(&marble)), waiting) {
        (Some(tray), _) => format!("on the {} tray", tray_name(trays, tray)),
        (_, Some(index)) if snapshot.omitted == 0 || index < NEAR_AN_END => {
            format!("number {} in the queue", index + 1)
        }
        _ if [snapshot.carried, snapshot.spilled].contains(&Some(marble)) => "on its way".into(),
        _ => "far back in the queue".into(),
    };
    format!("{marble} is {place}")
}

pub fn view(state: &State, moment: &Moment) -> Html {
    let mechanism = state.timeline().setup().mechanism();
    let (words, does) = describe(&mechanism.trays, moment);
    // A screen reader hears where the clock comes to rest, and not every operation on the way.
    let spoken = (!state.playhead.needs_frames()).then(|| format!("{}. {words}", moment.reached().time()));
    html! {
        <div class="card narration" tabindex="0" role="group" aria-label="Operations">
            <p class="words" data-testid="narration">{ words }</p>
            <span class="visually-hidden" role="status">{ spoken }</span>
            if let Some(marble) = state.followed {
                <p class="following">{ whereabouts(marble, &mechanism.trays, moment.reached()) }</p>
            }
            <ol
                class="pseudocode"
                aria-label="One minute, as pseudocode"
            >
                for (indent, line, line_does) in pseudocode(mechanism) {
                    <li
                        style={["--indent:0", "--indent:1", "--indent:2"][indent]}
                        aria-current={(line_does == does && does != Does::Nothing).then_some("step")}
                    >
                        { line }
                    </li>
                }
            </ol>
        </div>
    }
}
