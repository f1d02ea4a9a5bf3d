//! Three-of-a-crime: deal clues until a player names the three perpetrators.

use rand::Rng;

pub const SUSPECTS: [char; 7] = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];

/// Three different suspects, in alphabetical order.
pub type Trio = [char; 3];

/// Plays one game, and gives the winner if there is one.
/// `ask` shows a player the trios that still fit, and may get an accusation.
pub fn play<Ask>(players: usize, random: &mut impl Rng, mut ask: Ask) -> Option<usize>
where
    Ask: FnMut(usize, &[Trio]) -> Option<Trio>,
{
    let perpetrators = draw(&mut all_trios(), random);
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
        // Strike out every trio that would have given another count.
        candidates.retain(|&trio| in_common(shown, trio) == count);

        for player in still_in.clone() {
            if let Some(accused) = ask(player, &candidates) {
                if accused == perpetrators {
                    return Some(player);
                }
                still_in.retain(|&other| other != player);
                candidates.retain(|&trio| trio != accused);
            }
        }
    }
    None
}

/// All 35 trios, in alphabetical order.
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
