//! The permutation as rings, and the answer from their lengths.

use super::digits::digits;
use crate::widgets::stages::clock::packing::{Size, shelve};
use crate::widgets::stages::clock::ring::Ring;
use base::shared::Shared;
use base::text::{counted, grouped};
use exercises::clock::{MINUTES_PER_CYCLE, Marble, Orbits, Timeline, prime_powers};
use std::collections::BTreeMap;
use yew::prelude::*;

/// Beyond this many orbits, one ring stands for all of its length.
const MOST_RINGS: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub timeline: Shared<Timeline>,
    pub minute: u64,
    pub is_hidden: bool,
    pub answer: Html,
    pub code: Option<Html>,
}

/// The orbits that have one length.
struct Family<'a> {
    length: u32,
    orbits: Vec<&'a [Marble]>,
    /// The lengths are there for a class to work the answer out from, unless one of them is the answer.
    is_hidden: bool,
}

/// Longest first.
fn families(orbits: &Orbits, hides_answer: bool) -> Vec<Family<'_>> {
    let mut by_length: BTreeMap<u32, Vec<&[Marble]>> = BTreeMap::new();
    for orbit in orbits.iter() {
        by_length.entry(orbit.len() as u32).or_default().push(orbit);
    }
    let is_hidden = |length: u32| hides_answer && *orbits.cycles() == length.into();
    by_length
        .into_iter()
        .rev()
        .map(|(length, orbits)| Family { length, orbits, is_hidden: is_hidden(length) })
        .collect()
}

#[component]
pub fn OrbitsView(Props { timeline, minute, is_hidden, answer, code }: &Props) -> Html {
    let families = families(timeline.orbits(), *is_hidden);
    let (cycle, minutes_over) = (minute / u64::from(MINUTES_PER_CYCLE), minute % u64::from(MINUTES_PER_CYCLE));
    let count: usize = families.iter().map(|family| family.orbits.len()).sum();
    let at_home = families.iter().filter(|family| cycle.is_multiple_of(family.length.into()));
    let home: usize = at_home.map(|family| family.orbits.len()).sum();
    let rings = rings(&families, count > MOST_RINGS, cycle);
    // The style sheet scales this to the card.
    let Size { width, height } = shelve(&rings.iter().map(Ring::size).collect::<Vec<_>>());
    let style = format!("--width:{width};--height:{height}");
    let mut passed = counted(cycle, "cycle");
    if minutes_over > 0 {
        passed += &format!(" and {}:{:02}", minutes_over / 60, minutes_over % 60);
    }
    html! {
        <div class="stage clock orbits">
            <div class="card rings" role="group" aria-label="Orbits">
                <div {style}>{ for rings.iter().map(Ring::draw) }</div>
            </div>
            <div class="side">
                <div class="card flow narration" tabindex="0" role="group" aria-label="From the orbits to the answer">
                    <p data-testid="home">
                        { format!("After {passed}, ") }
                        <b>{ format!("{home} of {count} are home.") }</b>
                    </p>
                    <p>{ "All are home at the lengths’ least common multiple:" }</p>
                    { derivation(&families, timeline.orbits(), *is_hidden) }
                    <p class="note">{ "Each cycle turns every ring by one place." }</p>
                </div>
                { answer.clone() }
            </div>
            { code.clone() }
        </div>
    }
}

fn rings<'a>(families: &[Family<'a>], draws_one_each: bool, cycle: u64) -> Vec<Ring<'a>> {
    let mut rings = Vec::new();
    for (tint, family) in families.iter().enumerate() {
        let (drawn, copies) = if draws_one_each { (1, family.orbits.len()) } else { (family.orbits.len(), 1) };
        for orbit in &family.orbits[..drawn] {
            rings.push(Ring { orbit, copies, tint, cycle, hides_length: family.is_hidden });
        }
    }
    rings
}

fn derivation(families: &[Family], orbits: &Orbits, is_hidden: bool) -> Html {
    let lengths: Vec<u32> = families.iter().map(|family| family.length).collect();
    let written = |family: &Family| if family.is_hidden { "?".into() } else { family.length.to_string() };
    let listed: Vec<String> = families.iter().map(written).collect();
    html! {
        <>
            <p data-testid="derivation">
                { format!("lcm({}) = ", listed.join(", ")) }
                if is_hidden { { "?" } } else { { product(&lengths) }{ " = " }<b>{ digits(orbits.cycles()) }</b> }
            </p>
            <ul class="note">
                for family in families.iter().filter(|family| is_composite(family.length) && !family.is_hidden) {
                    <li>{ grouped(family.length) }{ " = " }{ product(&[family.length]) }</li>
                }
            </ul>
        </>
    }
}

/// The least common multiple of the numbers, as powers of primes.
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

fn is_composite(number: u32) -> bool {
    prime_powers(&[number]).iter().any(|&(prime, _)| prime != number)
}
