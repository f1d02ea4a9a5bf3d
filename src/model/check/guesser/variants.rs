use crate::model::guessing::{Answer, Experiment, Generator, Midpoint, Rand, Range, Run, Secrets};
use crate::model::{Named, Resumable};

const SEARCHES_PER_PIECE: usize = 4096;

/// How a student's program draws and searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Method {
    Remainder,
    Scaled,
    Reseed,
    RangeShort,
    KeepsBound,
}

/// How it gets from the guesses to their average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sum {
    Double,
    Float,
    LastGuessMissed,
    IntegerDivision,
    BothSlips,
}

/// A whole program that a student may have written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Theory {
    pub(super) generator: Generator,
    pub(super) midpoint: Midpoint,
    pub(super) method: Method,
    pub(super) sum: Sum,
}

impl Theory {
    /// For each method and sum in turn, every C library and midpoint, the default first.
    pub(super) fn each_of(kinds: &[(Method, Sum)]) -> Vec<Self> {
        let mut theories = Vec::new();
        for &(method, sum) in kinds {
            for generator in Generator::all().filter(|&generator| generator != Generator::Uniform) {
                theories.extend(Midpoint::all().map(|midpoint| Self { generator, midpoint, method, sum }));
            }
        }
        theories
    }

    pub(super) fn average(self, total_guesses: u64, experiment: Experiment) -> f64 {
        let count = u64::from(experiment.simulations());
        match self.sum {
            Sum::Double => total_guesses as f64 / count as f64,
            Sum::Float => (total_guesses as f32 / count as f32).into(),
            Sum::LastGuessMissed => (total_guesses - count) as f64 / count as f64,
            Sum::IntegerDivision => (total_guesses / count) as f64,
            Sum::BothSlips => (total_guesses / count - 1) as f64,
        }
    }

    /// The mistakes and choices in it, but for the library and the midpoint.
    pub(super) fn causes(self) -> Vec<(&'static str, &'static str)> {
        const LAST_GUESS: (&str, &str) =
            ("last-guess", "The correct guess is not counted. It is a guess like the others.");
        const DIVISION: (&str, &str) = (
            "integer-division",
            "The total is divided as a whole number, which drops the decimals before they are printed.",
        );
        let method = match self.method {
            Method::Remainder => None,
            Method::Scaled => Some((
                "scaled",
                "The secret is scaled from rand() / (RAND_MAX + 1.0), which is as good as a remainder.",
            )),
            Method::Reseed => Some((
                "reseed",
                "The generator is seeded before every simulation, so every secret is the same. Seed it once an experiment.",
            )),
            Method::RangeShort => Some((
                "range-short",
                "The secret is drawn from one value too few, so it is never max. Both ends belong to the range.",
            )),
            Method::KeepsBound => Some(("endless-loop", super::ENDLESS_LOOP)),
        };
        let sum: &[(&str, &str)] = match self.sum {
            Sum::Double => &[],
            Sum::Float => &[("float", "The average is held in a float, which can round the last digit the other way.")],
            Sum::LastGuessMissed => &[LAST_GUESS],
            Sum::IntegerDivision => &[DIVISION],
            Sum::BothSlips => &[LAST_GUESS, DIVISION],
        };
        method.into_iter().chain(sum.iter().copied()).collect()
    }
}

/// One experiment, run as a theory would run it.
pub(super) struct Trial {
    theory: Theory,
    experiment: Experiment,
    /// The real thing, where the theory does not depart from it.
    run: Option<Run>,
    rand: Rand,
    left: usize,
    total: u64,
}

impl Trial {
    pub(super) fn new(theory: Theory, experiment: Experiment) -> Self {
        let run = (theory.method == Method::Remainder).then(|| Run::new(experiment, theory.generator, theory.midpoint));
        let rand = Rand::new(theory.generator, experiment.seed());
        Self { theory, experiment, run, rand, left: experiment.simulations() as usize, total: 0 }
    }

    /// When it is over: the total of the guesses, or `None` for a program that hangs or crashes.
    pub(super) fn step(&mut self) -> Option<Option<u64>> {
        if let Some(run) = &mut self.run {
            return run.advance().then(|| Some(run.tally.total_guesses()));
        }
        let (Theory { generator, midpoint, method, .. }, range, size) =
            (self.theory, self.experiment.range(), self.experiment.size());
        if method == Method::Reseed {
            let secret = Secrets::new(self.experiment, generator).next();
            return Some(secret.map(|secret| range.search(secret, midpoint).count() as u64 * self.left as u64));
        }
        let mut values = vec![0; self.left.min(SEARCHES_PER_PIECE)];
        self.rand.fill(&mut values);
        self.left -= values.len();
        for value in values {
            let offset = match method {
                Method::Scaled => {
                    Some((f64::from(value) / (f64::from(generator.rand_max()) + 1.0) * f64::from(size)) as u32)
                }
                Method::RangeShort => value.checked_rem(size - 1),
                _ => Some(value % size),
            };
            let guesses = offset.map(|offset| range.lo() + i64::from(offset)).and_then(|secret| match method {
                Method::KeepsBound => guesses_keeping_bound(range, secret, midpoint),
                _ => Some(range.search(secret, midpoint).count() as u64),
            });
            let Some(guesses) = guesses else { return Some(None) };
            self.total += guesses;
        }
        (self.left == 0).then_some(Some(self.total))
    }
}

fn guesses_keeping_bound(mut range: Range, secret: i64, midpoint: Midpoint) -> Option<u64> {
    (1..64).find(|_| {
        let guess = range.middle(midpoint);
        range = Range::between(guess, if Answer::to(guess, secret) == Answer::High { range.lo() } else { range.hi() });
        guess == secret
    })
}
