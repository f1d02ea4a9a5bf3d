//! The number guesser: how many guesses does binary search take on average?

use std::fs;

/// Runs the experiments in number1.txt. Each line is `seed min max simulations`.
fn main() {
    let Ok(file) = fs::read_to_string("number1.txt") else {
        eprintln!("Put the experiments into number1.txt, as in: 122 1 100 1000");
        return;
    };
    for line in file.lines() {
        let numbers: Result<Vec<i64>, _> = line.split_whitespace().map(str::parse).collect();
        match numbers.as_deref() {
            Ok([]) => {}
            Ok(&[seed, min, max, simulations]) if min <= max && simulations > 0 => {
                let mut random = Random::seeded(seed as u32);
                let average = average_guesses(min, max, simulations, &mut random);
                println!("Seed: {seed}, min: {min}, max: {max}, average number of guesses: {average:.3}.");
            }
            _ => eprintln!("This is no experiment: {line}"),
        }
    }
}

/// Searches for so many secrets from `min` to `max`.
pub fn average_guesses(min: i64, max: i64, simulations: i64, random: &mut Random) -> f64 {
    let mut total: u64 = 0;
    for _ in 0..simulations {
        let secret = min + random.rand() % (max - min + 1);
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

/// C's rand() as Linux has it, so that the averages are those of the lab.
pub struct Random {
    /// The last 31 sums, the oldest first.
    recent: Vec<u32>,
}

impl Random {
    /// As after srand(seed).
    pub fn seeded(seed: u32) -> Random {
        let mut recent = vec![seed.max(1)];
        for i in 1..31 {
            let previous = recent[i - 1] as i32 as i64;
            recent.push((16_807 * previous).rem_euclid(2_147_483_647) as u32);
        }
        recent.rotate_left(3);
        let mut random = Random { recent };
        // The first values are too like the seed.
        for _ in 0..310 {
            random.rand();
        }
        random
    }

    /// Each sum is that of the sums 31 and 3 places back.
    pub fn rand(&mut self) -> i64 {
        let sum = self.recent[0].wrapping_add(self.recent[28]);
        self.recent.remove(0);
        self.recent.push(sum);
        (sum / 2) as i64
    }
}
