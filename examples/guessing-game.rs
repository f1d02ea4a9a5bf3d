//! The guessing game: you think of a number, and the computer finds it.

use std::io;

fn main() {
    println!("Your number is in this range...(enter 2 numbers)");
    let bounds: Result<Vec<i64>, _> = read_line().split_whitespace().map(str::parse).collect();
    let Ok(&[one, other]) = bounds.as_deref() else {
        eprintln!("Enter two whole numbers, as in: 1 100");
        return;
    };
    println!("Type 'h' for too high, 'l' for 'too low', and 'c' if I got it right");
    println!("{}", play(one.min(other), one.max(other)));
}

/// Finds a number from `min` to `max`, and gives the computer's last line.
/// The bounds have at most 18 digits.
fn play(min: i64, max: i64) -> String {
    let mut lo = min;
    let mut hi = max;
    // With one number left, there is no need to ask.
    while lo < hi {
        // Unlike (lo + hi) / 2, this rounds down below zero too.
        let mid = lo + (hi - lo) / 2;
        match ask(mid) {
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

/// Puts a question to the player, and gives the first letter of the answer.
fn ask(guess: i64) -> char {
    println!("Is it {guess}?");
    read_line().trim().to_lowercase().chars().next().unwrap_or(' ')
}

/// Where the input has ended, so does the program.
fn read_line() -> String {
    let mut line = String::new();
    if io::stdin().read_line(&mut line).unwrap_or(0) == 0 {
        std::process::exit(0);
    }
    line
}
