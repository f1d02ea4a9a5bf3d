//! The programs in `examples/`, run as a student's would be.

use exercises::crime::{Game, Move, Player};
use homework::check::{Program, Submission, Verdict, check};
use proptest::prelude::*;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use testing::seeded;
use testing::textbook::converse;

const COMMON_CHECK: &str = env!("CARGO_BIN_EXE_common-check");

fn example(name: &str) -> PathBuf {
    // Cargo builds them for a whole run of the tests, but not for this file alone. The same features spare it a rebuild.
    static BUILD: Once = Once::new();
    BUILD.call_once(|| {
        let as_in_script = ["--workspace", "--exclude=splitter", "--exclude=manual", "--all-features"];
        let features: &[&str] = if cfg!(feature = "web") { &as_in_script } else { &[] };
        assert!(
            Command::new(env!("CARGO"))
                .args(["build", "--quiet", "--profile=test", "--examples"])
                .args(features)
                .status()
                .unwrap()
                .success()
        );
    });
    Path::new(COMMON_CHECK).ancestors().nth(2).unwrap().join("debug/examples").join(name)
}

#[test]
#[cfg(unix)]
fn the_five_that_can_be_run_get_full_marks() {
    for name in ["clock", "guesser", "guessing-game", "triforce", "translator"] {
        let empty = tempfile::tempdir().unwrap();
        let mut command = Command::new(COMMON_CHECK);
        command.current_dir(&empty).args(["run", name, "--json", "--"]).arg(example(name));
        if name == "translator" {
            command.args(["{text}", "{glossary}", "{order}", "{output}"]);
        }
        let json: serde_json::Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        assert!(json["verdict"] == "right" && json["points"] == 10, "{json:#}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Each player waits for so many clues, which can be more than one deck, and accuses the first trio that fits.
    #[test]
    fn the_crime_is_the_apps_case_and_the_checker_finds_it_right(
        case in any::<u64>(),
        patience in prop::collection::vec(prop_oneof![4 => 1..5usize, 1 => 30..40usize], 1..=3),
    ) {
        let mut game = Game::new(case, &vec![Player::Human; patience.len()]).unwrap();
        let (mut clues_seen, mut transcript) = (0, String::new());
        converse(Command::new(example("crime")).arg(case.to_string()), &patience.len().to_string(), |line| {
            transcript += &format!("{line}\n");
            if let Some(shown) = line.strip_prefix("Suspects: ") {
                clues_seen += 1;
                if clues_seen > 1 {
                    game.play(Move::Pass).unwrap();
                }
                assert_eq!(shown.replace(' ', ""), game.evidence().clues().last().unwrap().trio.to_string());
            }
            let seat = line.strip_prefix("Player ")?[..1].parse::<usize>().unwrap() - 1;
            let candidates = game.evidence().candidates();
            assert!(line.contains(&format!("fit: {}.", candidates.len())), "{line}");
            let accused = Some(candidates[0]).filter(|_| clues_seen >= patience[seat]);
            accused.inspect(|&trio| game.play(Move::Accuse(seat, trio)).unwrap());
            let typed = accused.map_or(String::new(), |trio| trio.to_string());
            transcript += &format!("{typed}\n");
            Some(typed)
        });
        let winner = game.outcome().unwrap().winner;
        prop_assert!(transcript.contains(&winner.map_or("Nobody wins".into(), |seat| format!("player {} wins", seat + 1))), "{}", transcript);
        let report = check(Program::Crime, &Submission { output: transcript.clone(), ..Submission::default() });
        prop_assert_eq!(report.verdict, Verdict::Right, "{}\n{}", report, transcript);
    }
}
