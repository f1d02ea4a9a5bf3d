//! The least common multiple, as a number and as prime powers.

use num_bigint::BigUint;
use std::collections::BTreeMap;

pub(super) fn least_common_multiple(numbers: impl Iterator<Item = u32>) -> BigUint {
    let mut multiple = BigUint::from(1u32);
    for number in numbers {
        // Euclid's first step leaves two small numbers.
        let remainder = u32::try_from(&multiple % number).expect("a remainder is below its divisor");
        multiple *= number / greatest_common_divisor(number, remainder);
    }
    multiple
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// The least common multiple of `numbers` as `(prime, exponent)` pairs: the highest power of each prime in any of them.
pub fn prime_powers(numbers: &[u32]) -> Vec<(u32, u32)> {
    let mut exponents = BTreeMap::new();
    for &number in numbers {
        let mut rest = number;
        let mut divisor: u32 = 2;
        while rest > 1 {
            if divisor.saturating_mul(divisor) > rest {
                // With no factor up to its square root, what is left is prime.
                divisor = rest;
            }
            let mut exponent = 0;
            while rest.is_multiple_of(divisor) {
                rest /= divisor;
                exponent += 1;
            }
            if exponent > exponents.get(&divisor).copied().unwrap_or(0) {
                exponents.insert(divisor, exponent);
            }
            divisor += 1;
        }
    }
    exponents.into_iter().collect()
}
