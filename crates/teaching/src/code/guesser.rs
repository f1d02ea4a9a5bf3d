//! The number guesser's program: one simulation line by line, and the end of an experiment.

use super::line::Line;
use super::listing::Textbook;
use super::place::Place;
use super::trace::Trace;
use base::text::{counted, grouped};
use exercises::guessing::{Answer, EXPERIMENT_SOURCE, ExperimentResult, Generator, Midpoint, Range, Step};

/// From this line of a guess on, its answer is known.
pub const COMPARING_LINE: usize = 2;
/// The line of a guess at which a bound moves, or the search ends. It is the last.
pub const NARROWING_LINE: usize = 3;

const RUNS: Line = Line::new(0, "for each simulation:", "for _ in 0..simulations {");
const DRAW: Line = Line::new(1, "secret ← min + rand() mod (max − min + 1)", "let secret = min + random.rand()");
const ADD: Line = Line::new(1, "total ← total + search(secret)", "total += count_guesses(");
const AVERAGE: Line = Line::new(0, "return total / simulations", "total as f64 / simulations as f64");
const SEARCH: Line = Line::new(0, "to search:", "pub fn count_guesses(");
const SET_LO: Line = Line::new(1, "lo ← min", "let mut lo = min;");
const SET_HI: Line = Line::new(1, "hi ← max", "let mut hi = max;");
const SET_GUESSES: Line = Line::new(1, "guesses ← 0", "let mut guesses = 0;");
const REPEAT: Line = Line::new(1, "repeat:", "loop {");
const MID: Line = Line::new(2, "mid ← (lo + hi) / 2, rounded down", "let mid = lo + (hi - lo) / 2;");
const COUNT: Line = Line::new(2, "guesses ← guesses + 1", "guesses += 1;");
const IF_LOW: Line = Line::new(2, "if mid < secret:", "if mid < secret {");
const RAISE_LO: Line = Line::new(3, "lo ← mid + 1", "lo = mid + 1;");
const IF_HIGH: Line = Line::new(2, "else if mid > secret:", "} else if mid > secret {");
const LOWER_HI: Line = Line::new(3, "hi ← mid − 1", "hi = mid - 1;");
const ELSE: Line = Line::new(2, "else:", "} else {");
const RETURN: Line = Line::new(3, "return guesses", "return guesses;");

/// The program with a page's settings.
#[derive(Clone, Copy)]
pub struct Guesser {
    generator: Generator,
    midpoint: Midpoint,
}

impl Guesser {
    /// The textbook's has a C library's generator, and rounds down.
    pub fn new(generator: Generator, midpoint: Midpoint) -> Self {
        Self { generator, midpoint }
    }

    fn draw(self) -> Line {
        if self.generator == Generator::Uniform {
            DRAW.departing("secret ← any of min … max, all equally likely", "Here it is drawn without bias, not by %.")
        } else {
            DRAW
        }
    }

    fn mid(self) -> Line {
        match self.midpoint {
            Midpoint::Down => MID,
            Midpoint::Up => MID.departing("mid ← (lo + hi) / 2, rounded up", "Here it is hi - (hi - lo) / 2."),
            Midpoint::Zero => MID.departing("mid ← (lo + hi) / 2, rounded towards 0", "Here it is (lo + hi) / 2."),
        }
    }

    fn trace(self, run: &[Line], note: String) -> Trace {
        let experiment = [RUNS, self.draw(), ADD, AVERAGE];
        let start = [SEARCH, SET_LO, SET_HI, SET_GUESSES, REPEAT];
        let guess = [self.mid(), COUNT, IF_LOW, RAISE_LO, IF_HIGH, LOWER_HI, ELSE, RETURN];
        Trace::new(Textbook::Source(EXPERIMENT_SOURCE), &[&experiment[..], &start, &guess].concat(), run, note)
    }

    /// Where a search of so many guesses can stop. Its rounds count from 0.
    pub fn places(guesses: usize) -> Vec<Place> {
        let rounds = (0..guesses).flat_map(|guess| Place::of_round(guess, NARROWING_LINE));
        [Place::default()].into_iter().chain(rounds).collect()
    }

    /// What is still possible at this line of a guess.
    pub fn range_at(step: Step, line: usize) -> Range {
        let has_narrowed = line >= NARROWING_LINE && step.answer != Answer::Correct;
        step.range.after(step.guess, step.answer).filter(|_| has_narrowed).unwrap_or(step.range)
    }

    /// A moment of the search for this secret. `step` is the guess that the place is in.
    pub fn searching(self, secret: i64, step: Step, place: Place) -> Trace {
        let (range, mid) = (Self::range_at(step, place.line), step.guess);
        let (lo, hi) = (range.lo(), range.hi());
        let guesses = if place.line == 0 { 0 } else { place.round + 1 };
        let (run, note) = match (place.line, step.answer) {
            (0, _) => (
                vec![self.draw(), SET_LO, SET_HI, SET_GUESSES],
                format!("The secret is drawn. Anything from {lo} to {hi} is possible."),
            ),
            (1, _) => (vec![COUNT, self.mid()], format!("Guess {guesses} is the middle of {lo} and {hi}: {mid}.")),
            (COMPARING_LINE, Answer::Low) => (vec![IF_LOW], format!("{mid} < {secret}, so the guess is too low.")),
            (COMPARING_LINE, Answer::High) => {
                (vec![IF_LOW, IF_HIGH], format!("{mid} > {secret}, so the guess is too high."))
            }
            (COMPARING_LINE, Answer::Correct) => {
                (vec![IF_LOW, IF_HIGH, ELSE], format!("{mid} is neither too low nor too high."))
            }
            (_, Answer::Low) => (vec![RAISE_LO], format!("lo moves past {mid}, which leaves {}.", left(range))),
            (_, Answer::High) => (vec![LOWER_HI], format!("hi moves below {mid}, which leaves {}.", left(range))),
            (_, Answer::Correct) => (
                vec![ADD, RETURN],
                format!("Found with {}, which go into the total.", counted(guesses as u64, "guess")),
            ),
        };
        self.trace(&run, note)
            .with("lo", &lo)
            .set_by(&[SET_LO, RAISE_LO])
            .with_optional("mid", (place.line > 0).then_some(mid))
            .set_by(&[self.mid()])
            .with("hi", &hi)
            .set_by(&[SET_HI, LOWER_HI])
            .with("secret", &secret)
            .set_by(&[self.draw()])
            .with("guesses", &guesses)
            .set_by(&[SET_GUESSES, COUNT])
    }

    /// The end of an experiment, or the wait for it.
    pub fn averaging(self, result: Option<&ExperimentResult>) -> Trace {
        let Some(result) = result else { return self.trace(&[RUNS], "There is no result yet.".into()) };
        let note = format!("The average is {:.3}. Replay goes through a search line by line.", result.average());
        self.trace(&[AVERAGE], note)
            .with("total", &grouped(result.tally.total_guesses()))
            .with("simulations", &grouped(result.experiment.simulations()))
    }
}

fn left(range: Range) -> String {
    counted(range.size() as u64, "number")
}
