//! The number guesser and the guessing game.

use base::Resumable;
use base::names::NamedVariant;
use exercises::guessing::{
    Answer, Experiment, Game, Generator, Input, InputReader, LAB_INPUT, Lab, MAX_LINES, Midpoint, Rand, Range,
    SecretAt, Secrets, Stage, SwappedGame, exact_mean, exact_shares,
};
use proptest::prelude::*;
use testing::{case, seeded, table};

static C_LIBRARIES: [Generator; 5] =
    [Generator::Glibc, Generator::Windows, Generator::Macos, Generator::Solaris, Generator::Musl];

fn run(text: &str, generator: Generator, midpoint: Midpoint) -> Lab {
    Lab::new(Input::read(text).unwrap().experiments, generator, midpoint).finish()
}

fn experiment(line: &str) -> Experiment {
    Input::read(line).unwrap().experiments[0]
}

#[test]
fn the_labs_output() {
    assert_eq!(case("guesser/number1.txt"), LAB_INPUT);
    assert_eq!(run(LAB_INPUT, Generator::Glibc, Midpoint::Down).to_text(), case("guesser/expected.txt"));
    assert!(run(LAB_INPUT, Generator::Glibc, Midpoint::Down).to_csv().contains("\n122,1,100,1000,5.807,5.800,0.007\n"));
}

#[test]
fn every_library_and_midpoint() {
    let rows = table("guesser/averages.tsv");
    assert_eq!(rows.len(), 15);
    for row in rows {
        let lab = run(LAB_INPUT, Generator::from_name(&row[0]).unwrap(), Midpoint::from_name(&row[1]).unwrap());
        assert_eq!(lab.results().iter().map(|result| format!("{:.3}", result.average())).collect::<Vec<_>>(), row[2..]);
    }
}

#[test]
fn generator_vectors() {
    for (generator, expected) in [
        (Generator::Glibc, [1804289383, 846930886, 1804289383, 254925627]),
        (Generator::Windows, [41, 18467, 38, 35]),
        (Generator::Solaris, [16838, 5758, 0, 15929]),
        (Generator::Macos, [16807, 282475249, 520932930, 16807]),
        (Generator::Musl, [0, 740882966, 2049033599, 1308150633]),
    ] {
        let mut found = [0; 4];
        Rand::new(generator, 1).fill(&mut found[..2]);
        Rand::new(generator, 0).fill(&mut found[2..3]);
        Rand::new(generator, -1).fill(&mut found[3..]);
        assert_eq!(found, expected, "{generator:?}");
    }
}

#[test]
fn the_unbiased_generator_is_pinned_and_even() {
    assert_eq!(
        Secrets::new(experiment("1 1 100 1"), Generator::Uniform).take(5).collect::<Vec<_>>(),
        [96, 13, 96, 24, 76]
    );
    // A remainder would put half of these into the lowest third.
    let low = Secrets::new(experiment("1 0 1431655765 1"), Generator::Uniform)
        .take(30_000)
        .filter(|&secret| secret < 477_218_588)
        .count();
    assert!((9700..10_300).contains(&low), "{low}");
}

#[test]
fn exact_figures_match_the_literal_search() {
    for size in 1..300u32 {
        let counts: Vec<_> = (1..=size)
            .map(|secret| Range::between(1, size.into()).search(secret.into(), Midpoint::Down).count())
            .collect();
        assert_eq!(exact_mean(size), counts.iter().sum::<usize>() as f64 / f64::from(size));
        for (share, guesses) in exact_shares(size).into_iter().zip(1..) {
            assert_eq!(share, counts.iter().filter(|&&count| count == guesses).count() as f64 / f64::from(size));
        }
    }
    assert_eq!((exact_mean(100), exact_shares(i32::MAX as u32).len()), (5.8, 31));
}

#[test]
fn input_as_people_save_it() {
    for text in [
        "7,-5,1000,10000",
        "7; −5; 1.000; 10.000;;",
        "Lab 3\nseed min max simulations\n\n# one\n7\t-5\t1,000\t10,000 # two\r\n",
        "7, -5, 1,000, 10,000",
        "\"7\",\"-5\",\"1,000\",\"10,000\"",
        "7;-5;1 000;10\u{A0}000",
        "7.0 -5.0 1000.00 +10000",
        "note,seed,min,max,number of simulations\nfine,7,-5,1000,10000",
        "min,max,seed,runs\n-5,1000,7,10000\n,,,",
    ] {
        let input = Input::read(text).unwrap();
        assert_eq!((input.experiments, input.problems), (vec![experiment("7 -5 1000 10000")], vec![]), "{text}");
    }
}

#[test]
fn bad_lines_are_named_and_the_rest_run() {
    let input =
        Input::read("Results\n1 9 2 5\n1 1 2 0\n1 2 3\n1 1 9 5\n1 1 9 2.5\n1,1,100,1.000\n1 -2147483648 0 1\nthe end")
            .unwrap();
    assert_eq!((&input.line_numbers[..], &input.skipped[..]), (&[5][..], &["Line 1: “Results”".to_owned()][..]));
    let causes = [
        "2: The min 9 is above",
        "3: The number of simulations",
        "4: Expected 4",
        "6: The number",
        "7: Between commas",
        "8: The range spans",
        "9: Expected 4",
    ];
    assert_eq!(input.problems.len(), causes.len());
    input
        .problems
        .iter()
        .zip(causes)
        .for_each(|(problem, cause)| assert!(problem.starts_with(&format!("Line {cause}")), "{problem}"));
    assert!(Input::read("#N/A,1,100,100").unwrap().problems[0].contains("“#N/A”"));
    assert!(
        Input::read(&"1 1 1 1\n".repeat(MAX_LINES)).is_ok() && Input::read(&"1 1 1 1\n".repeat(MAX_LINES + 1)).is_err()
    );
}

#[test]
fn slips_are_named_and_not_guessed_at() {
    for (line, cause) in [
        ("5 1 2,500", "three fields or four"),
        ("5, 1, 2,500", "three fields or four"),
        ("5\t1,000\t500", "three fields or four"),
        ("1O 1 1OO 100", "“1O”"),
        ("l 1 lOO 100", "“l”"),
    ] {
        let input = Input::read(line).unwrap();
        assert!(
            input.experiments.is_empty() && input.skipped.is_empty() && input.problems[0].contains(cause),
            "{input:?}"
        );
    }
    let titled = Input::read("CS 101 Lab 3\n12 Oct 2026\n5,1,2,500").unwrap();
    assert_eq!((titled.skipped.len(), titled.experiments), (2, vec![experiment("5 1 2 500")]));
}

#[test]
fn a_long_input_is_read_in_steps() {
    let mut reader = InputReader::new("1 1 9 5\n".repeat(1000).into());
    assert!(!reader.advance() && reader.input().is_none() && reader.progress() < 0.5);
    assert_eq!(reader.finish().input().unwrap().as_ref().unwrap().line_numbers, Vec::from_iter(1..=1000));
}

#[test]
fn warnings() {
    assert!(experiment("1 -1000000 1000000 1").warnings(Generator::Windows)[0].contains("-967233"));
    assert!(experiment("1 1 32768 1").warnings(Generator::Solaris).is_empty());
    assert!(experiment("1 1 2000000000 1").warnings(Generator::Glibc)[0].contains("overflow"));
    assert!(experiment("1 -2000000000 -1 1").warnings(Generator::Glibc)[0].contains("overflow"));
    assert!(experiment("1 1 1073741823 1").warnings(Generator::Glibc).is_empty());
}

fn played(lo: i64, hi: i64, answers: &str) -> Game {
    let mut game = Game::new(Range::between(lo, hi));
    answers.chars().for_each(|answer| game.answer(Answer::from_name(&answer.to_string()).unwrap()).unwrap());
    game
}

#[test]
fn transcripts() {
    let opening = |range| {
        format!(
            "Your number is in this range...(enter 2 numbers)\n{range}\nType 'h' for too high, 'l' for 'too low', and \
             'c' if I got it right\n"
        )
    };
    let questions = "Is it 1300?\nl\nIs it 1350?\nh\nIs it 1325?\nl\nIs it 1337?\nc\nI always win\n";
    assert_eq!(played(1200, 1400, "lhlc").transcript(), opening("1200 1400") + questions);
    assert_eq!(played(4, -4, "hh").transcript(), opening("-4 4") + "Is it 0?\nh\nIs it -3?\nh\nI win, it's -4\n");
    assert_eq!(played(5, 5, "").transcript(), opening("5 5") + "I win, it's 5\n");
}

#[test]
fn a_contradiction_names_both_facts() {
    let clash = |mut game: Game| game.answer(Answer::High).unwrap_err().to_string();
    assert!(clash(played(1, 4, "l")).ends_with("3 is too high, but you said that 2 is too low."));
    assert!(clash(played(i64::MIN, i64::MIN + 1, "")).contains("the range starts at -9223372036854775808"));
}

#[test]
fn swapped_roles_rate_each_guess() {
    let mut game = SwappedGame::new(Range::between(1, 100), 3);
    assert!(game.guess("101").is_err());
    game.guess("10").unwrap();
    while !game.is_over() {
        game.guess(&game.range().middle(Midpoint::Up).to_string()).unwrap();
    }
    let review = game.review();
    assert_eq!((review[0].best, review[0].worst_left, review[0].best_worst_left), (50, 90, 50));
    assert!(review[1..].iter().all(|rated| rated.worst_left == rated.best_worst_left));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_fast_path_equals_the_literal_search(
        seed in any::<i32>(),
        min in -70_000..1000i64,
        bits in 0..31u32,
        wide in any::<u32>(),
        count in 1..9000usize,
        generator in prop::sample::select(&C_LIBRARIES),
    ) {
        let size = i64::from(wide >> 1 >> bits).max(1);
        let line = format!("{seed} {min} {} {count}", min + size - 1);
        prop_assume!(min + size <= i32::MAX.into());
        for midpoint in Midpoint::all() {
            let (mut rand, mut counts, mut last_secret) = (Rand::new(generator, seed.into()), [0; 32], 0);
            for _ in 0..count {
                let mut value = [0];
                rand.fill(&mut value);
                last_secret = min + i64::from(value[0]) % size;
                let (mut lo, mut hi, mut guesses) = (min, min + size - 1, 0);
                while lo <= hi {
                    let guess = match midpoint {
                        Midpoint::Down => (lo + hi).div_euclid(2),
                        Midpoint::Up => (lo + hi + 1).div_euclid(2),
                        Midpoint::Zero => (lo + hi) / 2,
                    };
                    guesses += 1;
                    if guess <= last_secret { lo = guess + 1 }
                    if guess >= last_secret { hi = guess - 1 }
                }
                counts[guesses] += 1;
            }
            let lab = run(&line, generator, midpoint);
            prop_assert_eq!(std::array::from_fn(|guesses| lab.results()[0].tally.taking(guesses)), counts);
            prop_assert_eq!(
                SecretAt::new(experiment(&line), generator, count as u32 - 1).finish().secret(),
                Some(last_secret)
            );
        }
    }

    #[test]
    fn the_middle_is_the_rounded_mean_of_any_bounds(
        one in prop_oneof![any::<i64>(), Just(i64::MIN), Just(i64::MAX), -9..9i64],
        other in prop_oneof![any::<i64>(), Just(i64::MIN), Just(i64::MAX), -9..9i64],
    ) {
        let sum = i128::from(one) + i128::from(other);
        let middle = |midpoint| i128::from(Range::between(one, other).middle(midpoint));
        prop_assert_eq!(middle(Midpoint::Down), sum.div_euclid(2));
        prop_assert_eq!(middle(Midpoint::Up), (sum + 1).div_euclid(2));
        prop_assert_eq!(middle(Midpoint::Zero), sum / 2);
    }

    #[test]
    fn every_secret_is_found_within_the_bound(
        one in prop_oneof![any::<i64>(), Just(i64::MIN), -9..9i64],
        other in prop_oneof![any::<i64>(), Just(i64::MAX), -9..9i64],
        inside in any::<i64>(),
    ) {
        let range = Range::between(one, other);
        for secret in [range.lo(), range.hi(), inside.clamp(range.lo(), range.hi())] {
            prop_assert!(
                Midpoint::all().all(|midpoint| range.search(secret, midpoint).last().unwrap().guess == secret)
            );
            let mut game = Game::new(range);
            while let Stage::Asking(guess) = game.stage() {
                game.answer(Answer::to(guess, secret)).unwrap();
            }
            prop_assert!([Stage::Guessed(secret), Stage::Deduced(secret)].contains(&game.stage()));
            prop_assert!(1u128 << game.steps().len() <= range.size());
        }
    }

    #[test]
    fn every_line_is_accounted_for(line in "[-0-9 ,;.\"\ta−é]{0,30}") {
        let input = Input::read(&line).unwrap();
        let told = input.experiments.len() + input.problems.len() + input.skipped.len();
        prop_assert!(told == 1 || !line.contains(char::is_alphanumeric));
    }
}

#[test]
fn short_experiments_do_not_wait_for_a_long_one_and_the_output_keeps_its_order() {
    let experiments = Input::read("1 1 2000000000 400000\n122 1 100 1000").unwrap().experiments;
    let mut lab = Lab::new(experiments, Generator::Glibc, Midpoint::Down);
    assert!(!lab.advance());
    let short = "Seed: 122, min: 1, max: 100, average number of guesses: 5.807.\n";
    assert_eq!(lab.to_text(), format!("# Not finished: seed 1, min 1, max 2000000000, simulations 400000\n{short}"));
    assert!(lab.to_csv().ends_with("\n1,1,2000000000,400000,not finished,29.926,\n122,1,100,1000,5.807,5.800,0.007\n"));
    assert_eq!((lab.results().len(), lab.finished_among(0..1), lab.finished_among(0..2)), (0, 0, 1));
    let seeds: Vec<i64> = lab.finish().results().iter().map(|result| result.experiment.seed()).collect();
    assert_eq!(seeds, [1, 122]);
}

#[test]
fn other_cores_give_the_same_results_whoever_finishes_first() {
    let text = "1 1 100 15000000\n2 1 100 10\n3 1 1000 21000000\n4 1 9 12000000\n5 1 50 11000000";
    let expected = run(text, Generator::Windows, Midpoint::Up).to_csv();
    for head_start in [0, 70, 1000] {
        let mut lab = Lab::new(Input::read(text).unwrap().experiments, Generator::Windows, Midpoint::Up);
        let batches = lab.batches();
        assert_eq!(batches.len(), 2);
        (0..head_start).for_each(|_| _ = lab.advance());
        batches.into_iter().for_each(|batch| lab.take(batch.run()));
        assert_eq!(lab.finished_among(2..4), 2);
        assert_eq!(lab.finish().to_csv(), expected);
    }
}
