//! Questions on programs with a mistake in them. Each program is really run.

use super::search::{link, search, some_secret};
use crate::practice::dice::Dice;
use crate::practice::figure::Figure;
use crate::practice::form::{Form, choice_letter};
use crate::practice::puzzle::{Kind, Mistake, Puzzle};
use crate::practice::topic::Level;
use base::text::{joined, listed};
use exercises::guessing::{Answer, Range};
use homework::catalogue::{Machine, Outcome, SearchMistake, Slip};
use homework::links::Link;

pub(super) const WRONG_GUESSES: Kind =
    Kind { title: "Which mistake asked this", level: Level::Easy, make: wrong_guesses };
pub(super) const WRONG_COUNT: Kind =
    Kind { title: "Which mistake printed this", level: Level::Medium, make: wrong_count };
pub(super) const EXPOSING_SECRET: Kind =
    Kind { title: "An input that exposes it", level: Level::Hard, make: exposing_secret };

const MOST_SHOWN_GUESSES: usize = 5;
/// A search among a few dozen numbers that takes this many guesses will never end.
const ENDLESS_GUESSES: usize = 40;

const NO_MISTAKE: Mistake =
    Mistake { title: "There is no mistake", explanation: "Each guess is the middle of what is left." };
const PRINTS_OTHERWISE: Mistake = Mistake {
    title: "That program prints something else",
    explanation: "Work out what each one would print, and compare.",
};
const IS_FOUND: Mistake = Mistake {
    title: "That secret is found",
    explanation: "A wrong program is right for many inputs. Look for one on which lo stops moving.",
};
const NOT_ASKED: Mistake =
    Mistake { title: "That one is ruled out", explanation: "It does hang there, but a smaller secret was asked for." };

/// A program that may have printed the output.
struct Suspected {
    mistake: Mistake,
    /// What it prints.
    output: String,
    /// How it comes to print that, where the output does not show it.
    sum: String,
}

fn right_search(range: Range, secret: i64) -> Link {
    Link { label: "See the right search".into(), ..link(range, &search(range, secret)) }
}

/// Asks which of four programs printed `output`. `None` unless exactly one does.
fn which_mistake(dice: &mut Dice, mut programs: Vec<Suspected>, output: &str, link: Link) -> Option<Puzzle> {
    dice.shuffle(&mut programs);
    let culprit = programs.iter().position(|program| program.output == output)?;
    if programs[culprit + 1..].iter().any(|program| program.output == output) {
        return None;
    }
    let outputs: Vec<String> = programs
        .iter()
        .enumerate()
        .map(|(index, program)| format!("{} gives {}{}.", choice_letter(index), program.sum, program.output))
        .collect();
    Some(Puzzle {
        given: String::new(),
        figures: vec![Figure::Choices(programs.iter().map(|program| program.mistake.title).collect())],
        asked: "Which of these explains it?".into(),
        form: Form::Choice,
        right: vec![choice_letter(culprit).into()],
        traps: (0..programs.len()).map(|index| PRINTS_OTHERWISE.gives(choice_letter(index))).collect(),
        working: vec![outputs.join(" "), programs[culprit].mistake.explanation.into()],
        working_figure: None,
        link,
    })
}

/// What a program with this mistake, or with none, asks of a truthful player.
fn asked_by(mistake: Option<SearchMistake>, range: Range, secret: i64, most: usize) -> Vec<i64> {
    match mistake {
        Some(mistake) => mistake.guesses(range, secret).take(most).collect(),
        None => search(range, secret).iter().map(|step| step.guess).take(most).collect(),
    }
}

/// The place of the first guess that was asked before.
fn first_repeat(guesses: &[i64]) -> Option<usize> {
    (1..guesses.len()).find(|&place| guesses[..place].contains(&guesses[place]))
}

fn some_range(dice: &mut Dice, most_numbers: u32) -> Range {
    let lo = dice.roll(1..=30);
    Range::between(lo.into(), (lo + dice.roll(10..=most_numbers) - 1).into())
}

fn wrong_guesses(dice: &mut Dice) -> Option<Puzzle> {
    let mistakes =
        [Some(SearchMistake::KeepsLowBound), Some(SearchMistake::SwapsAnswers), Some(SearchMistake::Brackets), None];
    let mistake = mistakes[dice.index(mistakes.len())];
    let range = some_range(dice, 18);
    let secret = some_secret(dice, range);
    let mut guesses = asked_by(mistake, range, secret, MOST_SHOWN_GUESSES);
    // A repeated guess names the first mistake. So that one must show it, and the others stop before theirs.
    match first_repeat(&guesses) {
        repeat if mistake == Some(SearchMistake::KeepsLowBound) => guesses.truncate(repeat? + 1),
        Some(repeat) => guesses.truncate(repeat),
        None => {}
    }
    if guesses.len() < 3 {
        return None;
    }
    let run = |mistake: Option<SearchMistake>| Suspected {
        mistake: mistake.map_or(NO_MISTAKE, |mistake| mistake.cause().into()),
        output: joined(asked_by(mistake, range, secret, guesses.len()), ", "),
        sum: String::new(),
    };
    let mut puzzle =
        which_mistake(dice, mistakes.map(run).into(), &joined(&guesses, ", "), right_search(range, secret))?;
    puzzle.given = format!(
        "A binary search from {} to {} should round down. It began like this, with the secret {secret}.",
        range.lo(),
        range.hi()
    );
    puzzle
        .figures
        .insert(0, Figure::Dialogue(guesses.iter().map(|&guess| (guess, Answer::to(guess, secret))).collect()));
    Some(puzzle)
}

fn wrong_count(dice: &mut Dice) -> Option<Puzzle> {
    let marbles = dice.roll(21..=127);
    let orbits = Machine::Course.orbits(marbles)?;
    let lengths: Vec<String> = orbits.iter().map(|orbit| orbit.len().to_string()).collect();
    let cycles = u32::try_from(orbits.cycles()).ok().filter(|&cycles| cycles <= 5000 && cycles % 2 == 0)?;
    if !(2..=6).contains(&lengths.len()) {
        return None;
    }
    let run = |machine: Machine, slip: Slip, sum: String| {
        let output = slip.count(&Outcome::of(machine, marbles)?).to_string();
        Some(Suspected { mistake: machine.cause().or(slip.cause())?.into(), output, sum })
    };
    let programs = vec![
        run(Machine::Course, Slip::Days, format!("{cycles} / 2 = "))?,
        if dice.flip() {
            run(Machine::Course, Slip::OneShort, format!("{cycles} − 1 = "))?
        } else {
            run(Machine::Course, Slip::OneOver, format!("{cycles} + 1 = "))?
        },
        run(Machine::Course, Slip::FrontOnly, "the first length, ".into())?,
        run(Machine::FifoTrays, Slip::None, "other orbits, and ".into())?,
    ];
    let output =
        Some(programs[dice.index(programs.len())].output.clone()).filter(|output| *output != cycles.to_string())?;
    let link = Link::new("clock", "See the right count").with("marbles", marbles).with("view", "orbits");
    let mut puzzle = which_mistake(dice, programs, &output, link)?;
    puzzle.given = format!(
        "With {marbles} marbles, the clock’s orbits have the lengths {}. Marble 1 is in the first. \
         A student’s program prints:",
        listed(&lengths, "and")
    );
    puzzle.figures.insert(0, Figure::Code(format!("In order after {output} cycles")));
    puzzle.working.insert(0, format!("The right count is the lengths’ least common multiple, {cycles}."));
    Some(puzzle)
}

fn exposing_secret(dice: &mut Dice) -> Option<Puzzle> {
    let range = some_range(dice, 32);
    let (lo, hi) = (range.lo(), range.hi());
    let run = |secret: i64| asked_by(Some(SearchMistake::KeepsLowBound), range, secret, ENDLESS_GUESSES);
    let (hanging, found): (Vec<i64>, Vec<i64>) = (lo..hi).partition(|&secret| run(secret).len() == ENDLESS_GUESSES);
    let secret = *hanging.first()?;
    let guesses = run(secret);
    let repeat = first_repeat(&guesses)?;
    let code = format!(
        "lo = {lo}, hi = {hi}\nrepeat:\n  mid = (lo + hi) / 2, rounded down\n  if mid < secret: lo = mid\n  \
         if mid > secret: hi = mid - 1\n  if mid = secret: stop"
    );
    Some(Puzzle {
        given: format!("This search should find any secret from {lo} to {hi}, but one line is wrong."),
        figures: vec![Figure::Code(code)],
        asked: format!("Give a secret in that range, below {hi}, for which it never stops."),
        form: Form::Number,
        right: hanging.iter().map(i64::to_string).collect(),
        traps: found.iter().map(|secret| IS_FOUND.gives(secret)).chain([NOT_ASKED.gives(hi)]).collect(),
        working: vec![
            format!("For {secret}, it guesses {}, …", joined(&guesses[..=repeat], ", ")),
            format!("With lo = {0} and hi = {secret}, mid is {0}, and lo = mid changes nothing.", guesses[repeat]),
            "The line should be lo = mid + 1.".into(),
        ],
        working_figure: None,
        link: right_search(range, secret),
    })
}
