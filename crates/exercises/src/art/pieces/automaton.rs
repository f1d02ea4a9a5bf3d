//! An elementary cellular automaton, scrolling upwards.

use crate::art::frame::{COLUMNS, ROWS, by_cell};
use crate::art::piece::{Knob, Piece, Settings};

const RULE: Knob = Knob { name: "rule", label: "Rule", min: 0, max: 255, default: 30 };
const SEEDS: Knob = Knob { name: "seeds", label: "Seeds", min: 1, max: 8, default: 1 };

pub(super) const PIECE: Piece = Piece {
    name: "automaton",
    title: "Cellular automaton",
    how: "Each row grows from the one above: a cell and its two neighbours spell a number from 0 to 7, and that bit of \
          the rule says whether it lives.",
    knobs: &[RULE, SEEDS],
    draw,
};

const ROWS_PER_SECOND: f64 = 8.0;
/// A frame is grown from the first row, so the picture starts again before that gets slow.
const GENERATIONS: f64 = 400.0;

/// Which cells of one row live.
type Generation = [bool; COLUMNS];

fn draw(settings: &Settings, seconds: f64) -> String {
    let rule = settings.of(RULE) as u8;
    let seeds = settings.of(SEEDS) as usize;
    let mut generation = [false; COLUMNS];
    for seed in 0..seeds {
        generation[COLUMNS * (2 * seed + 1) / (2 * seeds)] = true;
    }

    let scrolled = (seconds * ROWS_PER_SECOND % GENERATIONS) as usize;
    for _ in 0..scrolled {
        generation = grow(&generation, rule);
    }
    let mut rows = Vec::new();
    for _ in 0..ROWS {
        rows.push(generation);
        generation = grow(&generation, rule);
    }

    by_cell(|column, row| {
        let lives = rows[row][column];
        let lived = rows[row.saturating_sub(1)][column];
        match (lives, lived) {
            (true, true) => '@',
            (true, false) => '#',
            (false, _) => ' ',
        }
    })
}

/// The row's two ends are neighbours.
fn grow(above: &Generation, rule: u8) -> Generation {
    let mut below = [false; COLUMNS];
    for column in 0..COLUMNS {
        let left = u8::from(above[(column + COLUMNS - 1) % COLUMNS]);
        let middle = u8::from(above[column]);
        let right = u8::from(above[(column + 1) % COLUMNS]);
        let bit = 4 * left + 2 * middle + right;
        below[column] = (rule >> bit) % 2 == 1;
    }
    below
}
