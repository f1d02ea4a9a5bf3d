//! Each run is marked on its own, and points are lost only on evidence.

use base::names::NamedVariant;
use homework::assignment::{Assignment, Credit, Test, judge_run, judge_runs};
use homework::check::{CauseKind, Language, Program, Submission, Verdict};
use homework::class::Standing::{self, Incomplete, Review, Right, Wrong};
use homework::class::{Mark, Output, Student, Terms, mark};
use homework::play::Ending;

fn marked(terms: &Terms, files: &[String]) -> Mark {
    let output = |(text, number): (&String, u32)| Output {
        name: format!("{number}.txt"),
        text: text.clone(),
        ..Output::default()
    };
    mark(terms, &Student::new("Ada".into(), String::new(), files.iter().zip(1..).map(output).collect()))
}

#[track_caller]
fn assert_standings(program: Program, files: &[String], expected: &[Standing]) {
    let mark = marked(&Terms::Set(Assignment::standard(program)), files);
    let standings: Vec<Standing> = mark.tests.iter().map(|test| test.standing).collect();
    let reports: Vec<String> = mark.outputs.iter().map(|run| format!("{:?} {}", run.tests, run.report)).collect();
    assert_eq!(standings, expected, "\n{}\n{}", files.join("\n----\n"), reports.join("\n"));
}

fn solutions(program: Program) -> Vec<String> {
    let assignment = Assignment::standard(program);
    assignment.tests.iter().map(|test| assignment.solution(test)).collect()
}

/// A game as it is printed where the input comes from a file.
fn without_echo(game: &str) -> String {
    game.lines().filter(|line| line.contains(char::is_uppercase)).map(|line| format!("{line}\n")).collect()
}

#[test]
fn one_wrong_run_in_a_file_loses_one_test() {
    for (program, right, wrong) in [
        (Program::Clock, "130", "131"),
        (Program::Guesser, "guesses: ", "guesses: 1"),
        (Program::GuessingGame, "Is it 88?", "Is it 76?"),
        (Program::Triforce, " ###   ###", " ###  ###"),
        (Program::Translator, "because", "-------"),
    ] {
        let mut runs = solutions(program);
        let mut expected = vec![Right; runs.len()];
        assert_standings(program, &[runs.concat()], &expected);
        (runs[1], expected[1]) = (runs[1].replace(right, wrong), Wrong);
        assert_standings(program, &runs, &expected);
        for between in ["", "\n", "ada@lab:~/hw$ ./a.out\n", "\nProcess finished with exit code 0\n"] {
            assert_standings(program, &[runs.join(between)], &expected);
        }
    }
}

#[test]
fn a_crash_costs_only_its_own_run() {
    let mut runs = solutions(Program::Clock);
    runs[2] = "How many marbles? 27\nSegmentation fault\n".into();
    assert_standings(Program::Clock, &[runs.concat()], &[Right, Right, Wrong, Right, Right]);
}

#[test]
fn a_click_names_a_line_of_the_whole_file_and_holds_for_every_run() {
    let output = "Kugeln: 21\nTage: 10\nKugeln: 23\nTage: 66\nKugeln: 27\nTage: 170".into();
    let (clock, clicks) = (Assignment::standard(Program::Clock), "3.1-marbles,6.1-days".parse().unwrap());
    let runs = judge_runs(&clock, &Submission { output, ..Submission::default() }, &clicks);
    let found: Vec<_> = runs.iter().map(|run| (run.report.verdict, run.tests.clone())).collect();
    assert_eq!(found, [(Verdict::Right, vec![0]), (Verdict::Wrong, vec![1]), (Verdict::Right, vec![2])]);
    assert_eq!(runs[1].report.difference.as_ref().unwrap().line, 4);
}

#[test]
fn games_whose_input_is_not_echoed_find_their_tests() {
    let mut games: Vec<String> = solutions(Program::GuessingGame).iter().map(|game| without_echo(game)).collect();
    assert_standings(Program::GuessingGame, &games, &[Right; 7]);
    games[1] = games[1].replace("Is it 88?", "Is it 76?");
    let expected = [Right, Wrong, Right, Right, Right, Right, Right];
    assert_standings(Program::GuessingGame, &games, &expected);
    assert_standings(Program::GuessingGame, &[games.concat()], &expected);
}

#[test]
fn a_wrong_game_whose_answers_fit_no_secret_needs_a_look() {
    let game = "Range: -4 4\nIs it 0? l\nIs it -3? l\nI win, it's -4";
    assert_standings(Program::GuessingGame, &[game.into()], &[Review; 7]);
}

#[test]
fn an_output_with_no_result_earns_nothing() {
    let state =
        |minute: u32| format!("top {:?} rest {:?}\n", Vec::from_iter(1..=minute), Vec::from_iter(minute + 1..=21));
    let states = format!("How many marbles? 21\n{}", [1, 2, 3].map(state).concat());
    assert_standings(Program::Clock, std::slice::from_ref(&states), &[Incomplete; 5]);
    let others = solutions(Program::Clock)[1..].concat();
    assert_standings(Program::Clock, &[states.clone() + &others], &[Incomplete, Right, Right, Right, Right]);
    assert_standings(Program::Clock, &[states + "Klaar na 21 rondes, dus 10 dagen en 12 uur"], &[Review; 5]);
    assert_standings(Program::GuessingGame, &["Range: 1 100\nIs it 50?\nh\nIs it 25?".into()], &[Incomplete; 7]);
    let clue = "Suspects: Ada, Dev, Fay\nPerpetrators among them: 1\nAccuse or pass?";
    assert_standings(Program::Crime, &[clue.into()], &[Incomplete; 2]);
}

#[test]
fn an_answer_in_another_language_is_right_or_needs_a_look() {
    let wordings: [(Program, &[(&str, &str)]); 7] = [
        (Program::Clock, &[("marbles", "Kugeln"), ("cycles", "Zyklen")]),
        (Program::Clock, &[(" marbles: ", "\nAnzahl der Zyklen: "), (" cycles", "")]),
        (Program::Clock, &[(" marbles: ", " Murmeln sind nach "), ("cycles", "Runden zu je 12 Stunden sortiert")]),
        (
            Program::GuessingGame,
            &[("Is it", "Ist es"), ("I win, it's", "Deine Zahl ist"), ("I always win", "Gewonnen")],
        ),
        (
            Program::GuessingGame,
            &[
                ("Your number is in this range...(enter 2 numbers)", "Bereich eingeben:"),
                ("Is it", "Ist es"),
                ("\nh\n", "\nzu hoch\n"),
                ("\nl\n", "\nzu tief\n"),
                ("\nc\n", "\nrichtig\n"),
                ("I win, it's", "Es ist"),
                ("I always win", "Gewonnen"),
            ],
        ),
        (Program::Crime, &[("Right, you win", "Richtig, gewonnen"), ("The perpetrators were", "Es waren")]),
        (Program::Crime, &[("Suspects", "Verdacht"), ("Perpetrators among them", "Davon schuldig")]),
    ];
    for (program, words) in wordings {
        let translated = |run: &String| words.iter().fold(run.clone(), |run, (from, to)| run.replace(from, to));
        let runs: Vec<String> = solutions(program).iter().map(translated).collect();
        let asked_for = if program == Program::Crime { 1 } else { runs.len() };
        for files in [vec![runs.concat()], runs] {
            let mark = marked(&Terms::Set(Assignment::standard(program)), &files);
            let is_fair = |standing: Standing| standing.passes() || standing == Review;
            assert!(mark.tests[..asked_for].iter().all(|test| is_fair(test.standing)), "{files:?}\n{mark:?}");
            let unreadable = mark.outputs.iter().filter(|run| run.report.verdict == Verdict::Unreadable);
            assert!(unreadable.into_iter().all(|run| !run.report.reading.kinds.is_empty()));
        }
    }
}

#[test]
fn a_report_or_an_input_beside_right_outputs_costs_nothing() {
    for program in Program::all().filter(|&program| program != Program::Crime) {
        let assignment = Assignment::standard(program);
        let report = "My first try with 30 marbles gave 15 days.\nFinding the slip took me 2 days.".to_owned();
        let inputs = assignment
            .input_files()
            .into_iter()
            .filter(|file| !file.name.ends_with("secret.txt"))
            .map(|file| file.text);
        let strays: Vec<String> = inputs.chain([report]).collect();
        let all = [solutions(program), strays.clone()].concat();
        assert_standings(program, &all, &vec![Right; assignment.tests.len()]);
        let given = assignment.submission(&assignment.tests[0], "");
        let open = Terms::Open { program, language: Language::Any, given };
        let mark = marked(&open, &[vec![all[0].clone()], strays].concat());
        assert_eq!(mark.standing, Right, "{:?}", mark.wrong_reports().map(ToString::to_string).collect::<Vec<_>>());
    }
}

#[test]
fn a_students_headings_and_margin_cost_nothing_and_hide_no_mistake() {
    for (program, right, wrong) in [
        (Program::GuessingGame, "Is it 88?", "Is it 76?"),
        (Program::Guesser, "guesses: ", "guesses: 1"),
        (Program::Triforce, " ###   ###", " ###  ###"),
    ] {
        let assignment = Assignment::standard(program);
        let (mut runs, mut expected) = (solutions(program), vec![Right; assignment.tests.len()]);
        (runs[1], expected[1]) = (runs[1].replace(right, wrong), Wrong);
        for (heading, margin) in [("Test N", ""), ("# test N: L", ""), ("For L:", ""), ("Test N, 1 point: L", "    ")] {
            let quoted = |(index, run): (usize, &String)| {
                let heading = heading.replace('N', &(index + 1).to_string()).replace('L', &assignment.label(index));
                run.lines().fold(heading + "\n", |all, line| format!("{all}{margin}{line}\n"))
            };
            let files: Vec<String> = runs.iter().enumerate().map(quoted).collect();
            assert_standings(program, &[files.join("\n")], &expected);
            assert_standings(program, &files, &expected);
        }
    }
}

#[test]
fn a_wrong_run_that_a_right_one_follows_needs_a_look() {
    let all = solutions(Program::Clock).concat();
    let wrong = "$ ./clock\n23 marbles: 131 cycles\n$ ./clock\n";
    assert_standings(Program::Clock, &[format!("{wrong}{all}")], &[Right, Review, Right, Right, Right]);
    assert_standings(Program::Clock, &[format!("{all}{wrong}")], &[Right, Wrong, Right, Right, Right]);
}

#[test]
fn of_rival_causes_the_mildest_counts() {
    let credits = vec![Credit { cause: CauseKind::IntegerDivision, percent: 50 }];
    let assignment = Assignment { credits, ..Assignment::standard(Program::Guesser) };
    let cut_off = |line: &str| format!("{}000.\n", &line[..line.len() - 4]);
    let files: Vec<String> = solutions(Program::Guesser).iter().map(|run| run.lines().map(cut_off).collect()).collect();
    assert_eq!(marked(&Terms::Set(assignment), &files).earned(), "5".parse().ok());
}

#[test]
fn averages_from_a_formula_need_a_look() {
    let line = |seed: u32| format!("Seed: {seed}, min: 1, max: 100, average number of guesses: 5.800.\n");
    assert_standings(Program::Guesser, &[line(121) + &line(122)], &[Review; 4]);
}

#[test]
fn a_game_that_keeps_to_its_own_letters_needs_a_look() {
    let verdict = |instructions: &str| {
        let output = format!("1 7\n{instructions}\nIs it 4?\nh\nIs it 6?\nh\nI win, it's 7\n");
        let (assignment, test) = (Assignment::standard(Program::GuessingGame), Test::new("1 7 1", 1));
        judge_run(&assignment, &test, &output, &Ending::Exited(0), &Default::default()).verdict
    };
    assert_eq!([verdict("Type h if it is higher"), verdict("Type h, l or c")], [Verdict::Unreadable, Verdict::Wrong]);
}
