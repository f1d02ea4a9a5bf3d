//! The `rand()` of five C libraries, to the digit, and one generator without bias.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Whose `rand()` to reproduce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Generator {
    /// Most Linux systems.
    Glibc,
    /// Microsoft's C runtime.
    Windows,
    /// macOS.
    Macos,
    /// Solaris, and the example in the C standard.
    Solaris,
    /// Alpine Linux.
    Musl,
    /// No C library: xoshiro256++, with secrets drawn without bias.
    Uniform,
}

impl Generator {
    /// C's `RAND_MAX`.
    pub fn rand_max(self) -> u32 {
        if matches!(self, Self::Windows | Self::Solaris) { 32_767 } else { 2_147_483_647 }
    }

    /// A name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Glibc => "Linux (glibc)",
            Self::Windows => "Windows",
            Self::Macos => "macOS",
            Self::Solaris => "Solaris",
            Self::Musl => "Alpine Linux (musl)",
            Self::Uniform => "Unbiased, not C",
        }
    }
}

/// The modulus of the Lehmer generator, which is macOS's and also seeds glibc's.
const PRIME: u64 = 2_147_483_647;
const LEHMER_MULTIPLIER: u64 = 16_807;
const LONG_LAG: usize = 31;
const GLIBC_DISCARDS: usize = 310;

/// A seeded generator.
pub struct Rand(State);

enum State {
    /// The last 31 sums, oldest first.
    Additive([u32; LONG_LAG]),
    Linear {
        state: u32,
        multiplier: u32,
        increment: u32,
    },
    Lehmer(u64),
    Linear64(u64),
    Xoshiro(Xoshiro256PlusPlus),
}

impl Rand {
    /// As after `srand(seed)`. The seed is taken modulo 2³².
    pub fn new(generator: Generator, seed: i64) -> Self {
        let seed = seed as u32;
        Self(match generator {
            Generator::Glibc => return Self::glibc(seed),
            Generator::Windows => State::Linear { state: seed, multiplier: 214_013, increment: 2_531_011 },
            Generator::Solaris => State::Linear { state: seed, multiplier: 1_103_515_245, increment: 12_345 },
            Generator::Macos => State::Lehmer(seed.into()),
            Generator::Musl => State::Linear64(seed.wrapping_sub(1).into()),
            Generator::Uniform => State::Xoshiro(Xoshiro256PlusPlus::seed_from_u64(seed.into())),
        })
    }

    fn glibc(seed: u32) -> Self {
        let mut recent = [seed.max(1); LONG_LAG];
        for index in 1..LONG_LAG {
            // glibc reads the seed as a signed number.
            let previous = i64::from(recent[index - 1] as i32);
            recent[index] = (LEHMER_MULTIPLIER as i64 * previous).rem_euclid(PRIME as i64) as u32;
        }
        recent.rotate_left(3);
        let mut rand = Self(State::Additive(recent));
        rand.fill(&mut [0; GLIBC_DISCARDS]);
        rand
    }

    /// Writes what the next calls of `rand()` return. Working in blocks keeps the state in registers.
    pub fn fill(&mut self, values: &mut [u32]) {
        match &mut self.0 {
            State::Additive(recent) => fill_additive(recent, values),
            State::Linear { state, multiplier, increment } => values.fill_with(|| {
                *state = state.wrapping_mul(*multiplier).wrapping_add(*increment);
                // Bits 16 to 30.
                (*state >> 16) & 0x7FFF
            }),
            State::Lehmer(state) => values.fill_with(|| {
                // A state of 0 would stay 0.
                let previous = if *state == 0 { 123_459_876 } else { *state };
                *state = LEHMER_MULTIPLIER * previous % PRIME;
                *state as u32
            }),
            State::Linear64(state) => values.fill_with(|| {
                *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                (*state >> 33) as u32
            }),
            State::Xoshiro(random) => values.fill_with(|| (random.next_u64() >> 33) as u32),
        }
    }
}

/// Each sum is that of the sums 3 and 31 places back, and `rand()` returns it without its lowest bit.
fn fill_additive(recent: &mut [u32; LONG_LAG], values: &mut [u32]) {
    let (rounds, rest) = values.as_chunks_mut();
    for round in rounds {
        fill_round(recent, round);
    }
    for value in rest {
        let sum = recent[0].wrapping_add(recent[LONG_LAG - 3]);
        recent.rotate_left(1);
        recent[LONG_LAG - 1] = sum;
        *value = sum >> 1;
    }
}

/// A whole round can overwrite `recent` in place. Three sums in a row do not depend on each other.
fn fill_round(recent: &mut [u32; LONG_LAG], values: &mut [u32; LONG_LAG]) {
    let [.., mut first, mut second, mut third] = *recent;
    let mut renew = |index: usize, three_back: u32| {
        recent[index] = recent[index].wrapping_add(three_back);
        values[index] = recent[index] >> 1;
        recent[index]
    };
    for triple in 0..LONG_LAG / 3 {
        first = renew(3 * triple, first);
        second = renew(3 * triple + 1, second);
        third = renew(3 * triple + 2, third);
    }
    renew(LONG_LAG - 1, first);
}
