//! The three ways of looking at a clock, and the speed that each is played at.

use super::speed::Speed;
use base::address::AddressReader;
use base::names::NamedVariant;
use base::params::Params;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    Machine,
    Orbits,
    Sweep,
}

impl View {
    pub fn title(self) -> &'static str {
        match self {
            Self::Machine => "Machine",
            Self::Orbits => "Orbits",
            Self::Sweep => "Many clocks",
        }
    }
}

/// The rings turn only once a cycle, so they have a speed of their own.
#[derive(Clone, Copy)]
pub struct Speeds {
    machine: Speed,
    orbits: Speed,
}

const USUAL: Speeds = Speeds { machine: Speed::Steady, orbits: Speed::Cycles };

impl Speeds {
    pub fn read(address: &mut AddressReader, view: View) -> Self {
        let machine = address.named("machine-speed").unwrap_or(USUAL.machine);
        let mut speeds = Self { machine, orbits: address.named("orbits-speed").unwrap_or(USUAL.orbits) };
        if let Some(speed) = address.named("speed") {
            speeds.set(view, speed);
        }
        speeds
    }

    /// The speed of the view on screen is plain `speed`.
    pub fn params(self, view: View) -> Params {
        let (machine, orbits) =
            if view == View::Orbits { ("machine-speed", "speed") } else { ("speed", "orbits-speed") };
        let params = Params::default().unless(machine, &self.machine.name(), USUAL.machine.name());
        params.unless(orbits, &self.orbits.name(), USUAL.orbits.name())
    }

    pub fn of(self, view: View) -> Speed {
        if view == View::Orbits { self.orbits } else { self.machine }
    }

    pub fn set(&mut self, view: View, speed: Speed) {
        if view == View::Orbits { self.orbits = speed } else { self.machine = speed }
    }
}
