//! Three-of-a-crime. A case number is a seed, so each loop over cases is a seeded property test.

use exercises::crime::{Clue, Fact, Game, Judgement, Mark, Move, Notebook, Player, Suspect, Trio, hint};

fn played_out(case: u64, players: &[Player]) -> Game {
    let mut game = Game::new(case, players).unwrap();
    while game.outcome().is_none() {
        game.play(Move::Pass).unwrap();
    }
    game
}

fn perpetrators(case: u64) -> Trio {
    played_out(case, &[Player::Detective]).outcome().unwrap().perpetrators
}

fn with_clues(case: u64, count: usize) -> Game {
    let mut game = Game::solo(case);
    (1..count).for_each(|_| game.play(Move::Pass).unwrap());
    game
}

/// The browser tests read the same table, which ties the wasm build to this one.
#[test]
fn case_numbers_are_pinned() {
    for row in testing::table("crime-deals.tsv") {
        let case = row[0].parse().unwrap();
        let clues: Vec<_> =
            with_clues(case, 5).evidence().clues().map(|clue| format!("{}{}", clue.trio, clue.count)).collect();
        assert_eq!([perpetrators(case).to_string(), clues.join(" ")], row[1..]);
    }
}

#[test]
fn a_trio_is_three_different_suspects_in_any_order() {
    let all: Vec<String> = Trio::all().map(|trio| trio.to_string()).collect();
    assert_eq!((all.len(), all[0].as_str(), all[34].as_str()), (35, "abc", "efg"));
    assert!(all.is_sorted_by(|earlier, later| earlier < later));

    let [a, b, c, d, ..] = Suspect::all().collect::<Vec<_>>()[..] else { panic!("there are seven") };
    assert_eq!(Trio::new(&[d, a, b]), Some("abd".parse().unwrap()));
    for suspects in [&[a, a, b][..], &[a, b, b], &[a, b, a], &[a, b], &[a, b, c, d], &[a, b, c, c]] {
        assert_eq!(Trio::new(suspects), None);
    }
}

#[test]
fn clues_are_true_and_never_repeat_or_show_the_perpetrators() {
    for case in 0..3000 {
        let (truth, clues) = (perpetrators(case), with_clues(case, 68).evidence().clues().collect::<Vec<_>>());
        for round in clues.chunks(34) {
            assert!(
                Trio::all()
                    .all(|trio| round.iter().filter(|clue| clue.trio == trio).count() == usize::from(trio != truth))
            );
        }
        assert!(clues.iter().all(|clue| clue.count == clue.trio.suspects().filter(|&one| truth.contains(one)).count()));
    }
}

#[test]
fn the_detective_is_never_wrong_and_needs_the_known_number_of_clues() {
    const DEALS: u64 = 40_000;
    let (mut needing, mut guilty) = ([0.0; 17], std::collections::HashMap::new());
    for case in 0..DEALS {
        let game = played_out(case, &[Player::Detective]);
        let [accusation] = game.accusations() else { panic!("case {case}") };
        assert!(accusation.is_right && accusation.judgement == Judgement::Deduction);
        assert_eq!(game.evidence().solvable_at(), Some(accusation.after_clue));
        needing[accusation.after_clue] += 100.0 / DEALS as f64;
        *guilty.entry(accusation.trio.to_string()).or_insert(0) += 1;
    }
    let mean: f64 = needing.iter().zip(0..).map(|(share, clues)| share * f64::from(clues) / 100.0).sum();
    assert!((mean - 4.6295).abs() < 0.02, "{mean}");
    let found = needing[2..8].iter().copied().chain([needing[8..].iter().sum()]);
    for (found, known) in found.zip([1.07f64, 15.41, 32.81, 30.40, 13.60, 4.71, 2.01]) {
        assert!((found - known).abs() < 4.0 * (known * (100.0 - known) / DEALS as f64).sqrt(), "{found} for {known}");
    }
    assert!(guilty.len() == 35 && guilty.values().all(|count| (1000..1290).contains(count)));
}

#[test]
fn the_rookie_alone_wins_40_to_70_percent() {
    let wins =
        (0..5000).filter(|&case| played_out(case, &[Player::Rookie]).outcome().unwrap().winner.is_some()).count();
    println!("the rookie wins {wins} of 5000");
    assert!((2000..=3500).contains(&wins));
}

#[test]
fn hints_are_sound_and_find_all_that_is_certain() {
    for case in 0..2000 {
        let mut game = Game::new(case, &[Player::Human, Player::Rookie]).unwrap();
        let mut notebook = Notebook::default();
        while game.outcome().is_none() && game.evidence().clues().count() < 8 {
            let candidates = game.evidence().candidates();
            let certain = |suspect| match candidates.iter().filter(|trio| trio.contains(suspect)).count() {
                0 => Mark::Innocent,
                all if all == candidates.len() => Mark::Guilty,
                _ => Mark::Unsure,
            };
            loop {
                let hint = hint(game.evidence(), &notebook);
                for &(suspect, mark) in &hint.marks {
                    assert!(
                        mark == certain(suspect) && hint.text.contains(suspect.name()),
                        "case {case}: {}",
                        hint.text
                    );
                    notebook[suspect.index()] = mark;
                }
                if hint.marks.is_empty() {
                    break;
                }
            }
            assert!(Suspect::all().all(|suspect| notebook[suspect.index()] == certain(suspect)));
            game.play(Move::Pass).unwrap();
        }
    }
}

#[test]
fn a_hint_gives_its_reason_and_corrects_the_notebook() {
    let first_clue = |game: &Game| game.evidence().clues().next().unwrap();
    let game =
        (0..).map(Game::solo).find(|game| first_clue(game) == Clue { trio: "adf".parse().unwrap(), count: 0 }).unwrap();
    assert_eq!(hint(game.evidence(), &[Mark::Guilty; 7]).text, "Clue 1 counts 0, so Ada, Dev and Fay are innocent.");
}

#[test]
fn a_first_hint_explains_the_first_clue_or_reasons_from_the_counts() {
    let first_hint = |case, clues| hint(with_clues(case, clues).evidence(), &Notebook::default()).text;
    assert!(first_hint(7, 1).ends_with(" did it, but not who. Pass to get another clue."));
    let after_two_clues: Vec<String> = (0..2000).map(|case| first_hint(case, 2)).collect();
    assert!(after_two_clues.iter().all(|text| !text.starts_with("Try the trios")));
    for reason in ["hold all 3", "hold only 2 of the 3", "count 2 each", "in place of", "Nobody is certain yet"] {
        assert!(after_two_clues.iter().any(|text| text.contains(reason)), "{reason}");
    }
}

#[test]
fn wrong_accusations_put_players_out_and_are_evidence() {
    let mut game = Game::new(5, &[Player::Human; 3]).unwrap();
    let before = game.evidence().candidates();
    let gamble = *before.iter().find(|&&trio| trio != perpetrators(5)).unwrap();
    let shown = game.evidence().clues().next().unwrap();
    game.play(Move::Accuse(1, gamble)).unwrap();
    assert_eq!((game.people_in(), game.evidence().candidates().len()), (vec![0, 2], before.len() - 1));
    assert!(game.play(Move::Accuse(1, gamble)).is_err());
    game.play(Move::Accuse(0, gamble)).unwrap();
    assert_eq!(game.outcome(), None);
    game.play(Move::Accuse(2, shown.trio)).unwrap();
    assert_eq!(game.outcome().unwrap().winner, None);
    let judgements: Vec<_> = game.accusations().iter().map(|accusation| accusation.judgement).collect();
    let ruled_out = [Fact::Cleared(gamble), Fact::Clue(1, shown)].map(Judgement::RuledOut);
    assert_eq!(judgements, [Judgement::Gamble(before.len()), ruled_out[0], ruled_out[1]]);
    assert!(game.play(Move::Pass).is_err());
}

#[test]
fn moves_and_trios_are_read_strictly() {
    assert_eq!("2fda".parse::<Move>().unwrap().to_string(), "2adf");
    assert!(["", "4adf", "1ad", "1aad", "1adh", "1abcd", "é"].iter().all(|text| text.parse::<Move>().is_err()));
    assert!(Game::new(1, &[]).is_err() && Game::new(1, &[Player::Human; 4]).is_err());
}
