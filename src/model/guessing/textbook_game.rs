//! The guessing game: you think of a number, and the computer finds it.

/// Finds a number from `min` to `max`, and gives the computer's last line.
/// `ask` puts a question to the player. The bounds have at most 18 digits.
pub fn play(min: i64, max: i64, mut ask: impl FnMut(&str) -> char) -> String {
    let mut lo = min;
    let mut hi = max;
    // With one number left, there is no need to ask.
    while lo < hi {
        // Unlike (lo + hi) / 2, this rounds down below zero too.
        let mid = lo + (hi - lo) / 2;
        match ask(&format!("Is it {mid}?")) {
            'h' => hi = mid - 1,
            'l' => lo = mid + 1,
            'c' => return String::from("I always win"),
            _ => {} // Any other key asks again.
        }
    }
    if lo > hi {
        return String::from("No number fits your answers");
    }
    format!("I win, it's {lo}")
}
