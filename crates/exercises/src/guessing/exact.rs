//! What the experiments tend to, worked out from the shape of the search tree.

/// The mean number of guesses over all of `size` values: ((N + 1)·h − 2ʰ + 1) / N, with h the bit length of N.
pub fn exact_mean(size: u32) -> f64 {
    let values = u64::from(size);
    let height = tree_height(size);
    let total_guesses = (values + 1) * u64::from(height) + 1 - 2u64.pow(height);
    total_guesses as f64 / values as f64
}

/// The share of `size` values that take 1, 2, 3, … guesses. Every level of the search tree but the last is full.
pub fn exact_shares(size: u32) -> Vec<f64> {
    let mut shares = Vec::new();
    let mut left = size;
    for level in 0..tree_height(size) {
        let found = left.min(2u32.pow(level));
        shares.push(f64::from(found) / f64::from(size));
        left -= found;
    }
    shares
}

/// The most guesses that any of `size` values takes.
fn tree_height(size: u32) -> u32 {
    if size == 0 { 0 } else { size.ilog2() + 1 }
}
