//! The names that the docs show. These are promised; the crates behind them change freely.

pub use base::{InputError, Resumable};

/// Pictures made of characters.
///
/// ```
/// use common_programs::model::art::Triforce;
/// assert_eq!(Triforce::new(2)?.to_string(), "### ###\n #   #\n  ###\n   #\n");
/// # Ok::<(), common_programs::model::InputError>(())
/// ```
///
/// ```
/// let formula: common_programs::model::art::Formula = "-x^2 + 2*t".parse()?;
/// assert_eq!(formula.value(3.0, 0.0, 1.0), -7.0);
/// # Ok::<(), common_programs::model::art::FormulaError>(())
/// ```
pub mod art {
    pub use exercises::art::{Formula, FormulaError, Triforce};
}

/// What a teacher sets, and how an output fares under it.
///
/// ```
/// use common_programs::model::assignment::{Assignment, judge_output};
/// use common_programs::model::check::{Corrections, Program, Submission, Verdict};
/// let assignment = Assignment::standard(Program::Clock);
/// let handed_in = Submission { output: "30 marbles: 210 cycles".into(), ..Submission::default() };
/// let judged = judge_output(&assignment, &handed_in, &Corrections::default());
/// assert_eq!(judged.report.verdict, Verdict::Right);
/// assert_eq!(assignment.label(judged.tests[0]), "30 marbles");
/// ```
pub mod assignment {
    pub use homework::assignment::{Assignment, Judged, judge_output};
}

/// Whether a student's program printed the right thing, and if not, why.
///
/// ```
/// use common_programs::model::check::{Program, Submission, Verdict, check};
/// let output = "Marbles (21 to 127): 30\n209 cycles\nProcess finished with exit code 0".into();
/// let report = check(Program::Clock, &Submission { output, ..Submission::default() });
/// assert_eq!(report.reading.to_string(), "30 marbles (line 1), 209 cycles (line 2)");
/// assert_eq!((report.verdict, report.cause_names().as_str()), (Verdict::Wrong, "off-by-one"));
/// ```
pub mod check {
    pub use homework::check::{
        Corrections, Language, Moment, Options, Program, Reading, Report, Submission, Variant, Verdict, check,
        check_with,
    };
}

/// A whole class: who handed in what, and their marks.
///
/// ```
/// use common_programs::model::assignment::Assignment;
/// use common_programs::model::check::Program;
/// use common_programs::model::class::{Class, HandedFile, Terms, mark};
/// let path = "Ada Lovelace_17_assignsubmission_file/out.txt";
/// let class = Class::read(vec![HandedFile::new(path, b"30 marbles: 210 cycles".to_vec())])?;
/// let ada = mark(&Terms::Set(Assignment::standard(Program::Clock)), &class.students[0]);
/// assert_eq!((ada.name.as_str(), ada.points, ada.missing.len()), ("Ada Lovelace", 2, 4));
/// # Ok::<(), common_programs::model::InputError>(())
/// ```
pub mod class {
    pub use homework::class::{Class, HandedFile, Mark, Terms, mark};
}

/// The marble clock. Its `Queue` and `Stack` cannot be indexed, walked through or compared.
///
/// ```
/// use common_programs::model::clock::{Mechanism, Orbits, Setup};
/// let setup = Setup::new(30, Mechanism::default())?;
/// assert_eq!(Orbits::of(&setup).cycles().to_string(), "210");
/// # Ok::<(), common_programs::model::InputError>(())
/// ```
///
/// ```
/// use common_programs::model::clock::{Mechanism, Setup, Timeline};
/// let timeline = Timeline::new(Setup::nearest(27, Mechanism::default()));
/// let snapshot = timeline.snapshot(timeline.step_at(5));
/// assert_eq!((snapshot.time().as_str(), &snapshot.trays[1]), ("0:05", &vec![5]));
/// ```
///
/// ```
/// assert_eq!(common_programs::model::clock::prime_powers(&[12, 10]), [(2, 2), (3, 1), (5, 1)]);
/// ```
///
/// ```
/// let mut reservoir = common_programs::model::clock::Queue::with_capacity(4);
/// reservoir.enqueue(1);
/// reservoir.enqueue(2);
/// assert_eq!((reservoir.peek(), reservoir.size()), (Some(&1), 2));
/// assert_eq!(reservoir.dequeue(), Some(1));
/// ```
/// ```compile_fail,E0608
/// let reservoir = common_programs::model::clock::Queue::<u32>::with_capacity(4);
/// let _ = reservoir[0];
/// ```
/// ```compile_fail,E0277
/// let reservoir = common_programs::model::clock::Queue::<u32>::with_capacity(4);
/// for _ in reservoir {}
/// ```
/// ```compile_fail,E0369
/// let reservoir = common_programs::model::clock::Queue::<u32>::with_capacity(4);
/// let _ = reservoir == reservoir;
/// ```
///
/// ```
/// let mut tray = common_programs::model::clock::Stack::with_capacity(4);
/// tray.push(1);
/// tray.push(2);
/// assert_eq!((tray.peek(), tray.size()), (Some(&2), 2));
/// assert_eq!(tray.pop(), Some(2));
/// ```
/// ```compile_fail,E0608
/// let tray = common_programs::model::clock::Stack::<u32>::with_capacity(4);
/// let _ = tray[0];
/// ```
/// ```compile_fail,E0277
/// let tray = common_programs::model::clock::Stack::<u32>::with_capacity(4);
/// for _ in tray {}
/// ```
/// ```compile_fail,E0369
/// let tray = common_programs::model::clock::Stack::<u32>::with_capacity(4);
/// let _ = tray == tray;
/// ```
pub mod clock {
    pub use exercises::clock::{
        Mechanism, Orbits, Queue, Setup, Snapshot, Stack, TEXTBOOK_SOURCE, Timeline, prime_powers,
    };
}

/// An exercise's program at one moment of its run: the line that is lit, and the variables.
///
/// ```
/// use common_programs::model::code::{Mark, Notation, game};
/// use common_programs::model::guessing::{Game, Range};
/// let trace = game::asking(&Game::new(Range::between(1, 100)));
/// let rows = trace.listing.rows(Notation::Pseudo);
/// assert_eq!(rows.iter().find(|row| row.mark == Mark::Lit).unwrap().text, "ask “Is it mid?”");
/// assert_eq!(trace.value("mid"), Some("50"));
/// ```
pub mod code {
    pub use teaching::code::{Mark, Notation, Trace, game};
}

/// Three-of-a-crime.
///
/// ```
/// use common_programs::model::crime::{Game, Move, Player};
/// let mut game = Game::new(7, &[Player::Detective])?;
/// while game.outcome().is_none() {
///     game.play(Move::Pass)?;
/// }
/// assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(0));
/// # Ok::<(), common_programs::model::InputError>(())
/// ```
pub mod crime {
    pub use exercises::crime::{Game, Move, Player, Trio};
}

/// From a file's bytes to its text.
///
/// ```
/// use common_programs::model::files::{Charset, Preference, read_file};
/// let file = read_file(b"Gr\xFC\xDFe,greetings\r\n", &Preference::default())?;
/// assert_eq!(file.text, "Grüße,greetings\n");
/// assert_eq!(file.charset, Some(Charset::Windows1252));
/// # Ok::<(), common_programs::model::InputError>(())
/// ```
pub mod files {
    pub use files::{Charset, FileText, Preference, read_file};
}

/// Binary search, as experiments that reproduce C programs to the digit, and as a game.
///
/// ```
/// use common_programs::model::Resumable;
/// use common_programs::model::guessing::{Generator, Input, Lab, Midpoint};
/// let input = Input::read("122 1 100 1000")?;
/// let lab = Lab::new(input.experiments, Generator::Glibc, Midpoint::Down).finish();
/// assert_eq!(lab.results()[0].line(), "Seed: 122, min: 1, max: 100, average number of guesses: 5.807.");
/// # Ok::<(), common_programs::model::InputError>(())
/// ```
///
/// ```
/// use common_programs::model::guessing::{Generator, Rand};
/// let mut values = [0; 2];
/// Rand::new(Generator::Windows, 1).fill(&mut values);
/// assert_eq!(values, [41, 18467]);
/// ```
///
/// ```
/// use common_programs::model::guessing::{Answer, Game, Range, Stage};
/// let mut game = Game::new(Range::between(-4, 4));
/// game.answer(Answer::High)?;
/// game.answer(Answer::High)?;
/// assert_eq!(game.stage(), Stage::Deduced(-4));
/// # Ok::<(), common_programs::model::InputError>(())
/// ```
pub mod guessing {
    pub use exercises::guessing::{Answer, Game, Generator, Input, InputReader, Lab, Midpoint, Rand, Range, Stage};
}

/// The place in the app that shows a report's moment.
pub mod links {
    pub use homework::links::Link;
}

/// The stable names of enums' variants.
///
/// ```
/// use common_programs::model::{guessing::Midpoint, names::NamedVariant};
/// assert_eq!(Midpoint::from_name("UP"), Ok(Midpoint::Up));
/// assert_eq!(Midpoint::from_name("left").unwrap_err().to_string(), "“left” is not one of down, up or zero.");
/// ```
pub mod names {
    pub use base::names::NamedVariant;
}

/// Practice questions, each generated from a seed.
///
/// ```
/// use common_programs::model::practice::{Mark, Question, Topic};
/// let question = Question::new(Topic::Search, 7);
/// assert_eq!(question.mark(question.answer())?, Mark::Right);
/// assert!(question.mark("no idea").is_err());
/// # Ok::<(), common_programs::model::InputError>(())
/// ```
pub mod practice {
    pub use teaching::practice::{Mark, Question, Topic};
}

/// Numbers as people type them.
///
/// ```
/// use common_programs::model::text::whole_number;
/// assert_eq!(whole_number("1,000", "The size", 1..=5000), Ok(1000));
/// assert!(whole_number("2.5", "The size", 1..=5000).is_err());
/// ```
pub mod text {
    pub use base::text::whole_number;
}

/// The interlinear translator.
///
/// ```
/// use common_programs::model::Resumable;
/// use common_programs::model::translator::{Export, Format, Glossary, Translation};
/// let glossary = Glossary::parse("aeu,get,want\naeuq,stew");
/// let translation = Translation::new("gou aeu aeuq".into(), glossary);
/// let export = Export::new(translation, Format::Text { width: 80 }).finish();
/// assert_eq!(export.output(), "gou  aeu  aeuq\n---  get  stew\n");
/// ```
pub mod translator {
    #[cfg(feature = "frequencies")]
    pub use translator::WORD_FREQUENCIES;
    pub use translator::{Dictionary, Export, Format, Glossary, Kind, Loader, Options, SenseOrder, Translation};

    /// Linguists' numbered examples.
    ///
    /// ```
    /// use common_programs::model::translator::{Format, Glossary, Translation, examples::Examples};
    /// let translation = Translation::new("ev-ler\n‘houses’".into(), Glossary::parse("ev,house\n-ler,PL"));
    /// let text = Examples::read(&translation, false).export(Format::Text { width: 80 });
    /// assert_eq!(text, "(1) ev-ler\n    house-PL\n    ‘houses’\n\nAbbreviations\nPL  plural\n");
    /// ```
    pub mod examples {
        pub use translator::examples::Examples;
    }

    /// A reading handout, with the words that the class knows left unglossed.
    ///
    /// ```
    /// use common_programs::model::translator::handout::{Handout, KnownWords};
    /// use common_programs::model::translator::{Glossary, Translation};
    /// let translation = Translation::new("gou aeu".into(), Glossary::parse("gou,I\naeu,get"));
    /// let handout = Handout::new(&translation, &KnownWords::read("gou", &translation));
    /// assert_eq!(handout.new_words().map(|word| word.word.as_str()).collect::<Vec<_>>(), ["aeu"]);
    /// ```
    pub mod handout {
        pub use translator::handout::{Handout, KnownWords};
    }
}
