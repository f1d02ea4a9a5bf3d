//! Where a run stands, when it is stepped through line by line.

/// A moment at which a run can stop. Earlier places are smaller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// The round of the main loop: the guess, the row or the clue.
    pub round: usize,
    /// The stop within that round, from 1. What comes before the first round has 0.
    pub line: usize,
}

impl Place {
    /// More than any round has.
    pub const LAST_LINE: usize = 999;

    /// A place, which a run may or may not have.
    pub fn new(round: usize, line: usize) -> Self {
        Self { round, line }
    }

    /// The index of the last of these places that is not after this one, or else of the first.
    pub fn index_among(self, places: &[Self]) -> usize {
        places.partition_point(|&place| place <= self).saturating_sub(1)
    }

    /// The places of one round.
    pub(super) fn of_round(round: usize, lines: usize) -> impl Iterator<Item = Self> {
        (1..=lines).map(move |line| Self { round, line })
    }
}
