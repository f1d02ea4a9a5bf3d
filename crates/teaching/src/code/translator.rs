//! The translator's program: a phrase is tried, missed and shortened, until it can be glossed.

use super::line::Line;
use super::listing::Textbook;
use super::trace::Trace;
use base::text::{counted, quoted};
use translator::{Kind, LookUp, TEXTBOOK_SOURCE, Translation};

const TEXTBOOK_LONGEST: usize = 3;

const START: Line = Line::new(0, "start ← 0", "let mut start = 0;");
const WHILE: Line = Line::new(0, "while the line has words left:", "while start < words.len() {");
const REACH: Line = Line::new(1, "end ← start + 3, at most", "let mut end = words.len().min(");
const TRY: Line = Line::new(1, "phrase ← words start to end − 1", "let mut phrase = words[start..end]");
const TEST: Line = Line::new(1, "while no entry, and 2+ words:", "!glossary.contains_key(&phrase) {");
const SHORTEN: Line = Line::new(2, "end ← end − 1", "end -= 1;");
const RETRY: Line = Line::new(2, "phrase ← words start to end − 1", "end -= 1;\nphrase = words[start..end]");
const IF_KNOWN: Line = Line::new(1, "if phrase has an entry:", "match glossary.get(&phrase) {");
const PICK: Line = Line::new(2, "english ← a sense, by the order", "Some(senses) => pick_sense(");
const DASHES: Line = Line::new(1, "else: english ← dashes", "None => \"-\".repeat(");
const WRITE: Line = Line::new(1, "write english under phrase", "lower += &format!(");
const ADVANCE: Line = Line::new(1, "start ← end", "start = end;");
const LINES: [Line; 12] = [START, WHILE, REACH, TRY, TEST, SHORTEN, RETRY, IF_KNOWN, PICK, DASHES, WRITE, ADVANCE];

/// What a look-up has just done. A phrase is given by its index among the tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It has put this phrase together.
    Trying(usize),
    /// It has asked the glossary for this phrase.
    Testing(usize),
    /// It has picked a sense for the last phrase, or dashes.
    Glossing,
    /// It has written the column.
    Writing,
}

impl Stop {
    /// Every stop of a look-up, in order.
    pub fn all(look_up: &LookUp) -> Vec<Self> {
        let tries = (0..look_up.tries.len()).flat_map(|index| [Self::Trying(index), Self::Testing(index)]);
        tries.chain([Self::Glossing, Self::Writing]).collect()
    }

    /// The phrase that is in hand.
    pub fn phrase(self, look_up: &LookUp) -> usize {
        match self {
            Self::Trying(index) | Self::Testing(index) => index,
            Self::Glossing | Self::Writing => look_up.tries.len() - 1,
        }
    }
}

/// The moment at one stop of a look-up. Where the app does more than the textbook, the note says so.
pub fn looking_up(translation: &Translation, look_up: &LookUp, stop: Stop) -> Trace {
    let index = stop.phrase(look_up);
    let phrase = &translation.text[look_up.tries[index].clone()];
    let is_known = look_up.column.kind == Kind::Known;
    let (run, note): (&[Line], _) = match stop {
        Stop::Trying(0) if look_up.start == Some(0) => (&[START, WHILE, REACH, TRY], first_try(look_up)),
        Stop::Trying(0) => (&[WHILE, REACH, TRY], first_try(look_up)),
        Stop::Trying(_) => (&[SHORTEN, RETRY], shortening(look_up, index)),
        Stop::Testing(_) => (&[TEST], test(translation, look_up, index)),
        Stop::Glossing if is_known => (&[IF_KNOWN, PICK], sense(translation, look_up)),
        Stop::Glossing if look_up.column.kind == Kind::Number => {
            (&[IF_KNOWN, DASHES], "Unlike the textbook, the app copies a number.".into())
        }
        Stop::Glossing => (&[IF_KNOWN, DASHES], "An unknown word gets dashes: three, or as many as it is wide.".into()),
        Stop::Writing => (&[WRITE, ADVANCE], "The column is written. The next look-up starts after it.".into()),
    };
    let end = look_up.start.map(|start| start + look_up.lengths[index]);
    let english = matches!(stop, Stop::Glossing | Stop::Writing).then(|| translation.gloss(&look_up.column));
    Trace::new(Textbook::Source(TEXTBOOK_SOURCE), &LINES, run, note)
        .with_optional("start", if stop == Stop::Writing { end } else { look_up.start })
        .set_by(&[START, ADVANCE])
        .with_optional("end", end)
        .set_by(&[REACH, SHORTEN])
        .with("phrase", &quoted(phrase))
        .set_by(&[TRY, RETRY])
        .with_optional("english", english.as_deref().map(quoted))
        .set_by(&[PICK, DASHES])
}

fn first_try(look_up: &LookUp) -> String {
    let words = counted(look_up.lengths[0] as u64, "word");
    match look_up.lengths[0] {
        TEXTBOOK_LONGEST => format!("The longest phrase is tried first: {words}."),
        length if length > TEXTBOOK_LONGEST => format!("Unlike the textbook, the app can try {words} or more."),
        _ if look_up.meets_punctuation => format!("Only {words}: in the app, punctuation ends a phrase."),
        _ => format!("The line has only {words} left."),
    }
}

fn shortening(look_up: &LookUp, index: usize) -> String {
    if look_up.lengths[index] == look_up.lengths[index - 1] {
        "Unlike the textbook, the app can also cut a word at an affix.".into()
    } else {
        format!("The last word is dropped, which leaves {}.", counted(look_up.lengths[index] as u64, "word"))
    }
}

fn test(translation: &Translation, look_up: &LookUp, index: usize) -> String {
    let typed = &translation.text[look_up.tries[index].clone()];
    let (phrase, is_last) = (quoted(typed), index + 1 == look_up.tries.len());
    match look_up.column.kind {
        _ if !is_last && translation.has_entry(typed) => {
            format!("{phrase} has an entry. Unlike the textbook, the app finds that it does not fit here.")
        }
        _ if !is_last => format!("{phrase} has no entry, so it is shortened."),
        Kind::Known => format!("{phrase} has an entry, so the loop ends."),
        _ if look_up.lengths[index] > 1 => {
            format!("No entry. Unlike the textbook, the app keeps {phrase} together.")
        }
        _ => format!("{phrase} has no entry, but cannot be shortened."),
    }
}

fn sense(translation: &Translation, look_up: &LookUp) -> String {
    let Some(senses) = translation.senses(&look_up.column) else { return String::new() };
    let (order, count) = (&translation.order, senses.iter().count());
    if senses.pick(order) != translation.gloss(&look_up.column) {
        return "This sense was chosen by hand, which outranks the order.".into();
    }
    let entry = format!("The entry has {}", counted(count as u64, "sense"));
    match order.0.iter().find(|&&number| number <= count) {
        Some(number) => format!("{entry}, so the order {order} takes number {number}."),
        None => format!("{entry}, too few for the order {order}, so the first is taken."),
    }
}
