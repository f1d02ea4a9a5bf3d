//! The operation in words, beside its line of pseudocode.

use crate::widgets::stages::clock::moment::Moment;
use base::shared::Shared;
use exercises::clock::{Marble, Operation, Snapshot, Timeline, Trays};
use teaching::code::{Mark, Row, clock::minute};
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
    let words = describe(&mechanism.trays, moment);
    let doing = (moment.progress > 0.0).then_some((moment.operation, &moment.before));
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
                for Row { indent, text, mark, .. } in minute(mechanism, doing) {
                    <li style={format!("--indent:{indent}")} aria-current={(mark == Mark::Lit).then_some("step")}>
                        { text }
                    </li>
                }
            </ol>
        </div>
    }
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
