//! The task of Three-of-a-crime: its words, its tests and its papers.

use super::Crime;
use crate::assignment::{Assignment, Sheet, Test, handout};
use crate::check::{CauseKind, Role};
use crate::exercise::{Assignable, Printable, Task, WrongExample};
use base::InputError;

const ONE_GAME: &str = "Suspects: Ada, Dev, Fay\nPerpetrators among them: 1\nAccuse or pass? pass\n\
                          Suspects: Ada, Ben, Fay\nPerpetrators among them: 2\nAccuse or pass? accuse\n\
                          Whom do you accuse? Ben Fay Gus\nRight, you win.\nThe perpetrators were Ben, Fay and Gus.\n";

const TASK: Task = Task {
    title: "Three-of-a-crime",
    short_title: "Crime",
    route: "crime",
    story: &[
        "Three of seven suspects, drawn at random, have committed a crime. Each clue shows three suspects and says \
         how many of them are perpetrators. The perpetrators are never shown all together.",
        "After each clue a player may accuse three suspects. A right accusation wins, and a wrong one puts that \
         player out. The game ends when someone wins, or when everyone is out.",
    ],
    duties: &[
        "Let one to three people play. Print each clue’s suspects and count, and each accusation with its outcome.",
        "Name the perpetrators when the game is over, and not before.",
    ],
    format: "Word the dialogue exactly as in the example, with each clue and its count on lines of their own.",
    mistakes: &[
        (CauseKind::WrongCount, "A clue has the wrong count"),
        (CauseKind::ByPosition, "Suspects are compared by position"),
        (CauseKind::RepeatedSuspect, "A suspect is shown twice"),
        (CauseKind::ShowsPerpetrators, "The perpetrators are shown"),
        (CauseKind::Misjudged, "An accusation is misjudged"),
        (CauseKind::Crash, "The program crashes"),
    ],
    choices: &[],
    roles: &[Role::Perpetrators, Role::Clue, Role::Count, Role::Accusation, Role::Won, Role::Lost, Role::Noise],
    glossary: None,
    heeds_language: false,
    input_label: "Accusations, if not printed",
    input_hint: "such as b f g",
    test_label: "Play",
    test_width: Some(18),
    wrong_example: WrongExample {
        input: "",
        glossary: "",
        output: "Suspects: Ada, Dev, Fay\nPerpetrators among them: 0\nAccuse or pass? pass\nSuspects: Ben, Fay, Ada\n\
                 Perpetrators among them: 2\nAccuse or pass? accuse\nWhom do you accuse? Ben Cleo Fay\n\
                 Wrong, you are out.\nThe perpetrators were Ben, Fay and Gus.\n",
    },
};

impl Assignable for Crime {
    fn task(&self) -> &'static Task {
        &TASK
    }

    fn standard_tests(&self) -> Vec<Test> {
        vec![Test::new("a game that you win", 5), Test::new("a game that you lose", 5)]
    }

    fn typed(&self, test: &Test) -> Result<String, InputError> {
        test.as_text()
    }

    fn label(&self, _: &Test, typed: &str) -> String {
        typed.into()
    }
}

impl Printable for Crime {
    fn solution(&self, _: &Assignment, _: &Test) -> Option<String> {
        Some(ONE_GAME.into())
    }

    fn write_examples(&self, assignment: &Assignment, sheet: &mut Sheet) {
        handout::write_examples(assignment, ["one game"], sheet);
    }

    fn write_key(&self, _: &Assignment, _: &Test, sheet: &mut Sheet) {
        sheet.paragraph(
            "Every game differs. Each clue must show three different suspects and count the perpetrators among them, \
             and an accusation is right only if it names all three.",
        );
    }
}
