use crate::model::Resumable;
use crate::model::check::{Reason, keeping_bound};
use crate::model::guessing::{Experiment, Generator, Midpoint, Rand, Range, Run, Secrets};
use crate::model::names::NamedVariant;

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
    pub(super) fn causes(self) -> Vec<Reason> {
        const LAST_GUESS: Reason = ("last-guess", "The correct guess is not counted. It is a guess like the others.");
        const DIVISION: Reason = (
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
                "The generator is seeded before every simulation, so every secret is the same. Seed it once an \
                 experiment.",
            )),
            Method::RangeShort => Some((
                "range-short",
                "The secret is drawn from one value too few, so it is never max. Both ends belong to the range.",
            )),
            Method::KeepsBound => Some(("endless-loop", super::ENDLESS_LOOP)),
        };
        let sum: &[Reason] = match self.sum {
            Sum::Double => &[],
            Sum::Float => &[("float", "The average is held in a float, which can round the last digit the other way.")],
            Sum::LastGuessMissed => &[LAST_GUESS],
            Sum::IntegerDivision => &[DIVISION],
            Sum::BothSlips => &[LAST_GUESS, DIVISION],
        };
        method.into_iter().chain(sum.iter().copied()).collect()
    }

    /// Runs one experiment as this program would. `None` where it hangs or crashes.
    pub(super) fn total_guesses(self, experiment: Experiment) -> Option<u64> {
        let simulations = experiment.simulations() as usize;
        match self.method {
            Method::Remainder => {
                Some(Run::new(experiment, self.generator, self.midpoint).finish().tally.total_guesses())
            }
            Method::Reseed => {
                let secret = Secrets::new(experiment, self.generator).next()?;
                Some(experiment.range().search(secret, self.midpoint).count() as u64 * simulations as u64)
            }
            Method::Scaled | Method::RangeShort | Method::KeepsBound => {
                let (mut rand, mut total) = (Rand::new(self.generator, experiment.seed()), 0);
                for done in (0..simulations).step_by(SEARCHES_PER_PIECE) {
                    let mut values = vec![0; SEARCHES_PER_PIECE.min(simulations - done)];
                    rand.fill(&mut values);
                    for value in values {
                        total += self.guesses(value, experiment)?;
                    }
                }
                Some(total)
            }
        }
    }

    /// One simulation, from a value of `rand()`.
    fn guesses(self, value: u32, experiment: Experiment) -> Option<u64> {
        let (range, size) = (experiment.range(), experiment.size());
        let offset = match self.method {
            Method::Scaled => {
                (f64::from(value) / (f64::from(self.generator.rand_max()) + 1.0) * f64::from(size)) as u32
            }
            Method::RangeShort => value.checked_rem(size - 1)?,
            _ => value % size,
        };
        let secret = range.lo() + i64::from(offset);
        match self.method {
            Method::KeepsBound => guesses_keeping_bound(range, secret, self.midpoint),
            _ => Some(range.search(secret, self.midpoint).count() as u64),
        }
    }
}

fn guesses_keeping_bound(mut range: Range, secret: i64, midpoint: Midpoint) -> Option<u64> {
    (1..64).find(|_| {
        let guess = range.middle(midpoint);
        range = keeping_bound(range, guess, guess > secret);
        guess == secret
    })
}
