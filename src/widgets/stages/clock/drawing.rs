//! The drawing of the machine at one moment.

use super::frame::Frame;
use super::geometry::{Geometry, Point, RADIUS, Slots, WIDTH, at};
use super::moment::Moment;
use super::scene::{Cover, Placed, Scene};
use super::svg::{digits_class, dot, label, line, moved_to, tint_class};
use crate::browser::dom;
use base::shared::Shared;
use base::text::grouped;
use exercises::clock::{Marble, Timeline};
use yew::prelude::*;

const DIAL: Point = at(270.0, 210.0);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
    pub moment: Moment,
    pub followed: Option<Marble>,
    pub on_follow: Callback<Marble>,
}

#[component]
pub fn Drawing(Props { timeline, moment, followed, on_follow }: &Props) -> Html {
    let geometry = Geometry::new(timeline.setup().mechanism().trays.capacities());
    let scene = Scene::new(&geometry, moment);
    let on_follow = on_follow.clone();
    let onclick = move |event: MouseEvent| {
        if let Some(marble) = dom::number_at(&event, "data-marble") {
            on_follow.emit(marble as Marble);
        }
    };
    let description =
        format!("The marble clock at {}. “The state as text”, below, lists every marble.", moment.reached().time());
    let active = (moment.progress > 0.0).then(|| moment.operation.marble());
    let marble = |Placed { marble, point }| {
        let (is_followed, is_active) = (*followed == Some(marble), active == Some(marble));
        html! { <MarbleView key={marble} {marble} {point} {is_followed} {is_active} /> }
    };
    let view_box = format!("0 0 {WIDTH} {}", geometry.height);
    html! {
        <svg class="machine" role="img" aria-label={description} viewBox={view_box} {onclick}>
            <Frame {timeline} />
            if geometry.has_room_for_dial() { { dial(moment.reached().minute_of_cycle) } }
            { for scene.tilts.iter().enumerate().map(|(index, tilt)| tray(&geometry, index, *tilt)) }
            <path class="lift" transform={moved_to(scene.lift)} d="M-25 -4v12q0 17 17 17h16q17 0 17-17" />
            { label("end back", scene.back, "back") }
            <g>{ for scene.marbles.into_iter().map(marble) }</g>
            <g>{ for scene.covers.iter().map(cover) }</g>
        </svg>
    }
}

fn tray(geometry: &Geometry, index: usize, tilt: f64) -> Html {
    let slots = Slots::of_tray(geometry.capacities[index]).count;
    let places: String = (0..slots).map(|slot| dot(geometry.on_tray(index, slot as f64, tilt))).collect();
    let floor = RADIUS + 4.0;
    let (end, pivot) = (geometry.on_tray(index, -0.6, tilt), geometry.mouth(index).moved(0.0, floor));
    html! {
        <g>
            <path class="places" d={places} />
            <path class="tray" d={line(&[end.moved(0.0, -14.0), end.moved(0.0, floor), pivot])} />
            <path class="pivot" d={dot(pivot)} />
        </g>
    }
}

fn dial(minute_of_cycle: u32) -> Html {
    html! {
        <g class="dial" transform={moved_to(DIAL)}>
            <circle r="100" />
            <circle class="marks" r="86" pathLength="12" />
            <path class="hour-hand" d="M0 10V-50" transform={format!("rotate({})", minute_of_cycle / 2)} />
            <path class="minute-hand" d="M0 10V-74" transform={format!("rotate({})", minute_of_cycle % 60 * 6)} />
        </g>
    }
}

#[derive(PartialEq, Properties)]
struct MarbleProps {
    marble: Marble,
    point: Point,
    is_followed: bool,
    is_active: bool,
}

/// A component, so that a marble at rest costs a frame almost nothing.
#[component]
fn MarbleView(&MarbleProps { marble, point, is_followed, is_active }: &MarbleProps) -> Html {
    let role = if is_followed {
        " followed"
    } else if is_active {
        " active"
    } else {
        ""
    };
    let class = format!("marble {} {}{role}", tint_class(marble as usize), digits_class(marble));
    html! {
        <g {class} data-marble={marble.to_string()} transform={moved_to(point)}>
            <circle r="20" />
            <text>{ marble }</text>
        </g>
    }
}

fn cover(cover: &Cover) -> Html {
    html! {
        <g class="cover" transform={moved_to(cover.centre)} opacity={format!("{:.2}", cover.opacity)}>
            <rect x="-61" y="-24" width="122" height="48" rx="8" />
            <text class={(cover.marbles > 9999).then_some("long")}>{ format!("+{}", grouped(cover.marbles)) }</text>
        </g>
    }
}
