//! The permutation as rings, and the answer from their lengths.

use crate::old_widgets::Shared;
use common_programs::model::clock::{Marble, Timeline, prime_powers};
use common_programs::model::text::{counted, grouped};
use yew::prelude::*;

/// Beyond this many orbits, one ring stands for all of its length.
const MOST_RINGS: usize = 8;
const MOST_NUMBERED: usize = 30;
const MARBLE_PITCH: f64 = 46.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
    pub cycle: u64,
    pub is_hidden: bool,
    pub answer: Html,
}

/// Each length, longest first, with how many orbits have it.
fn lengths(timeline: &Timeline) -> Vec<(usize, usize)> {
    let mut lengths: Vec<(usize, usize)> = Vec::new();
    for orbit in timeline.orbits().iter() {
        match lengths.binary_search_by(|(known, _)| orbit.len().cmp(known)) {
            Ok(index) => lengths[index].1 += 1,
            Err(index) => lengths.insert(index, (orbit.len(), 1)),
        }
    }
    lengths
}

fn product(numbers: &[u32]) -> Html {
    let powers = prime_powers(numbers);
    html! {
        <>
            if powers.is_empty() { { "1" } }
            for (index, (prime, exponent)) in powers.into_iter().enumerate() {
                <span>
                    { if index > 0 { " × " } else { "" } }
                    { grouped(prime) }
                    if exponent > 1 { <sup>{ exponent }</sup> }
                </span>
            }
        </>
    }
}

#[component]
pub fn OrbitsView(Props { timeline, cycle, is_hidden, answer }: &Props) -> Html {
    let lengths = lengths(timeline);
    let count: usize = lengths.iter().map(|(_, orbits)| orbits).sum();
    let home: usize =
        lengths.iter().filter(|(length, _)| cycle.is_multiple_of(*length as u64)).map(|(_, orbits)| orbits).sum();
    let rings = lengths.iter().enumerate().flat_map(|(tint, &(length, orbits))| {
        let (drawn, each_stands_for) = if count <= MOST_RINGS { (orbits, 1) } else { (1, orbits) };
        timeline
            .orbits()
            .iter()
            .filter(move |orbit| orbit.len() == length)
            .take(drawn)
            .map(move |orbit| ring(orbit, each_stands_for, tint, *cycle))
    });
    let distinct: Vec<u32> = lengths.iter().map(|(length, _)| *length as u32).collect();
    let listed = distinct.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    html! {
        <div class="stage clock">
            <div class="card rings" tabindex="0" role="group" aria-label="Orbits">{ for rings }</div>
            <div class="side">
                <div class="card flow narration" tabindex="0" role="group" aria-label="From the orbits to the answer">
                    <p>
                        { format!("Each cycle turns every ring by one place. After {}, ", counted(*cycle, "cycle")) }
                        <b>{ format!("{home} of {count} are home.") }</b>
                    </p>
                    <p>{ "All are home at the least common multiple of their lengths:" }</p>
                    <p data-testid="derivation">
                        { format!("lcm({listed}) = ") }
                        if *is_hidden {
                            { "?" }
                        } else {
                            { product(&distinct) }
                            { " = " }
                            <b>{ grouped(timeline.orbits().cycles()) }</b>
                        }
                    </p>
                    <ul class="note">
                        for length in distinct.iter().filter(|&&length| is_composite(length)) {
                            <li>{ grouped(length) }{ " = " }{ product(&[*length]) }</li>
                        }
                    </ul>
                </div>
                { answer.clone() }
            </div>
        </div>
    }
}

/// The places of a ring stand still, and its marbles move round them. The top place is marked.
fn ring(orbit: &[Marble], copies: usize, tint: usize, cycle: u64) -> Html {
    let (length, turned) = (orbit.len(), (cycle % orbit.len() as u64) as usize);
    let is_numbered = length <= MOST_NUMBERED && orbit.iter().all(|&marble| marble < 1000);
    let radius =
        if is_numbered { (length as f64 * MARBLE_PITCH / std::f64::consts::TAU).max(48.0).round() } else { 70.0 };
    let reach = radius + 26.0;
    // The angle keeps growing for a hundred laps, so that a marble does not swing back the long way round.
    let moves = (cycle % (100 * length as u64)) as f64;
    let marble = |(index, number): (usize, &Marble)| {
        let turns = (index as f64 - moves) / length as f64;
        let style = format!("transform:rotate({turns:.5}turn) translateY(-{radius}px) rotate({:.5}turn)", -turns);
        html! {
            <g class={format!("marble digits-{}", number.ilog10() + 1)} {style}>
                <circle r={if is_numbered { "20" } else { "12" }} />
                if is_numbered { <text>{ *number }</text> }
            </g>
        }
    };
    let times = if copies > 1 { format!("{copies} rings, ") } else { String::new() };
    let caption =
        if turned == 0 { format!("{times}✓ home") } else { format!("{times}{} to go", grouped(length - turned)) };
    html! {
        <figure key={orbit[0]} class={format!("tint-{}", tint % 6)} style={format!("--reach:{reach}")}>
            <svg
                role="img"
                aria-label={format!("An orbit of {}", counted(length as u64, "marble"))}
                viewBox={format!("-{reach} -{reach} {0} {0}", 2.0 * reach)}
            >
                <circle class="ring" r={radius.to_string()} />
                <circle class="home-place" cy={(-radius).to_string()} r="24" />
                <text class="length">{ grouped(length) }</text>
                { for orbit.iter().enumerate().take(if is_numbered { length } else { 1 }).map(marble) }
            </svg>
            <figcaption>{ caption }</figcaption>
        </figure>
    }
}

fn is_composite(number: u32) -> bool {
    prime_powers(&[number]).iter().any(|(prime, _)| *prime != number)
}
