//! The textbook's `rand() % size`, by multiplying, which is exact for 31-bit values (Granlund and Montgomery).

/// No generator gives more.
pub(super) const RAND_BITS: u32 = 31;

/// A size that many values are divided by.
#[derive(Clone, Copy)]
pub(super) struct Divisor {
    size: u32,
    /// 2 to the power of `shift`, divided by the size.
    reciprocal: u64,
    shift: u32,
}

impl Divisor {
    pub(super) fn new(size: u32) -> Self {
        let shift = RAND_BITS + bits_needed(size);
        Self { size, reciprocal: 2u64.pow(shift).div_ceil(size.into()), shift }
    }

    pub(super) fn remainder(self, value: u32) -> u32 {
        let quotient = (u64::from(value) * self.reciprocal) >> self.shift;
        value - quotient as u32 * self.size
    }
}

/// The bits that it takes to write every offset below `size`.
pub(super) fn bits_needed(size: u32) -> u32 {
    size.next_power_of_two().ilog2()
}
