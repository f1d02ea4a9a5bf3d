//! Three-of-a-crime: deal clues until a player names the three perpetrators.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::time::UNIX_EPOCH;
use std::{env, io};

/// Each goes by a letter.
pub const SUSPECTS: [char; 7] = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];

/// Three different suspects, in alphabetical order.
pub type Trio = [char; 3];

/// A case number as the argument deals the same game again.
fn main() {
    let now = UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
    let case = env::args().nth(1).and_then(|number| number.parse().ok()).unwrap_or(now);
    println!("How many players (1 to 3)?");
    let Ok(players @ 1..=3) = read_line().trim().parse() else {
        eprintln!("Enter 1, 2 or 3.");
        return;
    };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(case);
    let perpetrators = draw(&mut all_trios(), &mut random);
    match play(players, perpetrators, &mut random) {
        Some(player) => println!("Right, player {} wins.", player + 1),
        None => println!("Nobody wins."),
    }
    println!("The perpetrators were {}.", spelt(perpetrators));
}

/// Plays one game, and gives the winner if there is one.
fn play(players: usize, perpetrators: Trio, random: &mut impl Rng) -> Option<usize> {
    let mut candidates = all_trios();
    let mut deck = Vec::new();
    let mut still_in: Vec<usize> = (0..players).collect();

    while !still_in.is_empty() {
        if deck.is_empty() {
            deck = all_trios();
            deck.retain(|&trio| trio != perpetrators);
        }
        let shown = draw(&mut deck, random);
        let count = in_common(shown, perpetrators);
        println!("Suspects: {}", spelt(shown));
        println!("Perpetrators among them: {count}");
        // Strike out every trio that would have given another count.
        candidates.retain(|&trio| in_common(shown, trio) == count);

        for player in still_in.clone() {
            if let Some(accused) = ask(player, candidates.len()) {
                if accused == perpetrators {
                    return Some(player);
                }
                println!("Wrong, you are out.");
                still_in.retain(|&other| other != player);
                candidates.retain(|&trio| trio != accused);
            }
        }
    }
    None
}

/// Gives the trio that the player accuses, if any.
fn ask(player: usize, trios_left: usize) -> Option<Trio> {
    loop {
        println!("Player {}, trios that still fit: {trios_left}. Whom do you accuse? (Enter passes.)", player + 1);
        let mut letters: Vec<char> = read_line().to_lowercase().chars().collect();
        letters.retain(|letter| letter.is_alphabetic());
        letters.sort();
        match letters[..] {
            [] => return None,
            [one, two, three] if all_trios().contains(&[one, two, three]) => return Some([one, two, three]),
            _ => println!("Type three different letters from a to g."),
        }
    }
}

/// All 35 trios, in alphabetical order.
#[allow(clippy::needless_range_loop, reason = "a class counts with i, j and k")]
pub fn all_trios() -> Vec<Trio> {
    let mut trios = Vec::new();
    for i in 0..SUSPECTS.len() {
        for j in i + 1..SUSPECTS.len() {
            for k in j + 1..SUSPECTS.len() {
                trios.push([SUSPECTS[i], SUSPECTS[j], SUSPECTS[k]]);
            }
        }
    }
    trios
}

/// How many suspects are in both trios.
pub fn in_common(one: Trio, other: Trio) -> usize {
    let mut count = 0;
    for suspect in one {
        if other.contains(&suspect) {
            count += 1;
        }
    }
    count
}

/// Takes one card out of the deck, at random.
pub fn draw<Card>(deck: &mut Vec<Card>, random: &mut impl Rng) -> Card {
    let place = random.next_u64() % deck.len() as u64;
    deck.remove(place as usize)
}

fn spelt(trio: Trio) -> String {
    format!("{} {} {}", trio[0], trio[1], trio[2])
}

/// Where the input has ended, so does the program.
fn read_line() -> String {
    let mut line = String::new();
    if io::stdin().read_line(&mut line).unwrap_or(0) == 0 {
        std::process::exit(0);
    }
    line
}
