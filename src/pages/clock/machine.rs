//! The drawing of the machine.

use super::geometry::*;
use super::narration::tray_name;
use super::playhead::Moment;
use super::scene::{Cover, Scene};
use crate::browser::dom;
use common_programs::model::clock::{Marble, Trays};
use common_programs::model::text::grouped;
use yew::prelude::*;

const DIAL: Point = (270.0, 210.0);

fn path_data(points: &[Point]) -> String {
    points
        .iter()
        .enumerate()
        .map(|(index, &(x, y))| format!("{}{} {}", if index == 0 { 'M' } else { 'L' }, x as i32, y as i32))
        .collect()
}

fn path(class: &'static str, data: String) -> Html {
    html! { <path {class} d={data} /> }
}

fn label(class: &'static str, point: Point, text: String) -> Html {
    html! { <text {class} transform={moved_to(point)}>{ text }</text> }
}

/// Tenths are enough, and whole numbers are much quicker to write than floats.
fn moved_to((x, y): Point) -> String {
    format!("translate({}e-1 {}e-1)", (x * 10.0) as i32, (y * 10.0) as i32)
}

pub fn view(trays: &Trays, moment: &Moment, followed: Option<Marble>, on_follow: Callback<Marble>) -> Html {
    let geometry = Geometry::new(trays.capacities());
    let scene = Scene::new(&geometry, moment);
    let onclick = move |event: MouseEvent| {
        if let Some(marble) = dom::number_at(&event, "data-marble") {
            on_follow.emit(marble as Marble);
        }
    };
    let has_room_for_dial =
        trays.capacities().len() > 3 && trays.capacities()[..3].iter().all(|&capacity| capacity <= 4);
    let description =
        format!("The marble clock at {}. “The state as text”, below, lists every marble.", moment.reached().time());
    let active = (moment.progress > 0.0).then(|| moment.operation.marble());
    let marble = |(number, point): (Marble, Point)| {
        let [is_followed, is_active] = [followed, active].map(|marked| marked == Some(number));
        html! { <MarbleView key={number} {number} {point} {is_followed} {is_active} /> }
    };
    let view_box = format!("0 0 {WIDTH} {}", geometry.height);
    html! {
        <svg class="machine" role="img" aria-label={description} viewBox={view_box} {onclick}>
            <Frame trays={trays.clone()} />
            if has_room_for_dial { { dial(moment.reached().minute_of_cycle) } }
            { for scene.tilts.iter().enumerate().map(|(index, tilt)| tray(&geometry, index, *tilt)) }
            <path class="lift" transform={moved_to(scene.lift)} d="M-25 -4v12q0 17 17 17h16q17 0 17-17" />
            { label("end back", scene.back, "back".into()) }
            <g>{ for scene.marbles.into_iter().map(marble) }</g>
            <g>{ for scene.covers.iter().map(cover) }</g>
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    trays: Trays,
}

/// All that stands still. It is not built again with each frame.
#[component]
fn Frame(FrameProps { trays }: &FrameProps) -> Html {
    let geometry = Geometry::new(trays.capacities());
    let (count, height, bottom) = (trays.capacities().len(), geometry.height, geometry.lift_bottom());
    let chute_top = (CHUTE_X, geometry.spout(0).1 + 8.0);
    let mut channels = path_data(&[&[bottom], &geometry.track[..], &[chute_top]].concat());
    channels += &path_data(&[bottom, LIFT_TOP, SHAFT_TOP, (SHAFT_X, geometry.mouth(count - 1).1)]);
    channels.extend((0..count).map(|tray| {
        path_data(&[
            (MOUTH_X + 26.0, geometry.mouth(tray).1 + 1.0),
            geometry.spout(tray),
            (CHUTE_X, geometry.spout(tray).1 + 8.0),
        ])
    }));
    let arrows =
        format!("M250 35l9 8-9 8M450 39l9 8-9 8M650 42l9 8-9 8M{0} 176l8 9 8-9M{0} 258l8 9 8-9", CHUTE_X - 8.0);
    let name = |tray: usize| {
        label("tray-name", (geometry.on_tray(tray, -1.0, 0.0).0, geometry.mouth(tray).1 + 12.0), tray_name(trays, tray))
    };
    html! {
        <>
            <rect
                class="case"
                x="5"
                y="4"
                width={(WIDTH - 10.0).to_string()}
                height={(height - 8.0).to_string()}
                rx="30"
            />
            { path("channel-edge", channels.clone()) }
            { path("channel", channels) }
            { path("cable", path_data(&[LIFT_TOP, bottom])) }
            { path("pulley", path_data(&[LIFT_TOP]) + "h0") }
            { path("arrow", arrows) }
            { for (0..count).map(name) }
            { label("end", (LIFT_X + 38.0, bottom.1 + 41.0), "↑ front".into()) }
            { label("part-name", (WIDTH / 2.0, bottom.1 + 38.0), "reservoir: a queue".into()) }
        </>
    }
}

fn tray(geometry: &Geometry, index: usize, tilt: f64) -> Html {
    let slots = Slots::of_tray(geometry.capacities[index]).count;
    let ((end_x, end_y), (mouth_x, mouth_y)) = (geometry.on_tray(index, -0.6, tilt), geometry.mouth(index));
    let floor = RADIUS + 4.0;
    let places: String =
        (0..slots).map(|slot| path_data(&[geometry.on_tray(index, slot as f64, tilt)]) + "h0").collect();
    html! {
        <g>
            { path("places", places) }
            { path("tray", path_data(&[(end_x, end_y - 14.0), (end_x, end_y + floor), (mouth_x, mouth_y + floor)])) }
            { path("pivot", path_data(&[(mouth_x, mouth_y + floor)]) + "h0") }
        </g>
    }
}

fn dial(minute_of_cycle: u32) -> Html {
    let hand = |class: &'static str, d: &'static str, degrees: u32| {
        html! { <path {class} {d} transform={format!("rotate({degrees})")} /> }
    };
    html! {
        <g class="dial" transform={moved_to(DIAL)}>
            <circle r="100" />
            <circle class="marks" r="86" pathLength="12" />
            { hand("hour-hand", "M0 10V-50", minute_of_cycle / 2) }
            { hand("minute-hand", "M0 10V-74", minute_of_cycle % 60 * 6) }
        </g>
    }
}

#[derive(PartialEq, Properties)]
struct MarbleProps {
    number: Marble,
    point: Point,
    is_followed: bool,
    is_active: bool,
}

/// A component, so that a marble at rest costs a frame almost nothing.
#[component]
fn MarbleView(&MarbleProps { number, point, is_followed, is_active }: &MarbleProps) -> Html {
    let role = if is_followed {
        " followed"
    } else if is_active {
        " active"
    } else {
        ""
    };
    let class = format!("marble tint-{} digits-{}{role}", number % 6, number.ilog10() + 1);
    html! {
        <g {class} data-marble={number.to_string()} transform={moved_to(point)}>
            <circle r="20" />
            <text>{ number }</text>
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
