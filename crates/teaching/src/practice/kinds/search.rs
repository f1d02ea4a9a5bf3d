//! Questions on binary search.

use crate::practice::dice::Dice;
use crate::practice::figure::Figure;
use crate::practice::form::Form;
use crate::practice::puzzle::{Kind, Mistake, Puzzle};
use crate::practice::topic::Level;
use base::names::NamedVariant;
use base::text::grouped;
use exercises::guessing::{Answer, Game, Midpoint, Range, Stage, Step};
use homework::catalogue::SearchMistake;
use homework::links::Link;

pub(super) const NEXT_GUESS: Kind = Kind { title: "The next guess", level: Level::Easy, make: next_guess };
pub(super) const GUESS_COUNT: Kind = Kind { title: "How many guesses", level: Level::Medium, make: guess_count };
pub(super) const WORST_CASE: Kind = Kind { title: "The worst case", level: Level::Medium, make: worst_case };
pub(super) const LIE: Kind = Kind { title: "Which answer was the lie", level: Level::Hard, make: lie };

const ROUNDS_UP: Mistake =
    Mistake { title: "The middle is rounded up", explanation: "Of two middle numbers, this search takes the lower." };
const KEEPS_BOUND: Mistake = Mistake {
    title: "The guess stays in the range",
    explanation: "It has had its answer. The bound must move past the guess, not onto it.",
};
const LAST_GUESS: Mistake =
    Mistake { title: "The correct guess is not counted", explanation: "It is a guess like the others." };
const ONE_BY_ONE: Mistake = Mistake {
    title: "The range is not halved each time",
    explanation: "Every wrong guess throws away half of what is left, not one number.",
};
const WRONG_SIDE: Mistake = Mistake {
    title: "That answer was true",
    explanation: "The number lies on the side that this answer said, whichever answer was the lie.",
};

fn some_range(dice: &mut Dice) -> Range {
    let lo = dice.roll(1..=40);
    Range::between(lo.into(), (lo + dice.roll(30..=120)).into())
}

pub(super) fn some_secret(dice: &mut Dice, range: Range) -> i64 {
    range.lo() + i64::from(dice.roll(0..=range.size() as u32 - 1))
}

fn rule(range: Range) -> String {
    let (lo, hi) = (grouped(range.lo()), grouped(range.hi()));
    format!("The number is from {lo} to {hi}. Each guess is the middle of what is left, rounded down.")
}

pub(super) fn search(range: Range, secret: i64) -> Vec<Step> {
    range.search(secret, Midpoint::Down).collect()
}

fn dialogue(steps: &[Step]) -> Figure {
    Figure::Dialogue(steps.iter().map(|step| (step.guess, step.answer)).collect())
}

fn narrowing(steps: &[Step]) -> Option<Figure> {
    Some(Figure::Narrowing(steps.iter().map(|step| step.range).collect()))
}

fn told(step: &Step) -> String {
    format!("{} to {}: {} is {}.", step.range.lo(), step.range.hi(), step.guess, step.answer.words())
}

/// The game that has had these answers, and stands before its last question or at its end.
pub(super) fn link(range: Range, steps: &[Step]) -> Link {
    let answers: String =
        steps.iter().filter(|step| step.answer != Answer::Correct).map(|step| step.answer.name()).collect();
    Link::new("guessing-game", "See this search in the game")
        .with("min", range.lo())
        .with("max", range.hi())
        .with("answers", answers)
}

fn next_guess(dice: &mut Dice) -> Option<Puzzle> {
    let range = some_range(dice);
    let steps = search(range, some_secret(dice, range));
    let steps = steps.get(..3)?;
    let [first, second, next] = steps else { return None };
    let other_way = if second.answer == Answer::High { Answer::Low } else { Answer::High };
    let bound_kept = |range: Range, step: &Step| match step.answer {
        Answer::High => Range::between(range.lo(), step.guess),
        _ => Range::between(step.guess, range.hi()),
    };
    let (lo, hi) = (next.range.lo(), next.range.hi());
    Some(Puzzle {
        given: rule(range),
        figures: vec![dialogue(&steps[..2])],
        asked: "What is the next guess?".into(),
        form: Form::Number,
        right: vec![next.guess.to_string()],
        traps: vec![
            ROUNDS_UP.gives(next.range.middle(Midpoint::Up)),
            KEEPS_BOUND.gives(bound_kept(bound_kept(range, first), second).middle(Midpoint::Down)),
            Mistake::from(SearchMistake::SwapsAnswers.cause())
                .gives(second.range.after(second.guess, other_way)?.middle(Midpoint::Down)),
        ],
        working: vec![
            told(first),
            told(second),
            format!("Now lo is {lo} and hi is {hi}. ({lo} + {hi}) / 2, rounded down, is {}.", next.guess),
        ],
        working_figure: narrowing(steps),
        link: link(range, &steps[..2]),
    })
}

/// A puzzle whose answer is the length of this search.
fn counting_puzzle(range: Range, secret: i64, asked: String) -> Puzzle {
    let steps = search(range, secret);
    Puzzle {
        given: rule(range),
        figures: vec![Figure::Narrowing(vec![range])],
        asked,
        form: Form::Number,
        right: vec![steps.len().to_string()],
        traps: vec![LAST_GUESS.gives(steps.len() - 1)],
        working: steps.iter().map(told).collect(),
        working_figure: narrowing(&steps),
        // The game asks no question where one number is left, so its count may be one less.
        link: Link { label: "See the guesses before the last".into(), ..link(range, &steps) },
    }
}

fn guess_count(dice: &mut Dice) -> Option<Puzzle> {
    let range = some_range(dice);
    let secret = some_secret(dice, range);
    let asked = format!("How many guesses does it take to find {secret}, the correct one included?");
    let mut puzzle = counting_puzzle(range, secret, asked);
    puzzle.traps.push(ROUNDS_UP.gives(range.search(secret, Midpoint::Up).count()));
    (puzzle.working.len() >= 3).then_some(puzzle)
}

fn worst_case(dice: &mut Dice) -> Option<Puzzle> {
    let power = 2u32.pow(dice.roll(4..=11));
    // Half of the sizes are at or just below a power of two, where the answer changes.
    let size = if dice.flip() { power - dice.roll(0..=1) } else { power + dice.roll(1..=power - 1) };
    let lo = dice.roll(0..=10);
    let range = Range::between(lo.into(), (lo + size - 1).into());
    // Rounding down leaves the larger part above the guess, so no search is longer than that for the highest number.
    let steps = search(range, range.hi());
    let asked = "How many guesses can it take at most, the correct one included?".into();
    let mut puzzle = counting_puzzle(range, range.hi(), asked);
    puzzle.traps.extend([ONE_BY_ONE.gives(size), ONE_BY_ONE.gives(size / 2)]);
    let sizes: Vec<String> = steps.iter().map(|step| grouped(step.range.size())).collect();
    puzzle.working = vec![
        format!("There are {} numbers. A wrong guess leaves at most half, rounded down.", sizes[0]),
        format!("So at worst there are {} numbers before each guess.", sizes.join(", ")),
        format!("That makes {} guesses.", steps.len()),
    ];
    puzzle.working_figure = None;
    Some(puzzle)
}

fn lie(dice: &mut Dice) -> Option<Puzzle> {
    let range = some_range(dice);
    let (secret, lie_at) = (some_secret(dice, range), 1 + dice.index(3));
    let mut game = Game::new(range);
    while let Stage::Asking(guess) = game.stage() {
        let answer = match Answer::to(guess, secret) {
            Answer::Correct => return None,
            Answer::High if game.steps().len() == lie_at => Answer::Low,
            Answer::Low if game.steps().len() == lie_at => Answer::High,
            truth => truth,
        };
        game.answer(answer).ok()?;
    }
    let (steps, found) = (game.steps(), game.range().lo());
    // A lie at the very end is found without a thought.
    let lie = steps.get(lie_at).filter(|_| lie_at + 1 < steps.len())?;
    let (side, said) = (if secret < found { "lower" } else { "higher" }, lie.answer.words());
    Some(Puzzle {
        given: format!("The number was from {} to {}. Exactly one answer was a lie.", range.lo(), range.hi()),
        figures: vec![dialogue(steps)],
        asked: format!(
            "The computer says {found}. The player says, truly, “Mine is {side}.” Which number got the lie?"
        ),
        form: Form::Number,
        right: vec![lie.guess.to_string()],
        traps: steps.iter().map(|step| WRONG_SIDE.gives(step.guess)).collect(),
        working: vec![
            format!("The number is {side} than {found}, so only a “{said}” can be false."),
            format!("The last “{said}” was for {}, next to {found}. No {side} number makes it true.", lie.guess),
            "So that is the lie. Every later answer pointed back towards it.".into(),
        ],
        working_figure: narrowing(steps),
        link: link(range, &steps[..lie_at]),
    })
}
