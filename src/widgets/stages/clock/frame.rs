//! The parts of the machine's drawing that stand still.

use super::geometry::{CHUTE_X, Geometry, LIFT_TOP, SHAFT_TOP, WIDTH, at, into_chute};
use super::svg::{dot, label, line};
use base::shared::Shared;
use exercises::clock::Timeline;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
}

/// A component, so that it is not built again with each frame of the animation.
#[component]
pub fn Frame(Props { timeline }: &Props) -> Html {
    let trays = &timeline.setup().mechanism().trays;
    let geometry = Geometry::new(trays.capacities());
    let (channels, bottom) = (channels(&geometry), geometry.lift_bottom());
    let (width, height) = (WIDTH - 10.0, geometry.height - 8.0);
    let arrows =
        format!("M250 35l9 8-9 8M450 39l9 8-9 8M650 42l9 8-9 8M{0} 176l8 9 8-9M{0} 258l8 9 8-9", CHUTE_X - 8.0);
    let name = |tray: usize| {
        let beside = at(geometry.on_tray(tray, -1.0, 0.0).x, geometry.mouth(tray).y + 12.0);
        label("tray-name", beside, trays.name(tray))
    };
    html! {
        <>
            <rect class="case" x="5" y="4" width={width.to_string()} height={height.to_string()} rx="30" />
            <path class="channel-edge" d={channels.clone()} />
            <path class="channel" d={channels} />
            <path class="cable" d={line(&[LIFT_TOP, bottom])} />
            <path class="pulley" d={dot(LIFT_TOP)} />
            <path class="arrow" d={arrows} />
            { for (0..trays.capacities().len()).map(name) }
            { label("end", bottom.moved(38.0, 41.0), "↑ front") }
            { label("part-name", at(WIDTH / 2.0, bottom.y + 38.0), "reservoir: a queue") }
        </>
    }
}

/// The reservoir's track with the chute, the lift with the shaft, and the way from each tray to the chute.
fn channels(geometry: &Geometry) -> String {
    let (trays, bottom) = (geometry.capacities.len(), geometry.lift_bottom());
    let mut channels = line(&[&[bottom], &geometry.track[..], &[into_chute(geometry.spout(0))]].concat());
    channels += &line(&[bottom, LIFT_TOP, SHAFT_TOP, geometry.landing(trays - 1)]);
    for tray in 0..trays {
        let spout = geometry.spout(tray);
        channels += &line(&[geometry.mouth(tray).moved(26.0, 1.0), spout, into_chute(spout)]);
    }
    channels
}
