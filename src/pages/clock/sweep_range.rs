//! The numbers of marbles that the sweep runs over.

use base::InputError;
use base::address::AddressReader;
use base::params::Params;
use base::text::whole_number;
use exercises::clock::{MAX_SWEEP_MARBLES, Trays};

const USUAL_LENGTH: u32 = 179;

/// The ends may stand in either order, since they are typed one at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SweepRange {
    pub from: u32,
    pub to: u32,
}

impl SweepRange {
    fn starting_at(from: u32) -> Self {
        Self { from, to: MAX_SWEEP_MARBLES.min(from + USUAL_LENGTH) }
    }

    pub fn parse_end(text: &str, trays: &Trays) -> Result<u32, InputError> {
        let allowed = trays.fewest_marbles().into()..=MAX_SWEEP_MARBLES.into();
        Ok(whole_number(text, "The number of marbles", allowed)? as u32)
    }

    pub fn read(address: &mut AddressReader, trays: &Trays) -> Self {
        let from = address.read("from", |text| Self::parse_end(text, trays)).unwrap_or(trays.fewest_marbles());
        let to = address.read("to", |text| Self::parse_end(text, trays));
        to.map_or(Self::starting_at(from), |to| Self { from, to })
    }

    pub fn params(self) -> Params {
        Params::default().with("from", &self.from).with("to", &self.to)
    }

    pub fn is_usual(self, trays: &Trays) -> bool {
        self == Self::starting_at(trays.fewest_marbles())
    }

    /// The range for other trays, which may need more marbles.
    pub fn moved(self, old: &Trays, new: &Trays) -> Self {
        let fewest = new.fewest_marbles();
        if self.is_usual(old) {
            return Self::starting_at(fewest);
        }
        Self { from: self.from.max(fewest), to: self.to.max(fewest) }
    }

    pub fn ascending(self) -> Self {
        Self { from: self.from.min(self.to), to: self.from.max(self.to) }
    }
}
