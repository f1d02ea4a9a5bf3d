//! The guessing game's program, move by move, and that of the game with its roles swapped.

use super::line::Line;
use super::listing::Textbook;
use super::trace::Trace;
use exercises::guessing::{Answer, GAME_SOURCE, Game, Stage, SwappedGame};

const SET_LO: Line = Line::new(0, "lo ← min", "let mut lo = min;");
const SET_HI: Line = Line::new(0, "hi ← max", "let mut hi = max;");
const WHILE: Line = Line::new(0, "while lo < hi:", "while lo < hi {");
const MID: Line = Line::new(1, "mid ← (lo + hi) / 2, rounded down", "let mid = lo + (hi - lo) / 2;");
const ASK: Line = Line::new(1, "ask “Is it mid?”", "match ask(");
const HIGH: Line = Line::new(1, "if too high: hi ← mid − 1", "'h' => hi = mid - 1,");
const LOW: Line = Line::new(1, "if too low: lo ← mid + 1", "'l' => lo = mid + 1,");
const CORRECT: Line = Line::new(1, "if correct: say “I always win”, stop", "'c' => return");
const IF_CROSSED: Line = Line::new(0, "if lo > hi:", "if lo > hi {");
const NO_FIT: Line = Line::new(1, "say “No number fits”, stop", "No number fits your answers");
const WIN: Line = Line::new(0, "say “I win, it’s lo”", "I win, it's {lo}");

/// `lo` and `hi` may have crossed, and so have left the range of an `i64`.
struct Bounds {
    lo: i128,
    mid: Option<i64>,
    hi: i128,
}

fn trace(game: &Game, run: &[Line], note: String, bounds: &Bounds) -> Trace {
    let overflows = game.start().hi().checked_sub(game.start().lo()).is_none();
    let mid = if overflows { MID.departing(MID.pseudo, "Here hi - lo is worked out without overflow.") } else { MID };
    let run: Vec<Line> = run.iter().map(|&line| if line == MID { mid } else { line }).collect();
    let lines = [SET_LO, SET_HI, WHILE, mid, ASK, HIGH, LOW, CORRECT, IF_CROSSED, NO_FIT, WIN];
    Trace::new(Textbook::Source(GAME_SOURCE), &lines, &run, note)
        .with("lo", &bounds.lo)
        .set_by(&[SET_LO, LOW])
        .with_optional("mid", bounds.mid)
        .set_by(&[mid])
        .with("hi", &bounds.hi)
        .set_by(&[SET_HI, HIGH])
}

/// Where the program waits for an answer, or has ended.
pub fn asking(game: &Game) -> Trace {
    let last = game.steps().last();
    // A right guess moves no bound.
    let range = last.filter(|last| last.answer == Answer::Correct).map_or(game.range(), |last| last.range);
    let (lo, hi) = (range.lo(), range.hi());
    let (mut run, cause) = match last.map(|last| (last.answer, last.guess)) {
        None => (vec![SET_LO, SET_HI], String::new()),
        Some((Answer::High, guess)) => (vec![HIGH], format!("{guess} was too high, so hi is now {hi}. ")),
        Some((Answer::Low, guess)) => (vec![LOW], format!("{guess} was too low, so lo is now {lo}. ")),
        Some((Answer::Correct, _)) => (Vec::new(), String::new()),
    };
    let (next, mid, effect): (&[Line], _, _) = match game.stage() {
        Stage::Asking(mid) => (&[WHILE, MID, ASK], Some(mid), format!("The middle of {lo} and {hi} is {mid}.")),
        Stage::Guessed(mid) => (&[CORRECT], Some(mid), format!("{mid} is correct, so the program stops.")),
        Stage::Deduced(_) => (&[WHILE, IF_CROSSED, WIN], None, "With lo = hi, there is no need to ask.".into()),
    };
    run.extend(next);
    trace(game, &run, cause + &effect, &Bounds { lo: lo.into(), mid, hi: hi.into() })
}

/// Where the program would end after the answer that the game has refused, which is always “too high”.
pub fn contradicted(game: &Game) -> Trace {
    let lo = i128::from(game.range().lo());
    let note = format!("If {lo} is too high, hi falls below lo, and nothing is left.");
    trace(game, &[HIGH, WHILE, IF_CROSSED, NO_FIT], note, &Bounds { lo, mid: None, hi: lo - 1 })
}

const THINK: Line = Line::only_pseudo(0, "secret ← any of min … max");
const REPEAT: Line = Line::only_pseudo(0, "repeat:");
const READ: Line = Line::only_pseudo(1, "read guess");
const IF_LOW: Line = Line::only_pseudo(1, "if guess < secret:");
const SAY_LOW: Line = Line::only_pseudo(2, "say “too low”");
const IF_HIGH: Line = Line::only_pseudo(1, "else if guess > secret:");
const SAY_HIGH: Line = Line::only_pseudo(2, "say “too high”");
const ELSE: Line = Line::only_pseudo(1, "else:");
const SAY_CORRECT: Line = Line::only_pseudo(2, "say “correct”, stop");

/// The program that answers the class. It shows its secret only once that has been guessed.
pub fn answering(game: &SwappedGame) -> Trace {
    let last = game.steps().last();
    let (run, note): (&[Line], _) = match last.map(|last| (last.answer, last.guess)) {
        None => (&[THINK, READ], "The secret is chosen. The program waits for a guess.".into()),
        Some((Answer::Low, guess)) => (&[READ, IF_LOW, SAY_LOW], format!("{guess} is less than the secret.")),
        Some((Answer::High, guess)) => {
            (&[READ, IF_LOW, IF_HIGH, SAY_HIGH], format!("{guess} is more than the secret."))
        }
        Some((Answer::Correct, guess)) => {
            (&[READ, IF_LOW, IF_HIGH, ELSE, SAY_CORRECT], format!("{guess} is neither less nor more."))
        }
    };
    let guess = last.map(|last| last.guess);
    let secret = guess.filter(|_| game.is_over()).map_or("?".into(), |secret| secret.to_string());
    let lines = [THINK, REPEAT, READ, IF_LOW, SAY_LOW, IF_HIGH, SAY_HIGH, ELSE, SAY_CORRECT];
    Trace::new(Textbook::Missing("The textbook has no program that answers."), &lines, run, note)
        .with("secret", &secret)
        .with_optional("guess", guess)
        .set_by(&[IF_LOW])
}
