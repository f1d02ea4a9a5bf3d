//! Questions on the clues of a real case.

use crate::practice::dice::Dice;
use crate::practice::figure::Figure;
use crate::practice::form::Form;
use crate::practice::puzzle::{Kind, Mistake, Puzzle};
use crate::practice::topic::Level;
use base::text::counted;
use exercises::crime::{Clue, Evidence, Game, Move, Suspect, Trio, names};
use homework::links::Link;

pub(super) const THIRD: Kind = Kind { title: "The third perpetrator", level: Level::Easy, make: third };
pub(super) const TRIOS_LEFT: Kind = Kind { title: "How many trios are left", level: Level::Medium, make: trios_left };
pub(super) const MUST_BE_GUILTY: Kind =
    Kind { title: "Who must be guilty", level: Level::Medium, make: must_be_guilty };
pub(super) const WHOLE_CASE: Kind = Kind { title: "The whole case", level: Level::Hard, make: whole_case };

const RULE: &str = "Three of Ada, Ben, Cleo, Dev, Eli, Fay and Gus did it. A clue says exactly how many of its \
                    line-up are among them.";
const MOST_LISTED_TRIOS: usize = 12;

const AT_LEAST: Mistake = Mistake {
    title: "A count is read as “at least”",
    explanation: "It is exact. A trio that shares more with the line-up is struck out too.",
};
const CLUE_MISSED: Mistake =
    Mistake { title: "A clue is left out", explanation: "That fits the other clues. It must fit all of them at once." };
const MAY_BE: Mistake = Mistake {
    title: "“May be” is taken for “must be”",
    explanation: "Only a suspect who is in every trio that is left must be guilty.",
};
const STRUCK_OUT: Mistake = Mistake {
    title: "The wrong trios are counted",
    explanation: "So many of the 35 are struck out. The others are left.",
};

/// The first clues of a game.
struct Case {
    number: u32,
    evidence: Evidence,
    clues: Vec<Clue>,
    left: Vec<Trio>,
}

impl Case {
    fn deal(dice: &mut Dice, clues: u32) -> Option<Self> {
        let number = dice.roll(1..=99_999);
        let mut game = Game::solo(number.into());
        for _ in 1..clues {
            game.play(Move::Pass).ok()?;
        }
        let evidence = game.evidence().clone();
        Some(Self { number, clues: evidence.clues().collect(), left: evidence.candidates(), evidence })
    }

    /// The trios that fit every clue but this one.
    fn left_without(&self, missed: Clue) -> Vec<Trio> {
        let fits =
            |trio: &Trio| self.clues.iter().all(|&clue| clue == missed || clue.trio.overlap(*trio) == clue.count);
        Trio::all().filter(fits).collect()
    }

    fn left_if_at_least(&self) -> Vec<Trio> {
        Trio::all().filter(|&trio| self.clues.iter().all(|clue| clue.trio.overlap(trio) >= clue.count)).collect()
    }

    /// What each clue leaves.
    fn striking_out(&self) -> Vec<String> {
        let mut steps = Vec::new();
        for number in 1..=self.clues.len() {
            let left = self.evidence.through_clue(number).candidates();
            let count = counted(left.len() as u64, "trio");
            let initials: Vec<String> = left.iter().map(|trio| trio.to_string().to_ascii_uppercase()).collect();
            steps.push(match left.len() {
                0..=MOST_LISTED_TRIOS => format!("Clue {number} leaves {count}: {}.", initials.join(", ")),
                _ => format!("Clue {number} leaves {count} of the 35."),
            });
        }
        steps
    }

    /// A puzzle on this case that has no traps yet, and is solved by striking out.
    fn puzzle(&self, asked: &str, form: Form, answer: String) -> Puzzle {
        let passes = vec!["p"; self.clues.len() - 1].join(",");
        let link = Link::new("crime", "See the trios that are left").with("players", "human").with("case", self.number);
        Puzzle {
            given: RULE.into(),
            figures: vec![Figure::Clues(self.clues.clone())],
            asked: asked.into(),
            form,
            right: vec![answer],
            traps: Vec::new(),
            working: self.striking_out(),
            working_figure: None,
            link: link.with("moves", passes).with("trios", 1),
        }
    }
}

fn names_where(is_named: &dyn Fn(Suspect) -> bool) -> String {
    names(Suspect::all().filter(|&suspect| is_named(suspect)))
}

fn third(dice: &mut Dice) -> Option<Puzzle> {
    let case = Case::deal(dice, 2)?;
    let trio = case.left[dice.index(case.left.len())];
    let third = trio.suspects().nth(dice.index(3))?;
    let has_confessed = |suspect: Suspect| trio.contains(suspect) && suspect != third;
    // Those whom these trios allow as the third.
    let thirds = |trios: &[Trio]| -> Vec<Suspect> {
        let with = |other: Suspect| {
            Trio::new(&Suspect::all().filter(|&one| has_confessed(one) || one == other).collect::<Vec<_>>())
        };
        Suspect::all().filter(|&other| with(other).is_some_and(|trio| trios.contains(&trio))).collect()
    };
    if thirds(&case.left).len() > 1 {
        return None;
    }
    let asked = format!("{} have confessed. Who is the third?", names_where(&has_confessed));
    let mut puzzle = case.puzzle(&asked, Form::Suspects, third.name().into());
    puzzle.right.push(names(trio.suspects()));
    puzzle.working.clear();
    for (number, &clue) in (1..).zip(&case.clues) {
        let known = clue.trio.suspects().filter(|&suspect| has_confessed(suspect)).count();
        let place = if known < clue.count { "in" } else { "not in" };
        let count = clue.count;
        puzzle
            .working
            .push(format!("Clue {number} counts {count}, and shows {known} of the two. So the third is {place} it."));
        puzzle.traps.extend(thirds(&case.left_without(clue)).iter().map(|other| CLUE_MISSED.gives(other.name())));
    }
    puzzle.traps.extend(thirds(&case.left_if_at_least()).iter().map(|other| AT_LEAST.gives(other.name())));
    puzzle.working.push(format!("Only {} fits both.", third.name()));
    Some(puzzle)
}

fn trios_left(dice: &mut Dice) -> Option<Puzzle> {
    let clues = dice.roll(2..=3);
    let case = Case::deal(dice, clues).filter(|case| (2..=9).contains(&case.left.len()))?;
    let mut puzzle = case.puzzle("How many trios fit every clue?", Form::Number, case.left.len().to_string());
    puzzle.traps =
        vec![STRUCK_OUT.gives(Trio::all().count() - case.left.len()), AT_LEAST.gives(case.left_if_at_least().len())];
    puzzle.traps.extend(case.clues.iter().map(|&clue| CLUE_MISSED.gives(case.left_without(clue).len())));
    Some(puzzle)
}

fn must_be_guilty(dice: &mut Dice) -> Option<Puzzle> {
    let case = Case::deal(dice, 3).filter(|case| (2..=4).contains(&case.left.len()))?;
    let in_all = |trios: &[Trio]| names_where(&|suspect| trios.iter().all(|trio| trio.contains(suspect)));
    let guilty = Some(in_all(&case.left)).filter(|guilty| !guilty.is_empty())?;
    let mut puzzle = case.puzzle("The case is not solved yet. Who must be guilty?", Form::Suspects, guilty.clone());
    puzzle.working.push(format!("Each of those has {guilty} in it, and that is true of nobody else."));
    puzzle.traps = case.left.iter().map(|trio| MAY_BE.gives(names(trio.suspects()))).collect();
    puzzle.traps.push(MAY_BE.gives(names_where(&|suspect| case.left.iter().any(|trio| trio.contains(suspect)))));
    puzzle.traps.extend(case.clues.iter().map(|&clue| CLUE_MISSED.gives(in_all(&case.left_without(clue)))));
    Some(puzzle)
}

fn whole_case(dice: &mut Dice) -> Option<Puzzle> {
    let case = Case::deal(dice, 4).filter(|case| case.evidence.solvable_at() == Some(4))?;
    let mut puzzle = case.puzzle("Which three did it?", Form::Suspects, names(case.left[0].suspects()));
    for &clue in &case.clues {
        puzzle.traps.extend(case.left_without(clue).iter().map(|trio| CLUE_MISSED.gives(names(trio.suspects()))));
    }
    puzzle.traps.extend(case.left_if_at_least().iter().map(|trio| AT_LEAST.gives(names(trio.suspects()))));
    Some(puzzle)
}
