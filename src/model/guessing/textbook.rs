//! The number guesser: how many guesses does binary search take on average?

/// Searches for so many secrets from `min` to `max`. `rand` is C's, already seeded.
pub fn average_guesses<Rand>(min: i64, max: i64, simulations: u32, mut rand: Rand) -> f64
where
    Rand: FnMut() -> i64,
{
    let mut total: u64 = 0;
    for _ in 0..simulations {
        let secret = min + rand() % (max - min + 1);
        total += count_guesses(min, max, secret);
    }
    total as f64 / simulations as f64
}

/// The guesses that it takes to find the secret, the correct one included.
pub fn count_guesses(min: i64, max: i64, secret: i64) -> u64 {
    let mut lo = min;
    let mut hi = max;
    let mut guesses = 0;
    loop {
        // Unlike (lo + hi) / 2, this rounds down below zero too.
        let mid = lo + (hi - lo) / 2;
        guesses += 1;
        if mid < secret {
            // Past the guess: with lo = mid, the search would never reach max.
            lo = mid + 1;
        } else if mid > secret {
            hi = mid - 1;
        } else {
            return guesses;
        }
    }
}
