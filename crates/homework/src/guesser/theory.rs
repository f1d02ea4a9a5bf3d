//! The guessers that a student may have written, right and wrong, each of which can be run.

use crate::check::cause::Reason;
use crate::check::{CauseKind, Variant};
use base::Resumable;
use base::names::NamedVariant;
use exercises::guessing::{Experiment, Generator, Midpoint, Rand, Range, Run, Secrets};

const DRAWS_AT_ONCE: usize = 4096;

pub(crate) const ENDLESS_LOOP: Reason = Reason {
    kind: CauseKind::EndlessLoop,
    title: "The search never ends",
    explanation: "A search that keeps its last guess as a bound never finds one end of the range: between 99 and 100 \
                  it guesses 99 for ever. The bound must move past the guess.",
};

/// How a student's program draws and searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Remainder,
    Scaled,
    Reseed,
    RangeShort,
    KeepsBound,
    NeverSeeded,
    SeededOnce,
}

/// How it gets from the guesses to their average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sum {
    Double,
    Float,
    LastGuessMissed,
    ExtraGuess,
    IntegerDivision,
    /// The last guess is missed, and the division is of whole numbers.
    BothSlips,
    TotalKept,
}

/// The part of a program that decides how many guesses it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Search {
    pub(super) generator: Generator,
    pub(super) midpoint: Midpoint,
    pub(super) method: Method,
}

/// A whole program that a student may have written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Theory {
    pub(super) search: Search,
    pub(super) sum: Sum,
}

impl Theory {
    /// For each method and sum in turn, every C library and midpoint, the default first.
    pub(super) fn each_of(kinds: &[(Method, Sum)]) -> Vec<Self> {
        let mut theories = Vec::new();
        for &(method, sum) in kinds {
            for generator in Generator::all().filter(|&generator| generator != Generator::Uniform) {
                theories.extend(
                    Midpoint::all().map(|midpoint| Self { search: Search { generator, midpoint, method }, sum }),
                );
            }
        }
        theories
    }

    /// The same program without its mistakes.
    pub(super) fn mended(self) -> Self {
        let method = if self.search.method == Method::Scaled { Method::Scaled } else { Method::Remainder };
        Self { search: Search { method, ..self.search }, sum: Sum::Double }
    }

    /// The mistakes and choices in it, but for the library and the midpoint.
    pub(super) fn causes(self) -> Vec<Reason> {
        self.search.method.cause().into_iter().chain(self.sum.causes()).collect()
    }
}

impl Method {
    fn cause(self) -> Option<Reason> {
        Some(match self {
            Self::Remainder => return None,
            Self::Scaled => Reason {
                kind: CauseKind::Variant(Variant::Scaled),
                title: "The secret is scaled",
                explanation: "It is scaled from rand() / (RAND_MAX + 1.0), which is as good as a remainder.",
            },
            Self::Reseed => Reason {
                kind: CauseKind::Reseed,
                title: "The generator is seeded too often",
                explanation: "It is seeded before every simulation, so every secret is the same. Seed it once an \
                              experiment.",
            },
            Self::RangeShort => Reason {
                kind: CauseKind::RangeShort,
                title: "The range is one value short",
                explanation: "The secret is never max. Both ends belong to the range.",
            },
            Self::KeepsBound => ENDLESS_LOOP,
            Self::NeverSeeded => Reason {
                kind: CauseKind::NoSeed,
                title: "The seed is not used",
                explanation: "The generator is never seeded. Seed it with the experiment’s seed before each experiment.",
            },
            Self::SeededOnce => Reason {
                kind: CauseKind::NoSeed,
                title: "The seed is not used",
                explanation: "Only the first experiment seeds the generator. Each must seed it with its own seed.",
            },
        })
    }
}

impl Sum {
    /// The average that it makes of an experiment's guesses, and of those of all earlier experiments.
    pub(super) fn average(self, guesses: f64, earlier: f64, experiment: Experiment) -> f64 {
        let count = f64::from(experiment.simulations());
        match self {
            Self::Double => guesses / count,
            Self::Float => (guesses as f32 / count as f32).into(),
            Self::LastGuessMissed => (guesses - count) / count,
            Self::ExtraGuess => (guesses + count) / count,
            Self::IntegerDivision => (guesses / count).floor(),
            Self::BothSlips => (guesses / count).floor() - 1.0,
            Self::TotalKept => (earlier + guesses) / count,
        }
    }

    pub(super) fn causes(self) -> Vec<Reason> {
        const LAST_GUESS: Reason = Reason {
            kind: CauseKind::LastGuess,
            title: "The correct guess is not counted",
            explanation: "It is a guess like the others.",
        };
        const DIVISION: Reason = Reason {
            kind: CauseKind::IntegerDivision,
            title: "The division drops the decimals",
            explanation: "The total is divided as a whole number, so the decimals are gone before they are printed.",
        };
        match self {
            Self::Double => vec![],
            Self::Float => vec![Reason {
                kind: CauseKind::Variant(Variant::Float),
                title: "The average is a float",
                explanation: "A float can round the last digit the other way than a double does.",
            }],
            Self::LastGuessMissed => vec![LAST_GUESS],
            Self::ExtraGuess => vec![Reason {
                kind: CauseKind::ExtraGuess,
                title: "One guess too many is counted",
                explanation: "Every search counts one guess more than it makes. See what the counter starts at.",
            }],
            Self::IntegerDivision => vec![DIVISION],
            Self::BothSlips => vec![LAST_GUESS, DIVISION],
            Self::TotalKept => vec![Reason {
                kind: CauseKind::TotalKept,
                title: "The total is not reset",
                explanation: "Each experiment adds to the guesses of those before it. Start it at 0 every time.",
            }],
        }
    }
}

impl Search {
    /// Runs one experiment as this program would, and gives its guesses. `None` where it hangs or crashes.
    ///
    /// `rand` is the generator as the experiment before left it.
    pub(super) fn total_guesses(self, experiment: Experiment, rand: &mut Option<Rand>) -> Option<u64> {
        let simulations = experiment.simulations() as usize;
        let seeded = |seed: i64| Rand::new(self.generator, seed);
        let rand = match self.method {
            Method::Remainder => {
                return Some(Run::new(experiment, self.generator, self.midpoint).finish().tally.total_guesses());
            }
            Method::Reseed => {
                let secret = Secrets::new(experiment, self.generator).next()?;
                return Some(experiment.range().search(secret, self.midpoint).count() as u64 * simulations as u64);
            }
            // C starts as if after `srand(1)`.
            Method::NeverSeeded => rand.get_or_insert_with(|| seeded(1)),
            Method::SeededOnce => rand.get_or_insert_with(|| seeded(experiment.seed())),
            Method::Scaled | Method::RangeShort | Method::KeepsBound => rand.insert(seeded(experiment.seed())),
        };
        let mut total = 0;
        for done in (0..simulations).step_by(DRAWS_AT_ONCE) {
            let mut values = vec![0; DRAWS_AT_ONCE.min(simulations - done)];
            rand.fill(&mut values);
            for value in values {
                total += self.guesses(value, experiment)?;
            }
        }
        Some(total)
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
        range = Range::between(guess, if guess > secret { range.lo() } else { range.hi() });
        guess == secret
    })
}
