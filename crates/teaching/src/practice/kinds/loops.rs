//! Questions on the loops that draw the triforce.

use crate::practice::dice::Dice;
use crate::practice::figure::Figure;
use crate::practice::form::{Form, choice_letter};
use crate::practice::puzzle::{Kind, Mistake, Puzzle};
use crate::practice::topic::Level;
use exercises::art::{Row, Triforce};
use homework::links::Link;

pub(super) const ROW_COUNTS: Kind = Kind { title: "The counts of a row", level: Level::Easy, make: row_counts };
pub(super) const PICTURE: Kind = Kind { title: "The picture that a loop draws", level: Level::Medium, make: picture };
pub(super) const TOTAL: Kind = Kind { title: "How often a line runs", level: Level::Hard, make: total };

const FROM_ONE: Mistake = Mistake { title: "Rows are counted from 1", explanation: "The first row has i = 0." };
const EVEN_WIDTH: Mistake =
    Mistake { title: "The row is one hash too wide", explanation: "The tip has one hash, so every count is odd." };
const NO_SHIFT: Mistake =
    Mistake { title: "The shift is left out", explanation: "The lower triangle starts as many spaces in as the size." };
const BACKWARDS: Mistake =
    Mistake { title: "The loop runs backwards", explanation: "The first row printed is that of the first value of i." };
const NO_INDENT: Mistake = Mistake {
    title: "The spaces are left out",
    explanation: "They come first on each row, and push the hashes right.",
};
const ONE_SHORT: Mistake =
    Mistake { title: "The loop stops one short", explanation: "It runs for the last value of i too." };
const SAME_WIDTH: Mistake =
    Mistake { title: "Every row is taken to be as wide", explanation: "The inner loop’s end changes with i." };
const ONE_TRIANGLE: Mistake = Mistake {
    title: "One triangle is counted",
    explanation: "The loop over side runs the innermost loop twice a row.",
};

fn rows_of(size: usize) -> Option<Vec<Row>> {
    Some(Triforce::new(size).ok()?.rows().collect())
}

/// `row` counts from 0 at the top of the whole picture.
fn link(size: usize, row: usize) -> Link {
    Link::new("art", "See that row of the triforce").with("size", size).with("row", row + 1)
}

fn row_counts(dice: &mut Dice) -> Option<Puzzle> {
    let size = 6 + dice.index(15);
    let (i, is_lower) = (2 + dice.index(size - 2), dice.flip());
    let place = if is_lower { size + i } else { i };
    let rows = rows_of(size)?;
    let Row { spaces, hashes, .. } = rows[place];
    let (part, first_spaces) = if is_lower { ("lower", size) } else { ("upper left", 0) };
    let counts = |spaces: usize, hashes: usize| format!("{spaces} {hashes}");
    Some(Puzzle {
        given: "This triforce has size 3. In each triangle, the rows count from i = 0.".into(),
        figures: vec![Figure::Picture(Triforce::new(3).ok()?.to_string())],
        asked: format!("At size {size}, how many spaces and then hashes make row i = {i} of the {part} triangle?"),
        form: Form::Counts,
        right: vec![counts(spaces, hashes)],
        traps: vec![
            FROM_ONE.gives(counts(rows[place - 1].spaces, rows[place - 1].hashes)),
            EVEN_WIDTH.gives(counts(spaces, hashes + 1)),
            NO_SHIFT.gives(counts(i, hashes)),
        ],
        working: vec![
            format!("Row 0 has {first_spaces} spaces, and 2 × {size} − 1 = {} hashes.", rows[0].hashes),
            format!("Each row adds a space: {first_spaces} + {i} = {spaces} spaces."),
            format!("Each row loses two hashes: {} − 2 × {i} = {hashes} hashes.", rows[0].hashes),
        ],
        working_figure: None,
        link: link(size, place),
    })
}

fn drawn(rows: &[Row], is_indented: bool) -> String {
    let line =
        |row: &Row| format!("{}{}\n", " ".repeat(if is_indented { row.spaces } else { 0 }), "#".repeat(row.hashes));
    rows.iter().map(line).collect()
}

fn picture(dice: &mut Dice) -> Option<Puzzle> {
    let size = 3 + dice.index(3);
    let first = dice.index(size - 2);
    let last = (first + 2 + dice.index(2)).min(size - 1);
    let mut rows = rows_of(size)?[first..=last].to_vec();
    let counts_down = dice.flip();
    if counts_down {
        rows.reverse();
    }
    let (start, end) = (rows.first()?.i, rows.last()?.i);
    let backwards: Vec<Row> = rows.iter().rev().copied().collect();
    let mut choices = [
        (drawn(&rows, true), None),
        (drawn(&backwards, true), Some(BACKWARDS)),
        (drawn(&rows, false), Some(NO_INDENT)),
        (drawn(&rows[..rows.len() - 1], true), Some(ONE_SHORT)),
    ];
    dice.shuffle(&mut choices);
    let code = format!(
        "for i from {start} {} {end}:\n  print i spaces\n  print 2 * ({size} - i) - 1 hashes\n  end the line",
        if counts_down { "down to" } else { "to" }
    );
    let lettered = || choices.iter().enumerate().map(|(index, (_, mistake))| (choice_letter(index), *mistake));
    Some(Puzzle {
        given: "Both ends of a loop are included.".into(),
        figures: vec![
            Figure::Code(code),
            Figure::PictureChoices(choices.iter().map(|choice| choice.0.clone()).collect()),
        ],
        asked: "Which picture does it draw?".into(),
        form: Form::Choice,
        right: vec![lettered().find(|(_, mistake)| mistake.is_none())?.0.into()],
        traps: lettered().filter_map(|(letter, mistake)| Some(mistake?.gives(letter))).collect(),
        working: rows
            .iter()
            .map(|row| format!("For i = {0}, the spaces are {0} and the hashes {1}.", row.i, row.hashes))
            .collect(),
        working_figure: None,
        link: link(size, start),
    })
}

fn total(dice: &mut Dice) -> Option<Puzzle> {
    let size = 5 + dice.index(16);
    let last = 2 + dice.index((size - 2).min(5));
    let rows = rows_of(size)?;
    let widths: Vec<usize> = rows[..=last].iter().map(|row| row.hashes).collect();
    let sum: usize = widths.iter().sum();
    let terms: Vec<String> = widths.iter().map(usize::to_string).collect();
    let code = format!(
        "for i from 0 to {last}:\n  width = 2 * ({size} - i) - 1\n  print i spaces\n  for side from 1 to 2:\n    \
         for j from 1 to width:\n      print \"#\"\n    print 2 * i + 1 spaces\n  end the line"
    );
    Some(Puzzle {
        given: format!("This draws the top of a triforce of size {size}. Both ends of a loop are included."),
        figures: vec![Figure::Code(code)],
        asked: "How many hashes does it print in all?".into(),
        form: Form::Number,
        right: vec![(2 * sum).to_string()],
        traps: vec![
            ONE_TRIANGLE.gives(sum),
            ONE_SHORT.gives(2 * (sum - widths[last])),
            FROM_ONE.gives(2 * (sum - widths[0])),
            EVEN_WIDTH.gives(2 * (sum + widths.len())),
            SAME_WIDTH.gives(2 * widths[0] * widths.len()),
        ],
        working: vec![
            format!("The innermost loop runs {} times for i = 0, and two fewer on each row after.", widths[0]),
            format!("One side has {} = {sum} hashes.", terms.join(" + ")),
            format!("There are two sides: 2 × {sum} = {}.", 2 * sum),
        ],
        working_figure: None,
        link: link(size, last),
    })
}
