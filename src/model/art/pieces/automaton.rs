use super::{Knob, Piece};
use crate::model::art::frame::{COLUMNS, ROWS, by_cell};

pub(super) const PIECE: Piece = Piece {
    name: "automaton",
    title: "Cellular automaton",
    how: "Each row grows from the one above: a cell and its two neighbours spell a number from 0 to 7, and that bit of \
          the rule says whether it lives.",
    knobs: &[
        Knob { name: "rule", label: "Rule", min: 0, max: 255, default: 30 },
        Knob { name: "seeds", label: "Seeds", min: 1, max: 8, default: 1 },
    ],
    draw,
};

const ROWS_PER_SECOND: f64 = 8.0;
/// A frame is grown from the first row, so the picture starts again before that gets slow.
const GENERATIONS: f64 = 400.0;

fn draw(knobs: &[f64], seconds: f64) -> String {
    let (rule, seeds) = (knobs[0] as u8, knobs[1] as usize);
    let mut first = [0; COLUMNS];
    (0..seeds).for_each(|seed| first[COLUMNS * (2 * seed + 1) / (2 * seeds)] = 1);
    let next = |row: &[u8; COLUMNS]| {
        let around = |at: usize| row[(at + COLUMNS - 1) % COLUMNS] << 2 | row[at] << 1 | row[(at + 1) % COLUMNS];
        Some(std::array::from_fn(|at| rule >> around(at) & 1))
    };
    let scrolled = (seconds * ROWS_PER_SECOND % GENERATIONS) as usize;
    let rows: Vec<[u8; COLUMNS]> = std::iter::successors(Some(first), next).skip(scrolled).take(ROWS).collect();
    by_cell(&mut |column, row| match (rows[row][column], rows[row.saturating_sub(1)][column]) {
        (1, 1) => '@',
        (1, _) => '#',
        _ => ' ',
    })
}
